//! Replaying moves in the terminal.

use std::io::{IsTerminal, stdout};
use std::time::Duration;

use crate::cli::job::Task;
use crate::cli::output::{Failure, print};
use crate::view::text::printable;
use crate::view::{VisitedCells, terminal};
use crate::workbench::State;

pub(super) struct Animation<'a> {
    task: &'a Task<'a>,
    delay: Duration,
    visits: VisitedCells,
    moves: u64,
}

impl<'a> Animation<'a> {
    pub(super) fn new(task: &'a Task<'a>, delay: Duration, start: State) -> Result<Self, Failure> {
        let mut animation = Self { task, delay, visits: VisitedCells::default(), moves: 0 };
        animation.draw("start", start)?;
        Ok(animation)
    }

    /// Shows the next move. After Ctrl-C or the time limit it shows nothing, and so takes no time.
    pub(super) fn show(&mut self, action: &str, state: State) -> Result<(), Failure> {
        self.moves += 1;
        if self.task.must_stop() {
            return Ok(());
        }
        self.draw(&format!("move {}: {action}", self.moves), state)
    }

    /// At a terminal each frame replaces the last. In a pipe they follow each other, with no pause.
    fn draw(&mut self, caption: &str, state: State) -> Result<(), Failure> {
        const CLEAR_SCREEN: &str = "\x1b[H\x1b[J";

        self.visits.add(state);
        let frame = format!("{}\n{}\n", printable(caption), terminal::state(state, &self.visits));
        if !stdout().is_terminal() {
            return print(&frame);
        }
        // Written raw, since a terminal with its colours off must still be cleared.
        let _ = std::io::Write::write_all(&mut stdout(), CLEAR_SCREEN.as_bytes());
        print(&frame)?;
        let mut delay = self.delay;
        while !delay.is_zero() && !self.task.must_stop() {
            let nap = delay.min(Duration::from_millis(50));
            std::thread::sleep(nap);
            delay = delay.saturating_sub(nap);
        }
        Ok(())
    }
}
