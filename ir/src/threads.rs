//! Sharing work between the calling thread and those of rayon's pool.

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

pub(crate) use rayon_core::current_num_threads as thread_count;

const WAITING_PER_WORKER: usize = 2;
/// Enough that threads end at about the same time.
const BATCHES_PER_THREAD: usize = 64;

thread_local! {
    static IS_SHARING: Cell<bool> = const { Cell::new(false) };
}

fn as_shared(work: impl FnOnce()) {
    let before = IS_SHARING.replace(true);
    let outcome = catch_unwind(AssertUnwindSafe(work));
    IS_SHARING.set(before);
    outcome.unwrap_or_else(|payload| resume_unwind(payload));
}

/// Runs `own` on this thread, and meanwhile each of `others` on one of the pool's.
fn beside(own: &mut dyn FnMut(), others: Vec<Box<dyn FnOnce() + Send + '_>>) {
    // If it waited for the pool here, this thread could pick up a helper that waits for it.
    if IS_SHARING.get() {
        own();
        return others.into_iter().for_each(|other| other());
    }
    rayon_core::in_place_scope(|scope| {
        others.into_iter().for_each(|other| scope.spawn(|_| as_shared(other)));
        as_shared(own);
    });
}

/// Runs both, at once if `is_parallel`. The first stays on this thread.
pub(crate) fn both<A, B: Send>(
    is_parallel: bool,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if !is_parallel {
        return (first(), second());
    }
    let (mut first, mut a, mut b) = (Some(first), None, None);
    beside(&mut || a = first.take().map(|first| first()), vec![Box::new(|| b = Some(second()))]);
    a.zip(b).expect("both have run")
}

/// Calls `work` for all of `workers` at once.
pub(crate) fn on_each<W: Send, R: Send>(
    workers: &mut [W],
    work: impl Fn(&mut W) -> R + Sync,
) -> Vec<R> {
    let mut results: Vec<_> = workers.iter().map(|_| None).collect();
    let (mut places, work) = (workers.iter_mut().zip(&mut results), &work);
    let (own, result) = places.next().expect("there is a worker");
    let others = places.map(|(worker, result)| Box::new(move || *result = Some(work(worker))) as _);
    beside(&mut || *result = Some(work(own)), others.collect());
    results.into_iter().flatten().collect()
}

/// The result of `work` for each task, in order. Each thread makes a worker of its own.
pub(crate) fn map_all<W, T: Send, R: Send>(
    tasks: Vec<T>,
    new_worker: impl Fn() -> W + Sync,
    work: impl Fn(&mut W, T) -> R + Sync,
) -> Vec<R> {
    let size = tasks.len().div_ceil(BATCHES_PER_THREAD * thread_count());
    let queue = Mutex::new((tasks.into_iter(), Vec::new()));
    let lock = || queue.lock().unwrap_or_else(PoisonError::into_inner);
    let next_batch = || {
        let (tasks, results) = &mut *lock();
        let batch: Vec<_> = tasks.take(size).collect();
        results.push(Vec::new());
        (!batch.is_empty()).then_some((results.len() - 1, batch))
    };
    on_each(&mut vec![(); thread_count()], |()| {
        let mut worker = new_worker();
        while let Some((number, batch)) = next_batch() {
            let results = batch.into_iter().map(|task| work(&mut worker, task)).collect();
            lock().1[number] = results;
        }
    });
    lock().1.drain(..).flatten().collect()
}

struct Queue<I, R> {
    tasks: I,
    /// How many results have been taken.
    taken: usize,
    /// One for each later task that has been started.
    results: VecDeque<Option<std::thread::Result<R>>>,
    is_closed: bool,
}

struct Shared<I, R> {
    queue: Mutex<Queue<I, R>>,
    changed: Condvar,
    most_waiting: usize,
}

type Guard<'a, I, R> = MutexGuard<'a, Queue<I, R>>;

/// Calls `work` for each task, on a thread for each of `workers`. This thread is one of them, and
/// also calls `take` with each result in turn, until that breaks. Only a few wait at a time.
pub(crate) fn in_order<W: Send, T, R: Send>(
    workers: &mut [W],
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut W, T) -> R + Sync,
    mut take: impl FnMut(R) -> ControlFlow<()>,
) {
    let shared = &Shared {
        queue: Mutex::new(Queue { tasks, taken: 0, results: VecDeque::new(), is_closed: false }),
        changed: Condvar::new(),
        most_waiting: WAITING_PER_WORKER * workers.len(),
    };
    let (own, others) = workers.split_first_mut().expect("there is a worker");
    let work = &work;
    let helpers = others.iter_mut().map(|worker| {
        Box::new(move || {
            let mut queue = shared.lock();
            while !queue.is_closed {
                queue = shared.work_or_wait(queue, |task| work(worker, task));
            }
        }) as _
    });
    let mut lead = || {
        let outcome = catch_unwind(AssertUnwindSafe(|| {
            while let Some(result) = shared.next_result(|task| work(own, task)) {
                if take(result).is_break() {
                    break;
                }
            }
        }));
        shared.lock().is_closed = true;
        shared.changed.notify_all();
        outcome.unwrap_or_else(|payload| resume_unwind(payload));
    };
    beside(&mut lead, helpers.collect());
}

impl<I: Iterator, R> Shared<I, R> {
    fn lock(&self) -> Guard<'_, I, R> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn next_result(&self, mut work: impl FnMut(I::Item) -> R) -> Option<R> {
        let mut queue = self.lock();
        while !(queue.is_closed && queue.results.is_empty()) {
            if let Some(result) = queue.results.front_mut().and_then(Option::take) {
                queue.results.pop_front();
                queue.taken += 1;
                self.changed.notify_all();
                return Some(result.unwrap_or_else(|payload| resume_unwind(payload)));
            }
            queue = self.work_or_wait(queue, &mut work);
        }
        None
    }

    fn work_or_wait<'a>(
        &'a self,
        mut queue: Guard<'a, I, R>,
        work: impl FnOnce(I::Item) -> R,
    ) -> Guard<'a, I, R> {
        if queue.is_closed || queue.results.len() >= self.most_waiting {
            return self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
        }
        match queue.tasks.next() {
            Some(task) => {
                let number = queue.taken + queue.results.len();
                queue.results.push_back(None);
                drop(queue);
                let result = catch_unwind(AssertUnwindSafe(|| work(task)));
                queue = self.lock();
                let place = number - queue.taken;
                queue.results[place] = Some(result);
            }
            None => queue.is_closed = true,
        }
        self.changed.notify_all();
        queue
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_until_a_break() {
        let (mut counts, mut taken) = ([0; 3], Vec::new());
        let square = |count: &mut usize, task: usize| {
            *count += 1;
            task * task
        };
        in_order(&mut counts, 0.., square, |result| {
            taken.push(result);
            if taken.len() < 500 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        assert!(taken.into_iter().eq((0..500).map(|task| task * task)));
        assert!(counts.iter().sum::<usize>() <= 500 + 3 * WAITING_PER_WORKER);
    }

    #[test]
    fn all_results_come_in_order() {
        for count in [0, 1, 7, 5000] {
            let squares = map_all((0..count).collect(), || (), |(), task: usize| task * task);
            assert!(squares.into_iter().eq((0..count).map(|task| task * task)));
        }
    }

    #[test]
    fn work_inside_shared_work_stays_on_its_thread() {
        let here = || std::thread::current().id();
        let stays = on_each(&mut [(); 3], |()| both(true, here, here) == (here(), here()));
        assert_eq!(stays, [true; 3]);
    }

    #[test]
    #[should_panic = "task 7"]
    fn a_panic_reaches_the_caller() {
        let work = |(): &mut (), task: usize| assert!(task < 7, "task {task}");
        in_order(&mut [(); 2], 0..100, work, ControlFlow::Continue);
    }
}
