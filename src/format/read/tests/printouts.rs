//! Whole and broken tours, printed in combinations of layout, prompts and footers.

use super::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::cell::Cell;

/// `{y}` and `{x}` are the start from 0, `{Y}` and `{X}` from 1, and `{last}` is the last row.
const PROMPTS: &[&str] = &[
    "",
    "Enter rows and columns: {rows} {cols}\nEnter start: {y} {x}\n",
    "Enter rows (3-20): Enter columns (3-20): Enter x (0-{last}): Enter y (0-{last}): ",
    "Start row (0-{last})? Start column (0-{last})? ",
    "请输入棋盘的行数和列数：{rows} {cols}\n请输入起始位置(1-{rows})：{Y} {X}\n找到一条路径：\n",
    "请输入m,n:\n{rows},{cols}\n请输入起点x,y:\n{y},{x}\n",
    "{rows} {cols}\n",
    "{rows} {cols} {y} {x}\n",
    "{rows} {cols}\n{y} {x}\n\n",
    "me@pc2:~/hw3$ g++ -O2 -std=c++17 p2.cpp && ./a.out\n",
    "PS C:\\Users\\a1\\lab4> python3 .\\tour.py {rows} {cols}\r\n",
    "Knight's tour on a {rows}x{cols} board, starting at ({y}, {x})\n==========\n",
    "2024/03/01 12:30:45 solving...\nSolution 1:\n",
    "Free Pascal Compiler version 3.2.2 [2021/05/16] for x86_64\n120 lines compiled, 0.1 sec\n",
    ">> knight({rows}, {cols}, {Y}, {X})\n\nans =\n\n",
    "Enter start square (a1-h8): ",
];

const FOOTERS: &[&str] = &[
    "",
    "\n",
    "\nTime: 0.012 s\n",
    "\n\n1234\n",
    "\n共回溯 8250732 次，用时 15 ms\n请按任意键继续. . .",
    "\n--------------------------------\nProcess exited after 2.315 seconds with return value 0\n",
    "\nProcess returned 0 (0x0)   execution time : 1.204 s\nPress any key to continue.\n",
    "\nStart: ({y}, {x})\nNodes visited: 1,234,567\n",
    "\n\nreal\t0m0.004s\nuser\t0m0.002s\nsys\t0m0.001s\nme@pc2:~/hw3$ ",
    "\nElapsed time is 0.021304 seconds.\n>> ",
    "\nTry again? (1=yes, 0=no): 0\n",
];

const MORE_TABLES: &[[&str; 5]] = &[
    [
        "<table border=\"1\">\n",
        "<tr>\n <td>{}</td>\n</tr>",
        "</td>\n <td class=\"c2\">",
        "\n",
        "</table>",
    ],
    ["", "[{}]", " ", "\n", ""],
    ["(", "({})", ", ", ", ", ")"],
    ["", "{} ", " ", "\n\n", ""],
];

const MORE_LISTS: &[[&str; 4]] = &[
    ["", "({r},{c})", "->", "->END"],
    ["", "{R}/{C}", " ", ""],
    ["", "{r}-{c}", ", ", ""],
    ["", "{R}.{C}", " ", ""],
    ["", "{r}:{c}", "\n", ""],
    ["[", "{{r} {c}}", " ", "]"],
    ["[", "java.awt.Point[x={r},y={c}]", ", ", "]"],
    ["[", "(np.int64({r}), np.int64({c}))", ", ", "]"],
    ["", "第{n}步：第{R}行第{C}列", "\n", ""],
    ["", "board[{r}][{c}] = {n}", "\n", ""],
    ["", "{n}\t{R}\t{C}", "\n", ""],
];

#[derive(Clone, Copy, Debug)]
enum Damage {
    None,
    /// The route stops so many squares short.
    Stuck(usize),
    /// A step changes places with the last.
    Swapped(usize),
    /// A list goes on to one square more, and a table has a number twice.
    Repeated(usize),
}

/// The verdict by the rules alone.
fn expected(board: Board, route: &[Square]) -> Outcome {
    let is_move = |a: Square, b: Square| a.row().abs_diff(b.row()) * a.col().abs_diff(b.col()) == 2;
    let distinct = route.iter().collect::<std::collections::HashSet<_>>().len();
    if distinct < route.len() || !route.windows(2).all(|two| is_move(two[0], two[1])) {
        Outcome::Invalid
    } else if (route.len() as u64) < board.area() {
        Outcome::Partial
    } else if is_move(route[0], route[route.len() - 1]) {
        Outcome::Closed
    } else {
        Outcome::Open
    }
}

/// The printout, and the verdict that it should get.
fn printed(
    tour: &Tour,
    layout: usize,
    damage: Damage,
    [head, foot]: [&str; 2],
) -> (String, Outcome) {
    let (board, start, mut route) = (tour.board(), tour.start(), squares(tour));
    let last = route.len() - 1;
    let inner = |step: usize| 2 + step % (last - 2);
    match damage {
        Damage::None => {}
        Damage::Stuck(short) => route.truncate(route.len() - short),
        Damage::Swapped(step) => route.swap(inner(step), last),
        Damage::Repeated(step) => route.push(route[inner(step)]),
    }
    let (tables, lists) = ([TABLES, MORE_TABLES].concat(), [LISTS, MORE_LISTS].concat());
    let number = |step: u64| match (damage, tour.square_at(step)) {
        (Damage::Repeated(_), _) if step == 7 => 3,
        (_, square) => route.iter().position(|&at| Some(at) == square).map_or(0, |index| index + 1),
    };
    let cells = cells(tour, |step| format!("{:2}", number(step)));
    // A layout with a title or an echo of its own has no room for another.
    let is_plain = |head: &str| !head.contains(['0', '1', '2', '3']) && !head.contains("{rows}");
    let tables: Vec<_> =
        tables.into_iter().filter(|it| is_plain(it[0]) || it[0].contains("..}")).collect();
    let lists: Vec<_> =
        lists.into_iter().filter(|it| is_plain(it[0]) && !it[2].is_empty()).collect();
    let table = tables[layout / 3 % tables.len()];
    let list = listed(board, &route, lists[layout / 3 % lists.len()]);
    let head =
        if head.ends_with('\n') || table[0].is_empty() { head.into() } else { format!("{head}\n") };
    let body = match layout % 3 {
        0 => laid_out(&cells, table),
        1 => list,
        _ => format!("{list}\n\n{}", laid_out(&cells, table)),
    };
    let (y, x, rows, cols) = (start.row(), start.col(), board.rows(), board.cols());
    let values = [
        ("y", y),
        ("x", x),
        ("Y", y + 1),
        ("X", x + 1),
        ("rows", rows),
        ("cols", cols),
        ("last", rows - 1),
    ];
    let fill = |text: &str| {
        values.iter().fold(text.to_owned(), |text, (key, value)| {
            text.replace(&format!("{{{key}}}"), &value.to_string())
        })
    };
    (fill(&head) + &body + &fill(foot), expected(board, &route))
}

#[test]
fn no_printout_gets_a_wrong_verdict_and_few_are_refused() {
    const CASES: u32 = 3000;
    let sizes = vec![(5, 5), (5, 6), (6, 6), (7, 7), (8, 8), (8, 6), (10, 10), (12, 12)];
    let damage = prop_oneof![
        Just(Damage::None),
        (2..6usize).prop_map(Damage::Stuck),
        (0..200usize).prop_map(Damage::Swapped),
        (0..200usize).prop_map(Damage::Repeated),
    ];
    let around = (select(PROMPTS), select(FOOTERS));
    let cases = (select(sizes), (0..5u32, 0..5u32), 0..100_000usize, damage, around);
    let config = Config {
        cases: CASES,
        rng_seed: RngSeed::Fixed(12),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let refused = Cell::new(0);
    let run = TestRunner::new(config).run(&cases, |(size, start, layout, damage, around)| {
        let tour = tour(size.0, size.1, Square::new(start.0, start.1));
        let (text, outcome) = printed(&tour, layout, damage, around.into());
        let all = each_judged(&text, &Settings::default());
        for report in all.iter().flatten() {
            prop_assert_eq!((report.outcome, report.board), (outcome, tour.board()), "{}", text);
        }
        // An answer file that cannot be read as a whole may have its halves judged one by one.
        if !matches!(all[..], [Ok(_)]) {
            prop_assert!(all.len() == 1 || read(&text, Settings::default()).is_err(), "{}", text);
            refused.set(refused.get() + 1);
        }
        Ok(())
    });
    run.unwrap();
    assert!(refused.get() < CASES / 50, "{} were refused", refused.get());
}
