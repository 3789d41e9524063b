//! A line of progress on the terminal, for work that turns out to be long.

use super::say;
use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

const FIRST_AFTER: Duration = Duration::from_millis(500);
const THEN_EVERY: Duration = Duration::from_millis(100);

pub struct Meter {
    /// `None` if standard error is not a terminal.
    due: Option<Instant>,
    width: usize,
}

impl Meter {
    pub fn new() -> Self {
        Self { due: io::stderr().is_terminal().then(|| Instant::now() + FIRST_AFTER), width: 0 }
    }

    pub fn show(&mut self, line: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            let line = line();
            self.width = self.width.max(line.len());
            say(&format!("\r{line:0$}", self.width));
            self.due = Some(Instant::now() + THEN_EVERY);
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        if self.width > 0 {
            say(&format!("\r{}\r", " ".repeat(self.width)));
        }
    }
}
