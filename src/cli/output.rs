//! Printing, failing, and the exit code.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::io::{self, ErrorKind, Write};
use std::sync::Mutex;

use anstyle::{AnsiColor, Style};

use crate::input::InputError;
use crate::levels::LevelError;
use crate::model::Fault;
use crate::search::Outcome;
use crate::search::threads::lock;
use crate::view::text::{printable, printable_lines};
use crate::workbench::Crash;

/// The exit codes. Of many instances, the highest wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    #[default]
    Success = 0,
    Unsolvable = 1,
    BadInput = 2,
    Stopped = 3,
    Fault = 4,
}

impl From<&Outcome> for Status {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Solved => Self::Success,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Stopped(_) => Self::Stopped,
            Outcome::Fault(_) => Self::Fault,
        }
    }
}

impl Status {
    pub(super) fn style(self) -> Style {
        match self {
            Self::Success => AnsiColor::Green.on_default().bold(),
            Self::Unsolvable | Self::Stopped => AnsiColor::Yellow.on_default().bold(),
            Self::BadInput | Self::Fault => AnsiColor::Red.on_default().bold(),
        }
    }
}

/// Why a command cannot go on.
pub(super) enum Failure {
    Message(Status, String),
    Input(InputError),
    /// The puzzle's code went wrong, which ends only this instance.
    Crash(Box<Crash>),
    /// The reader has gone, as `head` does, which is no error.
    ClosedPipe,
}

impl Failure {
    pub(super) fn usage(message: impl Into<String>) -> Self {
        Self::Message(Status::BadInput, message.into())
    }

    pub(super) fn report(self) -> Status {
        let (status, messages) = match self {
            Self::Message(status, message) => (status, vec![printable(&message)]),
            Self::Input(error) => {
                (Status::BadInput, error.each().map(|it| printable(&it)).collect())
            }
            Self::Crash(crash) => (Status::Fault, vec![printable_lines(&crash.to_string())]),
            Self::ClosedPipe => return Status::Success,
        };
        let style = status.style();
        for message in messages {
            // There is nowhere left to report that standard error is closed.
            let _ = writeln!(anstream::stderr(), "{style}error:{style:#} {message}");
        }
        status
    }
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<Crash> for Failure {
    fn from(crash: Crash) -> Self {
        Self::Crash(Box::new(crash))
    }
}

impl From<LevelError> for Failure {
    fn from(error: LevelError) -> Self {
        match error {
            LevelError::Input(error) => error.into(),
            LevelError::Crash(crash) => crash.into(),
        }
    }
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Crash::from(fault).into()
    }
}

/// What one instance has to say.
#[derive(Default)]
pub(super) struct Reply {
    /// For standard output, and already safe to print.
    pub(super) text: String,
    /// For standard error.
    pub(super) notes: Vec<String>,
    pub(super) status: Status,
    /// It stopped for want of memory, which other threads may have been using.
    pub(super) wants_memory: bool,
}

pub(super) fn print(text: &str) -> Result<(), Failure> {
    print_to(anstream::stdout().lock(), text)
}

pub(super) fn print_to(mut stream: impl Write, text: &str) -> Result<(), Failure> {
    writeln!(stream, "{text}").map_err(|error: io::Error| match error.kind() {
        ErrorKind::BrokenPipe => Failure::ClosedPipe,
        _ => Failure::usage(format!("cannot write the output: {error}")),
    })
}

pub(super) fn note(message: &str) {
    // A note that cannot be shown is no reason to stop.
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

/// A panic's message goes into its fault, so only its place is noted here, and only once.
pub(super) fn tell_of_panics() {
    let told = Mutex::new(Vec::new());
    std::panic::set_hook(Box::new(move |panic| {
        if crate::model::is_on_trial() {
            return;
        }
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        let mut told = lock(&told);
        if !told.contains(&place) {
            note(&format!("note: the code panicked at {place}"));
            let trace = Backtrace::capture();
            if trace.status() == BacktraceStatus::Captured {
                trace.to_string().lines().for_each(note);
            }
            told.push(place);
        }
    }));
}

/// A labelled line of a report for people.
pub(super) fn field(label: &str, text: &str) -> String {
    styled_field(Style::new().bold(), label, text)
}

pub(super) fn styled_field(style: Style, label: &str, text: &str) -> String {
    format!("{style}{:<12}{style:#} {}", format!("{label}:"), printable(text))
}
