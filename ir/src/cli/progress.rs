//! A line on the terminal that says what a long run is doing.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::pass::Progress;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

/// Shows from a second after it is made until it is dropped.
pub(super) struct StatusLine {
    bar: ProgressBar,
    /// Dropping the sender ends the thread.
    ticker: Option<(Sender<()>, JoinHandle<()>)>,
}

impl StatusLine {
    /// Gives nothing unless standard error is a terminal.
    pub fn start() -> Option<Self> {
        if !io::stderr().is_terminal() {
            return None;
        }
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}").ok()?;
        let bar = ProgressBar::hidden().with_style(style);
        let (shown, (sender, receiver)) = (bar.clone(), mpsc::channel());
        let tick = move || {
            let goes_on = |time| receiver.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if goes_on(DELAY) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while goes_on(TICK) {
                    shown.tick();
                }
            }
        };
        let thread = std::thread::Builder::new().spawn(tick).ok()?;
        Some(Self { bar, ticker: Some((sender, thread)) })
    }

    pub fn say(&self, stage: &'static str) {
        self.bar.set_message(stage);
    }

    pub fn show(&self, Progress { passes, done, total }: Progress<'_>) {
        self.bar.set_message(match total {
            1 => format!("running {passes}"),
            _ => format!("{done}/{total} through {passes}"),
        });
    }
}

impl Drop for StatusLine {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.ticker.take() {
            drop(sender);
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}

/// A stream that may share the terminal, and so clears the line while it writes.
pub(super) struct Beside<'a>(pub Option<&'a StatusLine>, pub &'a mut dyn Write);

impl Write for Beside<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0 {
            Some(line) => line.bar.suspend(|| self.1.write_all(bytes)).map(|()| bytes.len()),
            None => self.1.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.1.flush()
    }
}
