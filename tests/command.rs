//! The command, run as a user would.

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
    // A command that waits for more input must fail this test, not hang it.
    let (sender, answer) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(finish(child).out));
    let answer = answer.recv_timeout(std::time::Duration::from_secs(60));
    assert_eq!(answer.as_deref(), Ok(include_str!("golden/5x6.plain")));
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

const RING: &str = "S..\n.#.\n.E.\n";
const RING_TOUR: &str = "1 4 7\n6 # 2\n3 8 5\n";

#[test]
fn every_method_but_divide_solves_a_drawn_board() {
    for method in ["", "--method merge", "--method backtrack", "--method warnsdorff"] {
        assert_eq!(output(&format!("solve --board - {method}"), RING), RING_TOUR);
    }
    assert_fails("solve --board - --method divide", RING, 2, "the method merge takes both");
}

#[test]
fn a_board_file_may_come_from_powershell() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = format!("\u{feff}{}", RING.replace('\n', "\r\n"));
    std::fs::write(&file, Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes))).unwrap();
    assert_eq!(output(&format!("solve --board {}", file.path().display()), ""), RING_TOUR);
}

#[test]
fn options_set_the_ends_and_win_over_the_file() {
    assert_eq!(output("at --board - --start 2,1 --end a3 1 8", RING), "2,1\n0,0\n");
    assert_eq!(output("step --board - 1,2", RING), "2\n");
    assert_eq!(output("step 8 --end h8 0,0 h8", ""), "1\n64\n");
    assert_eq!(output("at --board - 1", "#...\n#.#.\n#...\n"), "0,1\n");
}

#[test]
fn a_drawn_board_without_a_tour_is_status_1_with_the_proof() {
    assert_fails("solve 8 --end h1", "", 1, "no tour from 0,0 to 7,7: the colours do not balance");
    assert_fails("solve --board - --open", "...#\n...#\n...#\n", 1, "Look at 1,1");
    for method in ["merge", "backtrack", "warnsdorff"] {
        let outcome = run(&format!("solve --board - --method {method}"), "#...\n....\n....\n");
        assert!(outcome.err.contains("no closed tour") && !outcome.err.contains("gave up"));
    }
}

#[test]
fn a_search_that_gives_up_names_a_method_that_succeeds() {
    for (request, search, method) in [
        ("4x12 --open", "warnsdorff", "divide"),
        ("5x18 --open", "warnsdorff", "divide"),
        ("20 --end 0,1", "backtrack", "merge"),
    ] {
        let args = format!("solve {request} --budget 10000 --method {search}");
        assert_fails(&args, "", 1, &format!("use --method {method}"));
        assert!(!output(&format!("solve {request} --method {method}"), "").is_empty());
    }
    assert_fails(
        "solve 20 --end 0,1 --budget 9",
        "",
        1,
        "gave up after 9 units of work. There may",
    );
}

#[test]
fn trimming_says_what_it_changed() {
    let Outcome { status, out, err } = run("solve 9 --trim --format csv", "");
    let hole = out.split([',', '\n']).position(|cell| cell == "#").unwrap();
    let said = format!("trimming removed 1 square ({},{}); 80 are left\n", hole / 9, hole % 9);
    assert!(status == 0 && err.ends_with(&said), "{err}");
    assert!(run("solve 8 --trim", "").err.contains("needs no trimming"));
}

#[test]
fn an_end_on_the_first_square_needs_no_start() {
    assert_eq!(output("step 8 --end 0,0 0,0", ""), "64\n");
    assert_eq!(output("at 5 --end 0,0 25", ""), "0,0\n");
    assert_fails("solve 4 --end 0,0", "", 1, "the board has no tour to 0,0:");
}

#[test]
fn the_advice_after_trimming_is_not_to_trim() {
    for (args, said) in [
        ("solve 99 --trim --budget 1000", "trimming gave up after 1000 units of work"),
        ("solve 2x9 --end 1,1 --trim", "trimming found no board with such a tour"),
    ] {
        let Outcome { status, err, .. } = run(args, "");
        assert!(status == 1 && err.contains(said) && !err.contains("--trim"), "{err}");
    }
}

#[test]
fn a_bad_board_is_status_2_with_the_way_out() {
    let doubtful = "Sxx\nx.x\nxEx\n";
    assert_fails("solve --board -", doubtful, 2, "among 'x' '.'; name them with --holes MARKS");
    assert_eq!(output("solve --board - --holes .", doubtful), RING_TOUR);
    assert_fails("solve --board - --start 1,1", RING, 2, "the start, 1,1, is a hole");
    assert_fails("step --board - 1,1", RING, 2, "1,1 is a hole");
    assert_fails("at --board -", RING, 2, "nothing to look up");
    assert_fails("solve 8 --board -", RING, 2, "either a size or --board");
    assert_fails("solve 8 --start 0,0 --end 0,0", "", 2, "both the start and the end");
    assert_fails("solve --board no-such-file", "", 2, "cannot read the board in no-such-file");
    for option in ["--end 0,1", "--trim", "--method merge"] {
        assert_fails(&format!("solve 1001 {option}"), "", 2, "up to 1000x1000");
    }
}

#[test]
fn every_format_of_a_drawn_boards_tour_is_read_back() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let board = format!("--board {}", file.path().display());
    for (drawing, verdict) in [
        ("#......#\n........\n........\n...##...\n........\n........\n#......#\n", "closed 7x8"),
        ("#######\n#S.....\n#......\n#...#..\n#......\n#..E...\n#......\n", "open 7x7"),
    ] {
        std::fs::write(&file, drawing).unwrap();
        for format in knights_tour::Format::ALL.iter().map(|format| format.name()) {
            let text = output(&format!("solve {board} --format {format}"), "");
            let judged = |args: &str| output(args, &text).lines().next().unwrap().to_owned();
            assert_eq!(judged(&format!("check {board}")), verdict, "{format}");
            // A bare list does not show the holes.
            if !matches!(format, "pairs" | "algebraic" | "plot") {
                assert_eq!(judged("check"), verdict, "{format}");
            }
        }
    }
}

#[test]
fn check_holds_a_tour_to_the_drawn_boards_holes_and_ends() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, RING).unwrap();
    let check = |text| run(&format!("check --board {}", file.path().display()), text);
    let backwards = check("1 6 3\n4 # 8\n7 2 5\n");
    assert!(
        backwards.status == 1 && backwards.err.contains("ends on 1,2, but the board's end is 2,1")
    );
    assert!(check("b2 a3").out.starts_with("invalid 3x3"));
    assert_fails("check --board -", RING, 2, "both the board and the tour");
}

#[test]
fn count_prints_the_number_of_the_tours_that_are_asked_for() {
    for (args, expected) in [
        ("6x6", "9862"),
        ("6x6 --start c3", "9862"),
        ("5x5", "0"),
        ("5x5 --open", "1728"),
        ("5x4 --open --start 0,0", "32"),
        ("5x5 --end 0,0", "304"),
    ] {
        assert_eq!(output(&format!("count {args}"), ""), format!("{expected}\n"), "{args}");
    }
    assert_eq!(output("count --board -", "...\n.#.\n...\n"), "1\n");
    assert_eq!(output("count --board - --open", "...\n.#.\n...\n"), "16\n");
    assert_eq!(output("count --board -", "E..\n.#.\n...\n"), "2\n");
}

#[test]
fn the_count_of_8x8_says_that_it_is_quoted() {
    let Outcome { status, out, err } = run("count 8", "");
    assert_eq!((status, out.as_str()), (0, "13267364410532\n"));
    assert!(err.contains("quoted, not computed") && err.contains("McKay"), "{err}");
}

#[test]
fn list_begins_at_any_tour_and_writes_as_many_as_asked() {
    let all = output("list 5x5 --end 0,0 --format algebraic", "");
    let tours: Vec<_> = all.trim_end().split("\n\n").collect();
    assert!(tours.len() == 304 && tours.iter().all(|tour| tour.ends_with("a5")));
    let some = |range| output(&format!("list 5x5 --end 0,0 --format algebraic {range}"), "");
    assert_eq!(some("--from 100 --count 2").trim_end(), tours[99..101].join("\n\n"));
    assert_eq!(some("--from 304 --count 9").trim_end(), tours[303]);
    let far = output("list 3x100 --from 1,000,000,000,000,000,000,000 --count 1", "");
    assert!(output("check", &far).starts_with("closed 3x100"));
}

#[test]
fn counting_and_listing_stop_with_the_cause() {
    for (args, status, message) in [
        ("count 6x12 --memory 2", 2, "memory budget of 2 MiB; --memory raises it"),
        ("list 6x8 --count 1 --memory 16", 2, "memory budget of 16 MiB"),
        ("count 10x10", 2, "shorter side is at most 7"),
        ("count 6 --symmetry half", 2, "all tours are counted"),
        ("list 6 --seed 1", 2, "all tours are counted"),
        ("list 8x8", 2, "shorter side is at most 7"),
        ("count 5x2000", 2, "up to 1000 long"),
        ("list 5x6 --from 9", 2, "from 1 to 8, not \"9\""),
        ("list 5x6 --from 0", 2, "from 1 to 8"),
        ("list 5x6 --from -1", 2, "from 1 to 8"),
        ("list 5x5", 1, "--open"),
        ("count --board - --end 1,1", 2, "the end, 1,1, is a hole"),
    ] {
        assert_fails(args, "...\n.#.\n...\n", status, message);
    }
}

#[test]
fn given_steps_are_solved_and_the_answer_is_called_the_only_one_or_one_of_several() {
    let puzzle = output("puzzle 5x6 --level hard --seed 2", "");
    let only = run("solve --given -", &puzzle);
    assert!(only.status == 0 && only.err.contains("the only"), "{}", only.err);
    assert!(
        puzzle
            .split_whitespace()
            .zip(only.out.split_whitespace())
            .all(|(given, step)| given == "." || given == step)
    );
    assert_eq!(run("check", &only.out).status, 0);
    for table in [&puzzle, "1 . . . .\n. 19 . 25 .\n. . . . .\n. . . . .\n. . . . .\n"] {
        let checked = run("check", table);
        assert!(checked.status == 1 && checked.err.contains("solve --given"), "{table}");
    }

    let empty = ". . . .\n. . . .\n. . . .\n";
    for (args, input, status, words) in [
        ("", empty, 0, "one of several"),
        ("--start 0,0 --end 1,0 --format pairs", empty, 0, "the only"),
        ("--holes x", "1 . .\n. x .\n. . .", 0, "several"),
        ("", "1 . . .\n. . . .\n. . . 2", 1, "1 and 2 are too far apart"),
        ("--budget 1", empty, 1, "gave up"),
        ("", "1 . . .\n. . . .\n. . . 1", 2, "the number 1 is given twice"),
        ("", "1 x .\n. . .\n. . .", 2, "--holes MARKS"),
        ("5x5", empty, 2, "3x4, not 5x5"),
        ("--seed 1", empty, 2, "cannot be used with"),
    ] {
        let outcome = run(&format!("solve --given - {args}"), input);
        assert!(outcome.status == status && outcome.err.contains(words), "{args}: {}", outcome.err);
    }
    assert_eq!([run("puzzle 4", "").status, run("puzzle 12", "").status], [1, 2]);
    assert_eq!(output("puzzle --board -", "...\n.#.\n...\n").matches('#').count(), 1);
}

#[test]
fn a_pattern_is_asked_for_by_its_name_or_by_a_figure() {
    let figure = "...###\n".repeat(6);
    assert_eq!(output("solve --weave -", &figure), output("solve 6 --weave -", &figure));
    assert_ne!(output("solve --weave -", &figure), output("solve 6 --pattern whirl", ""));
    let pairs = output("solve 6 --pattern straight --format pairs --from 9 --count 1", "");
    assert_eq!(
        output("at 6 --pattern straight 9", "").trim(),
        pairs.trim().trim_matches(['(', ')'])
    );
    for (args, words) in [
        ("solve 8 --weave -", "is 6x6, but the board is 8x8"),
        ("solve 201 --pattern whirl", "up to 200x200"),
        ("solve 8 --pattern whirl --method backtrack", "takes no pattern"),
        ("count 6 --pattern whirl", "are for solve"),
    ] {
        let outcome = run(args, &figure);
        assert!(outcome.status == 2 && outcome.err.contains(words), "{args}: {}", outcome.err);
    }
}
