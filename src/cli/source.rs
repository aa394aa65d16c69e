//! Finding the input.

use std::io::{IsTerminal, stdin};
use std::path::Path;

use super::command::Command;
use super::options::Options;
use super::output::Failure;
use crate::input::{Input, MOST_BYTES};
use crate::workbench::Manifest;

pub(super) fn read_input(puzzle: &Manifest, options: &Options) -> Result<Input, Failure> {
    let example = options.example.as_ref();
    let example = example.and_then(|name| {
        puzzle.examples.iter().find(|known| known.name().eq_ignore_ascii_case(name))
    });
    let or_an_example = if puzzle.examples.is_empty() { "" } else { ", or try `--example`" };
    let input = match (example, options.file.as_deref()) {
        (Some(example), _) => example.input(),
        (_, Some(path)) if path != Path::new("-") => Input::from_file(path)?,
        _ if matches!(options.command, Command::Play) => {
            return Err(Failure::usage(format!(
                "`play` reads your moves from standard input; name a file{or_an_example}"
            )));
        }
        (_, None) if stdin().is_terminal() => {
            return Err(Failure::usage(format!(
                "no input; name a file, pipe one in{or_an_example}"
            )));
        }
        _ => Input::from_reader("standard input", stdin().lock())?,
    };
    Ok(options.own.iter().fold(input, |input, (name, value)| input.with_option(name, value)))
}

/// The bytes that reading will take, or 0 if that cannot be told beforehand.
pub(super) fn known_size(options: &Options) -> usize {
    let about = options.file.as_deref().and_then(|path| path.metadata().ok());
    about.map_or(0, |about| about.len().min(MOST_BYTES) as usize)
}
