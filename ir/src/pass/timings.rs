//! Where the time goes.

use std::fmt;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// Time spent, by name, and summed over threads. It displays as a table.
#[derive(Debug)]
pub struct Timings {
    start: Instant,
    entries: Mutex<Vec<(&'static str, Duration)>>,
}

impl Timings {
    /// Starts the clock.
    pub fn new() -> Self {
        Self { start: Instant::now(), entries: Mutex::default() }
    }

    /// Does `work`, and adds its time to that of `name`.
    pub fn measure<R>(&self, name: &'static str, work: impl FnOnce() -> R) -> R {
        let start = Instant::now();
        let (result, spent) = (work(), start.elapsed());
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner);
        match entries.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += spent,
            None => entries.push((name, spent)),
        }
        result
    }

    pub(crate) fn measure_if<R>(
        timings: Option<&Self>,
        name: &'static str,
        work: impl FnOnce() -> R,
    ) -> R {
        match timings {
            Some(timings) => timings.measure(name, work),
            None => work(),
        }
    }

    /// Each name with its time, the longest first.
    pub fn entries(&self) -> Vec<(&'static str, Duration)> {
        let mut entries = self.entries.lock().unwrap_or_else(PoisonError::into_inner).clone();
        entries.sort_by_key(|(_, spent)| std::cmp::Reverse(*spent));
        entries
    }
}

impl Default for Timings {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Timings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "  seconds  spent on (summed over threads)")?;
        for (name, spent) in self.entries() {
            writeln!(f, "{:9.4}  {name}", spent.as_secs_f64())?;
        }
        writeln!(f, "{:9.4}  the whole run, by the clock", self.start.elapsed().as_secs_f64())
    }
}
