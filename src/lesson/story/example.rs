//! Holds `examples/divide.cpp`, which the page offers to students, to our own construction.
//! `tests/programs` holds the Python and the Java to the same tables.

use super::{Join, tests::tour};
use crate::board::{Board, Edge, Square};
use crate::tour::{Verdict, check};
use std::collections::{BTreeSet, HashMap};
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/divide.cpp");
const BASE_BOARDS: &str = include_str!("../../../examples/base-boards.txt");

fn compile(program: &Path) {
    let compiler = std::env::var("CXX").unwrap_or_else(|_| "c++".into());
    let status = Command::new(compiler)
        .args(["-std=c++11", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS", PATH, "-o"])
        .arg(program)
        .status()
        .expect("this test needs a C++ compiler: c++, or the one that CXX names");
    assert!(status.success());
}

fn printed(program: &Path, board: Board) -> String {
    let mut child =
        Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    writeln!(child.stdin.take().unwrap(), "{} {}", board.rows(), board.cols()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success(), "{board:?}");
    String::from_utf8(output.stdout).unwrap().replace('\r', "")
}

/// The squares in the order of a table, which must be a closed tour of the board.
fn closed_tour(table: &str, board: Board) -> Vec<Square> {
    let mut steps = Vec::new();
    for (line, row) in table.lines().zip(0..) {
        for (step, col) in line.split_whitespace().zip(0..) {
            steps.push((step.parse::<u64>().unwrap(), Square::new(row, col)));
        }
    }
    steps.sort();
    assert!(steps.iter().map(|&(step, _)| step).eq(1..=board.area()), "{board:?}");
    let squares: Vec<_> = steps.into_iter().map(|(_, square)| square).collect();
    assert_eq!(check(board, &squares), Verdict::Closed, "{board:?}");
    squares
}

fn undirected([a, b]: Edge) -> Edge {
    [a.min(b), a.max(b)]
}

fn edges(squares: &[Square], origin: Square) -> impl Iterator<Item = Edge> {
    let at = move |i: usize| squares[i % squares.len()].offset_by(origin);
    (0..squares.len()).map(move |i| undirected([at(i), at(i + 1)]))
}

fn even_boards(longest: u32) -> impl Iterator<Item = Board> {
    let sides = move || (6..=longest).step_by(2);
    sides().flat_map(move |rows| sides().map(move |cols| Board::part(rows, cols)))
}

#[test]
fn the_programs_tour_is_the_base_boards_with_exactly_the_cuts_and_joins_of_the_story() {
    let folder = tempfile::tempdir().unwrap();
    let program = folder.path().join("divide");
    compile(&program);

    let tables: Vec<_> = even_boards(10).map(|size| printed(&program, size)).collect();
    assert_eq!(tables.join("\n"), BASE_BOARDS);
    let bases: HashMap<_, _> = even_boards(10)
        .zip(tables)
        .map(|(size, table)| (size, closed_tour(&table, size)))
        .collect();

    let far = [(6, 1000), (1000, 8), (202, 398)].map(|(rows, cols)| Board::part(rows, cols));
    for board in even_boards(60).chain(far) {
        let (mut expected, mut cuts) = (BTreeSet::new(), Vec::new());
        tour(board.rows(), board.cols()).route().descend(
            |_| true,
            |visit| {
                if let Some(join) = Join::at(visit) {
                    expected.extend(join.links.into_iter().map(undirected));
                    cuts.extend(join.cuts.into_iter().map(undirected));
                } else {
                    expected.extend(edges(&bases[&visit.piece.size], visit.origin));
                }
                true
            },
        );
        assert!(cuts.iter().all(|cut| expected.remove(cut)), "{board:?}");
        let squares = closed_tour(&printed(&program, board), board);
        assert!(expected == edges(&squares, Square::default()).collect(), "{board:?}");
    }
}
