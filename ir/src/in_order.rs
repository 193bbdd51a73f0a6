//! Work that is done on all cores and taken in order, with only a few results waiting at a time.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

const WAITING_PER_WORKER: usize = 2;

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
/// also calls `take` with each result in turn, until that breaks.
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
    rayon::in_place_scope(|scope| {
        for worker in others {
            let work = &work;
            scope.spawn(move |_| {
                let mut queue = shared.lock();
                while !queue.is_closed {
                    queue = shared.work_or_wait(queue, |task| work(worker, task));
                }
            });
        }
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
    });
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
    #[should_panic = "task 7"]
    fn a_panic_reaches_the_caller() {
        let work = |(): &mut (), task: usize| assert!(task < 7, "task {task}");
        in_order(&mut [(); 2], 0..100, work, ControlFlow::Continue);
    }
}
