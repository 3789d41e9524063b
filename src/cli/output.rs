//! Sends text to standard output or a file.

use super::{Failure, meter::Meter};
use crate::Export;
use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

/// Set by Ctrl-C while a draft is being written, so that the draft is removed on the way out.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub fn print(text: &str) -> Result<(), Failure> {
    let mut out = io::stdout().lock();
    reported(out.write_all(text.as_bytes()).and_then(|()| out.flush()), "standard output")
}

pub fn write(export: Export, path: Option<&Path>) -> Result<(), Failure> {
    match path.filter(|&path| path != Path::new("-")) {
        Some(path) => reported(replace(path, export), &path.display().to_string()),
        // The text itself shows progress on a terminal, and a meter would garble it.
        None if io::stdout().is_terminal() => {
            reported(export.write_to(io::stdout().lock()), "standard output")
        }
        None => {
            reported(unbuffered().and_then(|mut out| stream(export, &mut out)), "standard output")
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
    match outcome {
        Err(error) if error.kind() == ErrorKind::Interrupted => Err(Failure::Interrupted),
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::Refused(format!("cannot write {target}: {error}")))
        }
        _ => Ok(()),
    }
}

fn stream(mut export: Export, out: &mut impl Write) -> io::Result<()> {
    let mut meter = Meter::new();
    while let Some(chunk) = export.next_chunk() {
        if IS_INTERRUPTED.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        }
        out.write_all(chunk)?;
        meter.show(|| format!("writing: {:.0}%", 100.0 * export.progress()));
    }
    out.flush()
}

/// Writes beside the file and then renames, so that a failure leaves the old one whole.
fn replace(path: &Path, export: Export) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    if existing.is_some() {
        // Opening it refuses a folder or a read-only file. A device or pipe can only be written to.
        let mut file = File::options().write(true).open(path)?;
        if !file.metadata()?.is_file() {
            return stream(export, &mut file);
        }
    }
    let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    // If no handler can be set, an interrupt only leaves the draft behind.
    let _ = ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed));
    let mut draft = tempfile::Builder::new()
        .prefix("knights-tour-")
        .suffix(".part")
        .make_in(target.parent().unwrap_or(&target), |path| File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    stream(export, draft.as_file_mut())?;
    draft.persist(target)?;
    Ok(())
}
