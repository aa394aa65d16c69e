//! Printing one reply for each instance, in order, even if the run is cut off.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::vec::IntoIter;

use serde::Serialize;

use super::json;
use super::options::{Format, Options};
use super::output::{Failure, Status, print_to};
use crate::view::records::Site;

pub(super) struct Replies {
    problem: String,
    format: Format,
    /// Standard output is taken by a picture.
    go_to_stderr: bool,
    /// The numbers of the instances still to be answered.
    unanswered: Mutex<IntoIter<usize>>,
}

impl Replies {
    /// Until the input is read, one reply is due.
    pub(super) fn new(options: &Options) -> Self {
        let number = options.instance.as_ref().map_or(1, |numbers| *numbers.0[0].start());
        Self {
            problem: options.problem.clone(),
            format: options.format,
            go_to_stderr: options.command.outputs().iter().any(|path| path.as_os_str() == "-"),
            unanswered: Mutex::new(vec![number].into_iter()),
        }
    }

    pub(super) fn expect(&self, indices: &[usize]) {
        *self.unanswered() = indices.iter().map(|index| index + 1).collect::<Vec<_>>().into_iter();
    }

    /// Prints the next instance's reply.
    pub(super) fn give(&self, text: &str) -> Result<(), Failure> {
        let mut unanswered = self.unanswered();
        unanswered.next();
        if text.is_empty() { Ok(()) } else { self.print(text) }
    }

    /// Ends the run early: says why, and answers every instance that is left.
    pub(super) fn abandon(&self, reason: &str) -> Status {
        let stopped = |number| self.blank(number, Status::Stopped, reason);
        let mut unanswered = self.unanswered();
        let mut blanks = unanswered.by_ref().map(stopped).filter(|text| !text.is_empty());
        // The exit code says as much as these would.
        let _ = blanks.try_for_each(|text| self.print(&text));
        Failure::Message(Status::Stopped, reason.into()).report()
    }

    /// What keeps the place of an instance that has no result, for programs that count lines.
    pub(super) fn blank(&self, number: usize, status: Status, reason: &str) -> String {
        self.blank_at(number, status, reason, None)
    }

    /// The same, with the `site` of any fault.
    pub(super) fn blank_at(
        &self,
        instance: usize,
        status: Status,
        reason: &str,
        site: Option<Site>,
    ) -> String {
        #[derive(Serialize)]
        struct Blank<'a> {
            outcome: &'a str,
            answer: (),
            reason: &'a str,
            #[serde(flatten)]
            site: Option<Site>,
        }
        let blank = Blank { outcome: json::outcome_name(status), answer: (), reason, site };
        match self.format {
            Format::People => String::new(),
            Format::Quiet => "?".into(),
            Format::Json => json::line_for(&self.problem, instance, None, blank),
        }
    }

    fn print(&self, text: &str) -> Result<(), Failure> {
        if self.go_to_stderr {
            print_to(anstream::stderr().lock(), text)
        } else {
            print_to(anstream::stdout().lock(), text)
        }
    }

    fn unanswered(&self) -> MutexGuard<'_, IntoIter<usize>> {
        self.unanswered.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
