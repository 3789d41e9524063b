//! Paths such as `/dev/fd/1`, where `/dev/stdout` leads. They name a file that is already open,
//! perhaps a log that others write to as well, so it must be neither replaced nor overwritten.

use std::fs::{self, File};
use std::io;
use std::os::fd::{BorrowedFd, RawFd};
use std::path::{self, Path};

/// The folders that list this process's descriptors.
const OWN: [&str; 3] = ["/dev/fd", "/proc/self/fd", "/proc/thread-self/fd"];

/// Opens the descriptor that `path` names. `None` if it names no open descriptor.
pub fn open(path: &Path) -> Option<io::Result<File>> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    fs::symlink_metadata(path).ok()?;
    let folder = fs::canonicalize(path::absolute(path).ok()?.parent()?).ok()?;
    if OWN.iter().any(|own| fs::canonicalize(own).is_ok_and(|own| own == folder)) {
        return Some(duplicate(number));
    }
    // Another process's descriptor cannot be shared, but its file can be added to.
    let is_descriptor = folder.starts_with("/proc") && folder.ends_with("fd");
    is_descriptor.then(|| File::options().append(true).open(path))
}

/// A duplicate shares the position in the file. Opening the path would, on Linux, start a position
/// of its own, and would fail for a socket.
#[expect(unsafe_code, reason = "std has no safe way to a descriptor from its number")]
fn duplicate(number: RawFd) -> io::Result<File> {
    // SAFETY: the descriptor was just seen to be open, and there is no other thread to close it.
    let descriptor = unsafe { BorrowedFd::borrow_raw(number) };
    Ok(descriptor.try_clone_to_owned()?.into())
}
