//! `--output`, run from a shell as a user would: files, links, descriptors and signals.
#![cfg(unix)]

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};
use signal_hook::flag::register_conditional_default;
use std::fs;
use std::io::Read;
use std::os::fd::OwnedFd;
use std::os::unix::{fs::PermissionsExt, net::UnixStream, process::ExitStatusExt};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use tempfile::TempDir;

const TABLE: &str = include_str!("golden/5x6.table");

/// A folder that begins with one file, `tour.txt`, which says "old".
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("tour.txt"), "old\n").unwrap();
        Self(folder)
    }

    /// In the script, `$KT` is the command, and `table PATH` writes [`TABLE`] with it.
    fn shell(&self, script: &str) -> Command {
        let table = r#"table() { "$KT" solve 5x6 --start 1,2 --output "$1"; }"#;
        let mut command = Command::new("sh");
        command.args(["-ec", &format!("{table}; {script}")]).current_dir(&self.0);
        command.env("KT", env!("CARGO_BIN_EXE_knights-tour"));
        command
    }

    #[track_caller]
    fn run(&self, script: &str) {
        let output = self.shell(script).output().unwrap();
        let is_silent = output.stdout.is_empty() && output.stderr.is_empty();
        assert!(output.status.success() && is_silent, "{script}: {output:?}");
    }

    #[track_caller]
    fn assert_refuses(&self, script: &str) {
        let output = self.shell(script).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{script}: {output:?}");
        assert!(String::from_utf8(output.stderr).unwrap().contains("cannot write"), "{script}");
        self.assert_untouched();
    }

    #[track_caller]
    fn assert_untouched(&self) {
        assert_eq!((self.read("tour.txt").as_str(), self.draft_size()), ("old\n", None));
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn draft_size(&self) -> Option<u64> {
        let mut paths = fs::read_dir(&self.0).unwrap().map(|entry| entry.unwrap().path());
        let draft = paths.find(|path| path.extension().is_some_and(|end| end == "part"))?;
        Some(draft.metadata().ok()?.len())
    }

    /// Starts to write a huge table, and returns once the draft is there.
    fn start_writing(&self, launcher: &str) -> Child {
        // The size limit keeps the disk safe if a signal is missed.
        let script = format!(
            r#"ulimit -c 0; ulimit -f 4000000; exec {launcher} "$KT" solve 100000 -o tour.txt"#
        );
        let mut shell = self.shell(&script);
        let mut child = shell.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
        self.wait_for_draft(&mut child, 0);
        child
    }

    fn wait_for_draft(&self, child: &mut Child, size: u64) {
        while self.draft_size() < Some(size) {
            assert_eq!(child.try_wait().unwrap(), None, "the command ended early");
            std::thread::yield_now();
        }
    }
}

#[test]
fn a_file_is_created_or_replaced_and_keeps_its_permissions() {
    let folder = Folder::new();
    folder.run("chmod 640 tour.txt; table tour.txt; table 'new file'; table 1");
    assert_eq!(["tour.txt", "new file", "1"].map(|name| folder.read(name)), [TABLE; 3]);
    let mode = folder.0.path().join("tour.txt").metadata().unwrap().permissions().mode();
    assert_eq!((mode & 0o777, folder.draft_size()), (0o640, None));
}

#[test]
fn a_failed_write_leaves_the_old_file_and_no_draft() {
    for before in ["", "trap '' XFSZ;"] {
        let script = format!(r#"{before} ulimit -f 1; "$KT" solve 100 --output tour.txt"#);
        Folder::new().assert_refuses(&script);
    }
}

#[test]
fn what_cannot_be_a_file_is_refused() {
    for script in [
        "table .",
        "table missing/tour.txt",
        "ln -s missing/tour.txt link; table link",
        "ln -s a b; ln -s b a; table a",
        "table /dev/fd/7 7>&-",
        "table /dev/stdin < tour.txt",
    ] {
        Folder::new().assert_refuses(script);
    }
}

#[test]
fn links_are_written_through_whether_or_not_their_file_exists() {
    for name in ["tour.txt", "new.txt"] {
        let folder = Folder::new();
        folder.run(&format!("mkdir in; ln -s ../{name} in/second; ln -s in/second first"));
        folder.run("table first; test -L first; test -L in/second");
        assert_eq!(folder.read(name), TABLE);
    }
}

#[test]
fn a_named_pipe_is_written_to() {
    let folder = Folder::new();
    folder.run("mkfifo pipe; cat pipe > copy & table pipe; wait; test -p pipe");
    assert_eq!(folder.read("copy"), TABLE);
}

#[test]
fn a_descriptor_is_written_in_turn_with_its_other_writers() {
    let mut names = vec![("/dev/stdout", 1), ("/dev/stderr", 2), ("/dev/fd/1", 1)];
    names.extend([("/dev/fd/7", 7), ("link", 1), ("descriptors/7", 7)]);
    if cfg!(target_os = "linux") {
        names.extend([("/proc/self/fd/1", 1), ("/proc/thread-self/fd/7", 7)]);
    }
    for (name, n) in names {
        for (redirect, kept) in [(">>", "old\n"), (">", "")] {
            let folder = Folder::new();
            folder.run("ln -s /dev/stdout link; ln -s /dev/fd descriptors");
            folder.run(&format!(
                "{{ echo before >&{n}; table {name}; echo after >&{n}; }} {n}{redirect} tour.txt"
            ));
            let expected = format!("{kept}before\n{TABLE}after\n");
            assert_eq!(folder.read("tour.txt"), expected, "{name} {redirect}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_descriptor_of_another_process_is_added_to() {
    let folder = Folder::new();
    folder.run("exec 7>> tour.txt; table /proc/$$/fd/7; echo after >&7");
    assert_eq!(folder.read("tour.txt"), format!("old\n{TABLE}after\n"));
}

#[test]
fn standard_output_may_be_a_socket() {
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    Folder::new().shell("table /dev/stdout").stdout(OwnedFd::from(theirs)).status().unwrap();
    let mut text = String::new();
    ours.read_to_string(&mut text).unwrap();
    assert_eq!(text, TABLE);
}

#[test]
fn a_signal_ends_the_command_itself_and_leaves_the_old_file_and_no_draft() {
    // Tests run in the background ignore some signals, and the command would inherit that.
    // A handler is not inherited, and this one does what the signal would have done.
    for signal in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        register_conditional_default(signal, Arc::new(true.into())).unwrap();
    }
    // A shell goes on with its loop unless the command died of the signal.
    for (signal, number) in [("HUP", SIGHUP), ("INT", SIGINT), ("QUIT", SIGQUIT), ("TERM", SIGTERM)]
    {
        let folder = Folder::new();
        let mut child = folder.start_writing("");
        folder.run(&format!("kill -{signal} {}", child.id()));
        assert_eq!(child.wait().unwrap().signal(), Some(number), "{signal}");
        folder.assert_untouched();
    }
}

#[test]
fn under_nohup_writing_goes_on_after_a_hang_up() {
    let folder = Folder::new();
    let mut child = folder.start_writing("nohup");
    folder.run(&format!("kill -HUP {}", child.id()));
    // This is many chunks more, and the command looks for a signal before each.
    folder.wait_for_draft(&mut child, folder.draft_size().unwrap() + (16 << 20));
    folder.run(&format!("kill -TERM {}", child.id()));
    assert_eq!(child.wait().unwrap().signal(), Some(SIGTERM));
    folder.assert_untouched();
}
