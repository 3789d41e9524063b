//! The C++ that the page shows, compiled with `$CXX` or `c++` and compared with the lesson.

use super::*;
use crate::board::Shape;
use std::process::Command;

/// What the programs print, each compiled in a namespace of its own to save starting the compiler.
fn outputs(programs: &[String]) -> Vec<String> {
    let mut source = String::from("#include <cstdio>\n");
    let mut calls = String::new();
    for (i, program) in programs.iter().enumerate() {
        source += &format!("namespace p{i} {{\n{program}}}\n");
        calls += &format!("p{i}::main(); puts(\"end\");\n");
    }
    run(&format!("{source}int main() {{\n{calls}}}\n")).split("end\n").map(Into::into).collect()
}

fn run(source: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let [file, program] = ["tour.cpp", "tour.exe"].map(|name| folder.path().join(name));
    std::fs::write(&file, source).unwrap();
    let mut compiler = Command::new(std::env::var_os("CXX").unwrap_or("c++".into()));
    compiler.args(["-std=c++11", "-O1", "-Wall", "-Werror", "-o"]).args([&program, &file]);
    assert!(compiler.status().expect("a C++ compiler is needed").success());
    String::from_utf8(Command::new(program).output().unwrap().stdout).unwrap().replace('\r', "")
}

fn file(lesson: &Lesson) -> String {
    lesson.file(program::CPP).into_iter().map(|row| row.text + "\n").collect()
}

fn table(lesson: &Lesson) -> String {
    let (shape, path) = (&lesson.request.shape, lesson.path());
    let cell = |at: Square| {
        let step = path.iter().position(|&square| square == at).map_or(-1, |i| i as i32 + 1);
        format!("{step}{}", if at.col() + 1 < shape.board().cols() { ' ' } else { '\n' })
    };
    shape.board().squares().map(cell).collect()
}

/// The program with a `printf` on each line at which the lesson stops.
fn traced(lesson: &Lesson) -> String {
    let rows = lesson.file(program::CPP);
    let mut source = String::new();
    for (n, row) in rows.iter().enumerate() {
        let text = row.text.trim_start();
        let Some(line) = row.line.filter(|&line| rows[n - 1].line != Some(line)) else {
            source += &format!("{}\n", row.text);
            continue;
        };
        let i = if matches!(line, lines::Line::Try | lines::Line::Deeper) { "i" } else { "-1" };
        let trace = format!(r#"printf("{line:?} %d %d,%d\n", {i}, r, c), "#);
        let (before, after) = ["if (", "return ", "bool stuck = "]
            .into_iter()
            .find_map(|opening| Some((opening, text.strip_prefix(opening)?)))
            .unwrap_or(("", text));
        source += &match after.strip_suffix(';').filter(|_| before != "if (") {
            Some(value) => format!("{before}({trace}{value});\n"),
            None => format!("{before}{trace}{after}\n"),
        };
    }
    source
}

#[test]
fn the_compiled_program_runs_the_very_lines_that_the_lesson_lights() {
    let ring = Shape::new(Board::part(4, 5), [Square::new(0, 0), Square::new(3, 0)]).unwrap();
    let plain = [
        backtracking(3, 10, (1, 4)),
        backtracking(3, 4, (0, 0)),
        backtracking(3, 7, (0, 0)).goal(Goal::Any),
        backtracking(3, 7, (0, 0)).end(Square::new(1, 5)),
        Request::on(ring),
    ];
    let requests = plain.iter().flat_map(|plain| every_search(&plain.clone().build().unwrap()));
    let lessons = requests.filter(|request| request.method == Method::Backtrack);
    let lessons: Vec<_> = lessons.map(|request| Lesson::new(&request, None).unwrap()).collect();
    let programs: Vec<_> = lessons.iter().map(traced).collect();
    for (mut lesson, output) in lessons.into_iter().zip(outputs(&programs)) {
        lesson.step_by_line(true);
        let mut printed = output.split_inclusive('\n');
        loop {
            let (line, i) = lesson.lines()[lesson.line];
            // The first two lines after a step back are those of the call that is ending.
            let at = lesson.left.filter(|_| lesson.line < 2).unwrap_or(lesson.knight());
            let expected = format!("{line:?} {} {at}\n", i.map_or(-1, |i| i as i32));
            assert_eq!(printed.next(), Some(&*expected), "{:?}", lesson.request);
            if lesson.status() != Status::Searching {
                break;
            }
            lesson.forward();
        }
        let tour = if lesson.status() == Status::Found { table(&lesson) } else { String::new() };
        assert_eq!(printed.collect::<String>(), tour);
    }
}

#[test]
fn the_page_shows_all_of_the_file_but_its_comments_and_main() {
    let lesson = lesson(backtracking(5, 6, (0, 0)).prune(true));
    let file = file(&lesson);
    let code = file.lines().filter(|line| !line.is_empty() && !line.starts_with(['/', '#']));
    let shown: Vec<_> = lesson.program().rows.into_iter().map(|row| row.text).collect();
    assert_eq!(shown, code.take_while(|&line| line != "int main() {").collect::<Vec<_>>());
}

#[test]
fn the_file_to_copy_prints_the_same_tour() {
    let order = "78651234".parse::<crate::request::MoveOrder>().unwrap();
    let lesson = lesson(backtracking(8, 8, (0, 0)).goal(Goal::Any).order(order)).finish();
    let printed = run(&file(&lesson));
    assert!(printed.starts_with("1 60 39 34 "));
    assert_eq!((printed, lesson.spot().placement), (table(&lesson), 8_250_732));
}

#[test]
fn the_program_without_a_bounds_check_ends_where_the_simulation_does() {
    let request = backtracking(6, 6, (1, 5)).build().unwrap();
    let lessons = [6, 7, 8, 100].map(|width| Lesson::new(&request, Some(width)).unwrap().finish());
    let programs = lessons.each_ref().map(|lesson| {
        let width = lesson.program().unchecked.unwrap();
        // The same addresses within one larger array, so that the test itself is well defined.
        let cells = format!(
            "int cells[9999]; struct {{ int* operator[](int r) {{ return cells + 300 + r * {width}; }} }} board;"
        );
        file(lesson).replace(&format!("int board[100][{width}];"), &cells)
    });
    assert_eq!(outputs(&programs)[..4], lessons.each_ref().map(table));
}
