//! Reading the input, and writing files whole or not at all.

use std::io::{self, BufWriter, IsTerminal, Write, stdin};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::Entry;
use super::options::Options;
use super::output::Failure;
use crate::input::Input;

/// The flags that name a file to write.
pub(super) const OUTPUTS: [&str; 3] = ["output", "svg", "dot"];

pub(super) fn read_input(puzzle: &Entry, options: &Options) -> Result<Input, Failure> {
    let example = options.value::<String>("example");
    let example = example.and_then(|name| {
        puzzle.examples.iter().find(|known| known.name().eq_ignore_ascii_case(&name))
    });
    let or_an_example = if puzzle.examples.is_empty() { "" } else { ", or try `--example`" };
    let input = match (example, options.path("file")) {
        (Some(example), _) => example.input(),
        (_, Some(path)) if path != Path::new("-") => Input::from_file(path)?,
        _ if options.command == "play" => {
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

/// Finds, before any long run, the outputs that cannot or must not be written.
pub(super) fn check_outputs(options: &Options) -> Result<(), Failure> {
    let own_files = options.own.iter().map(|(_, value)| PathBuf::from(value));
    let mut in_use: Vec<_> =
        options.path("file").into_iter().chain(own_files).map(|path| resolve(&path)).collect();
    for path in OUTPUTS.iter().filter_map(|flag| options.path(flag)) {
        let target = resolve(&path);
        let cause = if in_use.contains(&target) {
            "this run uses it for something else"
        } else if target.exists() && !target.is_file() {
            "it is not an ordinary file"
        } else if !target.parent().is_some_and(Path::is_dir) {
            "its folder does not exist"
        } else {
            in_use.push(target);
            continue;
        };
        return Err(unwritable(&path, cause));
    }
    Ok(())
}

pub(super) fn write(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let attempt = || {
        let mut draft = BufWriter::new(AtomicWriteFile::open(resolve(path))?);
        fill(&mut draft)?;
        draft.into_inner()?.commit()
    };
    attempt().map_err(|error: io::Error| unwritable(path, error))
}

/// Follows links, so that it is the file that is replaced and not the link.
fn resolve(path: &Path) -> PathBuf {
    path.canonicalize().or_else(|_| std::path::absolute(path)).unwrap_or_else(|_| path.into())
}

fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("cannot write {}: {cause}", path.display()))
}
