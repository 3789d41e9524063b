//! The command, run as a user would.

use std::fs;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_knights-tour");

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn spawn(args: &str) -> Child {
    let mut command = Command::new(PROGRAM);
    command
        .args(args.split_whitespace())
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command.spawn().unwrap()
}

fn finish(child: Child) -> Outcome {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut child = spawn(args);
    // The command may rightly end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    finish(child)
}

#[track_caller]
fn output(args: &str, input: &str) -> String {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
    outcome.out
}

#[track_caller]
fn assert_fails(args: &str, input: &str, status: i32, message: &str) {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.out.as_str()), (status, ""), "{args}");
    assert!(outcome.err.contains(message), "{args}: {}", outcome.err);
}

#[test]
fn with_no_subcommand_it_is_the_classic_program() {
    for input in ["5 6 1 2", "5\r\n6\t1\n\n 2\r\n", "\u{feff}５　６ 1 2\n"] {
        assert_eq!(output("", input), include_str!("golden/5x6.plain"));
    }
    assert_eq!(output("", "10 12\n"), output("solve 10x12 --format textbook", ""));
    let classic = "7 10 1 14 17 28 \n2 13 8 27 36 15 \n9 6 11 16 29 18 \n12 3 22 33 26 35 \n21 32 5 24 19 30 \n4 23 20 31 34 25 \n";
    assert_eq!(output("--method backtrack", "6 6 0 2"), classic);
}

#[test]
fn it_answers_as_soon_as_the_fourth_number_is_in() {
    let mut child = spawn("");
    let mut still_open = child.stdin.take().unwrap();
    still_open.write_all(b"5 6 1 2\n").unwrap();
    assert_eq!(finish(child).out, include_str!("golden/5x6.plain"));
}

#[test]
fn solve_writes_a_table_unless_told_otherwise() {
    assert_eq!(output("solve 5X6 --start c4", ""), include_str!("golden/5x6.table"));
    assert!(
        run("check", output("solve 7 --open --method warnsdorff", ""))
            .out
            .starts_with("open 7x7\n")
    );
    assert!(run("check", output("solve 8 --open", "")).out.starts_with("closed 8x8\n"));
}

#[test]
fn look_ups_and_slices_of_the_largest_board_agree() {
    let squares = output("at 1000000000 --start 5,5 999999999999999999 1000000000000000000", "");
    assert_eq!(
        output(&format!("step 1000000000 --start 5,5 {squares}"), ""),
        "999999999999999999\n1000000000000000000\n"
    );
    let pairs: String = squares.lines().map(|square| format!("({square}) ")).collect();
    assert_eq!(
        output("solve 1000000000 --start 5,5 --from 999999999999999999 --count 9", ""),
        pairs + "\n"
    );
}

#[test]
fn no_tour_is_status_1_with_the_reason() {
    assert_fails("solve 5x5", "", 1, "odd number of squares");
    assert_fails("solve 5x5 --open --start 0,1", "", 1, "nearest start with an open tour is 1,1");
    assert_fails("at 4x4 1 --open", "", 1, "nearest size with one is 5x4");
    assert_fails("--method backtrack", "99 99 0 0", 1, "no closed tour");
    assert_fails(
        "solve 8 --method backtrack --budget 1000",
        "",
        1,
        "gave up after 1000 placements",
    );
}

#[test]
fn bad_input_is_status_2_with_the_rule() {
    for size in ["0", "-3", "2.5", "8x10000000000"] {
        assert_fails(&format!("solve {size}"), "", 2, "whole number from 1 to 1000000000");
    }
    assert_fails("solve abc", "", 2, "such as 8x8");
    assert_fails("solve 8 --start 8,0", "", 2, "rows run from 0 to 7");
    assert_fails("solve 8 --format gif", "", 2, "textbook");
    assert_fails("solve 8 --from 3 --format csv", "", 2, "pairs, algebraic or json");
    assert_fails("solve 100002", "", 2, "--from STEP --count N");
    assert_fails("solve 102 --method backtrack", "", 2, "up to 100x100");
    assert_fails("at 8 1 65", "", 2, "from 1 to 64");
    assert_fails("step 8 a1 z9", "", 2, "z9 is off the 8x8 board");
    assert_fails("", "8 8 0", 2, "expected `m n x y`");
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = spawn("solve 100000 --format pairs");
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let outcome = finish(child);
    assert_eq!((outcome.status, outcome.err.as_str()), (0, ""));
}

#[cfg(unix)]
#[test]
fn a_file_is_replaced_only_by_a_whole_new_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.txt");
    fs::write(&file, "old").unwrap();
    let script = format!(
        "trap '' XFSZ; ulimit -f 1; exec '{PROGRAM}' solve 100 --output '{}'",
        file.display()
    );
    let failed = Command::new("sh").args(["-c", &script]).output().unwrap();
    assert_eq!(failed.status.code(), Some(2));
    assert!(String::from_utf8(failed.stderr).unwrap().contains("cannot write"));
    assert_eq!(fs::read_to_string(&file).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    assert_eq!(output(&format!("solve 5x6 --start 1,2 --output {}", file.display()), ""), "");
    assert_eq!(fs::read_to_string(&file).unwrap(), include_str!("golden/5x6.table"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_leaves_the_old_file_and_no_draft() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("tour.txt");
    fs::write(&file, "old").unwrap();
    let files = || fs::read_dir(folder.path()).unwrap().count();
    // The size limit keeps the disk safe if the interrupt is missed.
    let script =
        format!("ulimit -f 4000000; exec '{PROGRAM}' solve 100000 -o '{}'", file.display());
    let mut child = Command::new("sh").args(["-c", &script]).stderr(Stdio::null()).spawn().unwrap();
    while files() == 1 && child.try_wait().unwrap().is_none() {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!((files(), fs::read_to_string(&file).unwrap().as_str()), (1, "old"));
}
