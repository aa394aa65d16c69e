//! Where a picture goes: into a stream, or into a file that is replaced whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use same_file::Handle;

use super::output::Failure;

#[derive(PartialEq)]
enum Destination {
    StandardOutput,
    /// A pipe, a device, or a file that the shell has opened for us.
    Stream(PathBuf),
    /// The end of any chain of links.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;

        if path == Path::new("-") || is_open_as(path, Handle::stdout()) {
            return Ok(Self::StandardOutput);
        }
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let (Some(folder), Some(name), false) =
                (path.parent(), path.file_name(), path.is_dir())
            else {
                return Err(io::Error::other("it is a folder"));
            };
            let folder =
                folder.canonicalize().map_err(|_| io::Error::other("its folder does not exist"))?;
            path = folder.join(name);
            let is_a_descriptor = folder.starts_with("/proc") || folder.starts_with("/dev/fd");
            match fs::read_link(&path) {
                _ if is_a_descriptor || path.exists() && !path.is_file() => {
                    return Ok(Self::Stream(path));
                }
                Ok(target) => path = folder.join(target),
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a loop"))
    }
}

/// Opening a pipe would wait for its other end, so only ordinary files are compared.
fn is_open_as(path: &Path, handle: io::Result<Handle>) -> bool {
    path.is_file()
        && Handle::from_path(path).is_ok_and(|own| handle.is_ok_and(|other| own == other))
}

/// Finds, before any long run, the outputs that cannot be written or that the run has read.
pub(super) fn check(outputs: &[&Path], read: &[PathBuf]) -> Result<(), Failure> {
    let mut taken = Vec::new();
    for &path in outputs {
        let destination = Destination::of(path).map_err(|error| unwritable(path, error))?;
        let mut inputs = read.iter().filter(|input| input.is_file()).map(Handle::from_path);
        if inputs.any(|input| is_open_as(path, input)) || is_open_as(path, Handle::stdin()) {
            return Err(unwritable(path, "this run reads it"));
        }
        if matches!(destination, Destination::File(_)) && taken.contains(&destination) {
            return Err(unwritable(path, "this run writes something else there"));
        }
        taken.push(destination);
    }
    Ok(())
}

/// `path`, or a free name beside it if writing there would replace a file.
pub(super) fn sparing_old_file(path: &Path) -> PathBuf {
    if !matches!(Destination::of(path), Ok(Destination::File(file)) if file.exists()) {
        return path.into();
    }
    let numbered = |number: u32| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        name.extend(path.extension().into_iter().flat_map(|it| [".".as_ref(), it]));
        path.with_file_name(name)
    };
    let is_free = |name: &PathBuf| name.symlink_metadata().is_err();
    (2..u32::MAX).map(numbered).find(is_free).unwrap_or_default()
}

/// Has `fill` write to `path`. If `may_go_on` gives an error first, an old file stays as it was.
pub(super) fn write(
    path: &Path,
    may_go_on: &dyn Fn() -> io::Result<()>,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let pour = |out: &mut dyn Write| {
        let mut out = BufWriter::with_capacity(1 << 16, Interruptible { out, may_go_on });
        may_go_on()?;
        fill(&mut out)?;
        out.flush()
    };
    match Destination::of(path)? {
        Destination::StandardOutput => pour(&mut io::stdout()),
        Destination::Stream(path) => pour(&mut File::options().append(true).open(path)?),
        Destination::File(path) => {
            let mut draft = AtomicWriteFile::open(path)?;
            pour(&mut draft)?;
            draft.commit()
        }
    }
}

struct Interruptible<'a> {
    out: &'a mut dyn Write,
    may_go_on: &'a dyn Fn() -> io::Result<()>,
}

impl Write for Interruptible<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.may_go_on)()?;
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

pub(super) fn unwritable(path: &Path, cause: impl std::fmt::Display) -> Failure {
    Failure::usage(format!("cannot write {}: {cause}", path.display()))
}
