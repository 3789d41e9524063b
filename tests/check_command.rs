//! `knights-tour check`, run as a user would.

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn run(args: &str, input: impl AsRef<[u8]>) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_knights-tour"));
    command.args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // The command may rightly end without reading its input.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { status: output.status.code().unwrap(), out, err }
}

#[track_caller]
fn assert_refuses(args: &str, input: impl AsRef<[u8]>, message: &str) {
    let outcome = run(args, input);
    assert_eq!((outcome.status, outcome.out.as_str()), (2, ""), "{args}");
    assert!(outcome.err.contains(message), "{args}: {}", outcome.err);
}

#[test]
fn what_cannot_be_read_is_status_2_with_the_cause() {
    assert_refuses("check", "no tour here", "found no table");
    assert_refuses("check no-such-file", "", "cannot read no-such-file");
}

#[test]
fn check_gives_the_verdict_the_flaw_and_the_reading() {
    let outcome = run("check", "a1 b3 b6");
    let expected = "invalid 8x8\nStep 3 at b6 is not a knight's move from step 2 at b3.\n\
        Read as a list of chess names. The size is inferred; --size sets it.\n";
    assert_eq!((outcome.status, outcome.out.as_str()), (1, expected));
    let outcome = run("check --size 5x9", "a1 b3");
    assert_eq!((outcome.status, outcome.out.lines().next()), (1, Some("partial 5x9")));
}

#[test]
fn check_reads_files_as_windows_saves_them() {
    let text = format!(
        "马的周游路线：\r\n{}",
        include_str!("golden/5x6.csv").replace(',', "，").replace('\n', "\r\n")
    );
    let marked = format!("\u{feff}{text}");
    let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let table = include_str!("golden/5x6.table");
    let prompt = format!("请输入起点(0-4)：{table}");
    let gbk = encoding_rs::GBK.encode(&prompt).0;
    let western = [b"Gr\xf6\xdfe (5\x9620): 5 6\r\n", table.as_bytes()].concat();
    assert_refuses("check", &little[2..], "save it as UTF-8");
    for bytes in [marked.as_bytes(), &little, &big, &gbk, &western] {
        let outcome = run("check", bytes);
        assert_eq!(
            (outcome.status, outcome.out.lines().next()),
            (0, Some("closed 5x6")),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn check_refuses_an_oversized_file_without_reading_it() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((256 << 20) + 1).unwrap();
    assert_refuses(&format!("check {}", file.path().display()), "", "256 MiB");
}

#[test]
fn the_classic_input_is_decoded_as_a_file_to_check_is() {
    let bytes: Vec<_> = "\u{feff}5 6 1 2\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("", &bytes).out, include_str!("golden/5x6.plain"));
    assert_refuses("", &bytes[2..], "save it as UTF-8");
}

#[test]
fn check_counts_the_holes_and_words_its_remarks() {
    let expected = "closed 3x3\nRead as a table numbered from 1, passing over 1 line around it.\n\
        The 3x3 board has 1 hole. In a table, # is a hole and . is an unvisited square.\n\
        Another reading is partial 3x3; --size 3x3 chooses it.\n\
        The text states the size 4x4, which is not the size judged.\n";
    assert_eq!(run("check", "4x4\n1 4 7\n6 # 2\n3 8 5").out, expected);
}

#[test]
fn millions_of_tiny_numbers_are_refused() {
    assert_refuses("check", "1\n".repeat(5_000_000), "millions of numbers");
}

fn last_line(outcome: &Outcome) -> (i32, &str) {
    (outcome.status, outcome.out.lines().last().unwrap_or(&outcome.err))
}

#[test]
fn what_list_writes_checks_back_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("board.txt");
    std::fs::write(&file, "#....\n.....\n.....\n.....\n.....\n").unwrap();
    let drawn = format!("--board {}", file.display());
    for format in knights_tour::Format::ALL {
        for (which, setting, expected) in [
            ("5x6", "", "8 tours: 8 closed."),
            ("6x6 --from 9000 --count 2", "", "2 tours: 2 closed."),
            ("3x30 --count 3", "", "3 tours: 3 closed."),
            ("4x3 --open --count 2", "", "2 tours: 2 open."),
            ("5x5 --end 0,0", "", "304 tours: 304 open."),
            (&format!("{drawn} --count 5"), &drawn, "5 tours: 5 closed."),
        ] {
            let text = run(&format!("list {which} --format {}", format.name()), "").out;
            for text in [text.replace('\n', "\r\n"), text] {
                let outcome = run(&format!("check {setting}"), text);
                assert_eq!(last_line(&outcome), (0, expected), "{which} as {format:?}");
            }
        }
    }
}

/// Three open tours of 3×4.
fn three_tours(format: &str) -> Vec<String> {
    let one =
        |number| run(&format!("list 3x4 --open --from {number} --count 1 --format {format}"), "");
    [1, 4, 5].map(|number| one(number).out).into()
}

#[test]
fn several_tours_are_told_apart_however_programs_part_them() {
    let each = |format, print: &dyn Fn(usize, &str) -> String| -> String {
        three_tours(format).iter().enumerate().map(|(i, tour)| print(i + 1, tour)).collect()
    };
    for text in [
        each("table", &|i, tour| format!("Solution {i}:\n{tour}")),
        each("table", &|i, tour| format!("第{i}种走法\n\n{tour}\n")) + "共 3 种\n",
        each("plain", &|_, tour| format!("{tour}-----------\n")),
        each("table", &|_, tour| tour.replace('\n', "\n\n") + "\n"),
        each("algebraic", &|_, tour| tour.replace('\n', " ") + "\n"),
        each("pairs", &|i, tour| format!("Tour {i}: {}\n", tour.replace('\n', ""))),
        each("json", &|_, tour| tour.into()),
        each("json", &|_, tour| tour.replace('\n', "") + "\n"),
        "Enter the size: 3 4\n\n".to_owned()
            + &three_tours("csv").join("\n")
            + "\nTotal: 3 in 0.01 s\n",
    ] {
        assert_eq!(last_line(&run("check", &text)), (0, "3 tours: 3 open."), "{text}");
    }
}

#[test]
fn each_of_several_tours_has_its_own_verdict_and_the_worst_decides_the_status() {
    let good = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    let swapped = "1 4 7 10\n12 9 2 5\n3 6 8 11\n";
    let outcome = run("check", [good, swapped, good].join("\n"));
    let lines: Vec<_> = outcome.out.lines().collect();
    assert_eq!((outcome.status, lines[0]), (1, "Tour 1, line 1: open 3x4"));
    assert!(lines[1].starts_with("Tour 2, line 5: invalid 3x4. Step 8 at (2,2)"), "{lines:?}");
    assert_eq!(lines[2..], ["Tour 3, line 9: open 3x4", "3 tours: 1 invalid, 2 open."]);

    let mut tours = three_tours("table");
    tours.push("1 4 7 10\n12 9 2 5 13\n3 6 11 8\n".into());
    let outcome = run("check", tours.join("\n"));
    assert_eq!(last_line(&outcome), (2, "4 tours: 3 open, 1 unreadable."));
    assert!(outcome.out.contains("a row on line 14 has length 5"), "{}", outcome.out);
}

#[test]
fn one_tour_that_is_shown_step_by_step_or_twice_stays_one() {
    let whole = "1 4 7 10\n12 9 2 5\n3 6 11 8\n";
    let steps = ["1 4 7 10\n0 9 2 5\n3 6 0 8\n", "1 4 7 10\n0 9 2 5\n3 6 11 8\n", whole, whole];
    assert!(run("check", steps.join("\n")).out.starts_with("open 3x4\n"));
}

#[test]
fn holes_needs_no_board_and_no_marks_wherever_it_stands() {
    let (text, file) = ("1 4 7\n6 -- 2\n3 8 5\n", tempfile::NamedTempFile::new().unwrap());
    std::fs::write(&file, text).unwrap();
    let outcome = run("check", text);
    let hint =
        "Another reading is closed 3x3 with 1 hole, where there is no step; --holes chooses it.";
    assert_eq!(last_line(&outcome), (1, hint));
    for args in ["--holes", "--holes F", "F --holes", "--holes -- F", "--holes --base 1 F"] {
        let outcome =
            run(&format!("check {}", args.replace('F', &file.path().to_string_lossy())), text);
        assert_eq!((outcome.status, outcome.out.lines().next()), (0, Some("closed 3x3")), "{args}");
    }
    assert_eq!(run("check --holes .", text).status, 1);
    assert_refuses("solve 8 --holes .", "", "--board");
}

#[test]
fn a_lone_mark_in_a_board_is_mentioned_unless_it_is_the_start() {
    let board = "000\n0#0\n010\n";
    let outcome = run("solve --holes # --board -", board);
    assert!(outcome.err.contains("'1' at 2,1") && outcome.err.contains("--start 2,1"));
    assert_eq!(run("solve --holes # --board - --start 2,1", board).err, "");
}
