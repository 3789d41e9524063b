//! Sends text to standard output or a file.

#[cfg(unix)]
mod descriptor;
pub mod signals;

use super::{Failure, meter::Meter};
use crate::format::Export;
use std::fs::{self, File, Permissions};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

/// More symbolic links in a row than any system follows.
const MAX_LINKS: usize = 100;

/// A long text that is made a chunk at a time.
pub trait Chunks {
    fn next_chunk(&mut self) -> io::Result<Option<&[u8]>>;
    /// From 0 to 1.
    fn progress(&self) -> f64;
}

impl Chunks for Export {
    fn next_chunk(&mut self) -> io::Result<Option<&[u8]>> {
        Ok(self.next_chunk())
    }

    fn progress(&self) -> f64 {
        self.progress()
    }
}

pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    reported(out.write_all(text.as_bytes()).and_then(|()| out.flush()), "standard output")
}

pub fn write(text: impl Chunks, path: Option<&Path>) -> Result<(), Failure> {
    match path.filter(|&path| path != Path::new("-")) {
        Some(path) => reported(write_file(path, text), &path.display().to_string()),
        // The text itself shows progress on a terminal, and a meter would garble it.
        None if io::stdout().is_terminal() => {
            reported(stream(text, &mut io::stdout().lock(), None), "standard output")
        }
        None => {
            reported(unbuffered().and_then(|mut out| metered(text, &mut out)), "standard output")
        }
    }
}

/// Standard output's own buffer searches each chunk for a line end, which long lines make slow.
#[cfg(unix)]
fn unbuffered() -> io::Result<impl Write> {
    Ok(File::from(std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned()?))
}

#[cfg(not(unix))]
fn unbuffered() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}

/// A reader that has gone away, as `head` does, has all that it wants.
fn reported(outcome: io::Result<()>, target: &str) -> Result<(), Failure> {
    match (outcome, signals::caught()) {
        (Err(error), Some(signal)) if error.kind() == ErrorKind::Interrupted => {
            Err(Failure::Interrupted(signal))
        }
        (Err(error), _) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Refused(format!("cannot write {target}: {error}")))
        }
        _ => Ok(()),
    }
}

fn metered(text: impl Chunks, out: &mut impl Write) -> io::Result<()> {
    stream(text, out, Some(Meter::new()))
}

fn stream(mut text: impl Chunks, out: &mut impl Write, mut meter: Option<Meter>) -> io::Result<()> {
    while let Some(chunk) = text.next_chunk()? {
        if signals::caught().is_some() {
            return Err(ErrorKind::Interrupted.into());
        }
        out.write_all(chunk)?;
        if let Some(meter) = &mut meter {
            meter.show(|| format!("writing: {:.0}%", 100.0 * text.progress()));
        }
    }
    out.flush()
}

fn write_file(path: &Path, text: impl Chunks) -> io::Result<()> {
    #[cfg(unix)]
    if let Some(opened) = links(path).find_map(|link| descriptor::open(&link)) {
        return metered(text, &mut opened?);
    }
    // Opening refuses a folder, a read-only file and links that go round in a circle.
    let permissions = match File::options().write(true).open(path) {
        Ok(mut file) => match file.metadata() {
            Ok(metadata) if metadata.is_file() => Some(metadata.permissions()),
            // A device or a pipe can only be written to.
            _ => return metered(text, &mut file),
        },
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    let target = links(path).last().unwrap_or_default();
    replace(&std::path::absolute(target)?, permissions, text)
}

/// The path, and then each path that its symbolic links lead to. The last one need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS)
}

/// Writes a draft beside the file and then renames it, so that a failure leaves the old one whole.
fn replace(target: &Path, permissions: Option<Permissions>, text: impl Chunks) -> io::Result<()> {
    signals::catch()?;
    let mut draft = tempfile::Builder::new()
        .prefix("knights-tour-")
        .suffix(".part")
        .make_in(target.parent().unwrap_or(target), |path| File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    metered(text, draft.as_file_mut())?;
    draft.persist(target)?;
    Ok(())
}
