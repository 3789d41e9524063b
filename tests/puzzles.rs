//! Solving, making and reading puzzles, through the public interface.

use knights_tour::{
    Board, Conflict, Error, Level, Puzzle, PuzzleAnswer, Shape, Square, Tour, Verdict,
};

fn squares_of(shape: &Shape) -> Vec<Square> {
    let board = shape.board();
    let all =
        (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Square::new(row, col)));
    all.filter(|&square| shape.contains(square)).collect()
}

/// Plain exhaustive search: the number of answers that begin with the path, up to two.
fn answers(puzzle: &Puzzle, squares: &[Square], path: &mut Vec<Square>) -> usize {
    if path.len() == squares.len() {
        return 1;
    }
    let (step, mut found) = (path.len() as u32 + 1, 0);
    for &to in squares {
        let is_move =
            |from: &Square| from.row().abs_diff(to.row()) * from.col().abs_diff(to.col()) == 2;
        if found < 2
            && path.last().is_none_or(is_move)
            && !path.contains(&to)
            && puzzle.given().iter().all(|&(at, given)| (at == to) == (given == step))
        {
            path.push(to);
            found += answers(puzzle, squares, path);
            path.pop();
        }
    }
    found.min(2)
}

fn count_by_search(puzzle: &Puzzle) -> usize {
    answers(puzzle, &squares_of(puzzle.shape()), &mut Vec::new())
}

/// The solver's count, up to two. Its tour is verified.
fn count_by_solver(puzzle: &Puzzle) -> usize {
    let verified = |tour: Tour, count| {
        let squares: Vec<_> = tour.iter().collect();
        assert!(matches!(puzzle.shape().check(&squares), Verdict::Closed | Verdict::Open));
        assert!(puzzle.given().iter().all(|&(at, step)| squares[step as usize - 1] == at));
        count
    };
    match puzzle.solve() {
        PuzzleAnswer::None(_) => 0,
        PuzzleAnswer::One(tour) => verified(tour, 1),
        PuzzleAnswer::Several(tour) => verified(tour, 2),
        other => panic!("{other:?}\n{puzzle}"),
    }
}

#[test]
fn every_case_gets_the_verdict_of_cp_sat() {
    let cases = include_str!("cases/puzzles.jsonl").lines();
    assert!(cases.clone().count() > 60);
    for case in cases.map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap()) {
        let rows = case["table"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
        let puzzle = Puzzle::parse(&Vec::from_iter(rows).join("\n"), None).unwrap();
        assert_eq!(
            ["none", "one", "several"][count_by_solver(&puzzle)],
            case["solutions"],
            "{puzzle}"
        );
    }
}

#[test]
fn the_solver_agrees_with_exhaustive_search_on_small_boards() {
    let (mut random, mut seen) = (fastrand::Rng::with_seed(1), [0; 3]);
    for _ in 0..1500 {
        let board = Board::new(random.u32(1..=4), random.u32(1..=5)).unwrap();
        let mut squares = squares_of(&board.into());
        random.shuffle(&mut squares);
        let holes = squares.split_off(squares.len() - random.usize(..squares.len().min(5)));
        let shape = Shape::new(board, holes).unwrap();
        // Steps of a real tour, if there is one, and now and then a random one.
        let tour = match Puzzle::new(shape.clone(), []).unwrap().solve() {
            PuzzleAnswer::One(tour) | PuzzleAnswer::Several(tour) => tour.iter().collect(),
            _ => squares.clone(),
        };
        let step = |_| {
            let step = random.usize(..tour.len());
            (if random.u8(..5) == 0 { squares[step] } else { tour[step] }, step as u32 + 1)
        };
        let given: Vec<_> = (0..board.area() % 4).map(step).collect();
        if let Ok(puzzle) = Puzzle::new(shape, given) {
            let count = count_by_search(&puzzle);
            assert_eq!(count_by_solver(&puzzle), count, "{puzzle}");
            seen[count] += 1;
        }
    }
    assert!(seen.iter().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn a_puzzle_that_is_made_has_one_answer_and_reads_back() {
    let board = |rows, cols| Shape::from(Board::new(rows, cols).unwrap());
    let ring = Shape::new(Board::new(5, 5).unwrap(), [Square::new(2, 2)]).unwrap();
    for shape in
        [board(1, 1), board(3, 4), board(4, 5), board(5, 5), ring, board(3, 42), board(11, 11)]
    {
        for (seed, level) in (0..9).zip([Level::Easy, Level::Medium, Level::Hard].repeat(3)) {
            let puzzle = Puzzle::make(shape.clone(), level, seed).unwrap().unwrap();
            assert_eq!(count_by_solver(&puzzle), 1, "{puzzle}");
            assert!(shape.length() > 25 || count_by_search(&puzzle) == 1, "{puzzle}");
            assert_eq!(Puzzle::parse(&puzzle.to_string(), None).as_ref(), Ok(&puzzle));
            assert_eq!(Puzzle::make(shape.clone(), level, seed), Ok(Some(puzzle)));
        }
    }
}

fn table(rows: &str) -> Result<Puzzle, Error> {
    Puzzle::parse(&rows.replace('/', "\n"), None)
}

#[test]
fn the_simplest_reason_for_no_answer_is_named() {
    let stranded = Conflict::Stranded { square: Square::new(1, 1) };
    for (rows, reason) in [
        ("1 . . ./. . . ./. . . 2", Conflict::TooFar { from: 1, to: 2, moves: 3 }),
        ("1 . . ./. . 7 ./. . . .", Conflict::WrongColour { from: 1, to: 7 }),
        (". 1 . . ./. . . . ./. . . . ./. . . . ./. . . . .", Conflict::Colours),
        ("1 . . . 5/. . 20 . ./. 10 . . ./. . . . ./. . . . .", Conflict::NoWay { from: 1, to: 5 }),
        (". . ./. . ./. . .", stranded),
        (". . . ./. . . ./. . . ./. . . .", Conflict::Searched),
    ] {
        let answer = table(rows).unwrap().solve();
        assert!(
            matches!(answer, PuzzleAnswer::None(found) if found == reason),
            "{rows}: {answer:?}"
        );
    }
}

const CLEAN: &str = "1 . . 10\n. . . .\n. 6 . .\n";

#[test]
fn a_table_is_read_as_people_type_it() {
    for text in [
        "1 0 0 10\n0 0 0 0\n0 6 0 0",
        "01 .. .. 10\r\n.. .. .. ..\r\n\r\n.. 06 .. ..\r\n",
        "1 - - 10\n- - - -\n- 6 - -",
        " 1 -- -- 10\n-- -- -- --\n--  6 -- --",
        "1 . 0 10\n- - .. 0\n_ 6 ? .",
        "1 -1 -1 10\n-1 -1 -1 -1\n-1 6 -1 -1",
        "1 x x 10\nx x x x\nx 6 x x",
        "\u{feff}1,,,10\n,,,\n,6,,\n",
        "1;;;10\n;;;\n;6;;",
        "1\t\t\t10\n\t\t\t\n\t6\t\t\n",
        "1\t\t.\t.\t10\n.\t.\t.\t.\t\n.\t6\t.\t.",
        "\"1\",\"\",\"\",\"10\"\n\"\",\"\",\"\",\"\"\n\"\",\"6\",\"\",\"\"",
        "1, 0, 0, 10,\n0, 0, 0, 0,\n0, 6, 0, 0",
        "1.0,,,10.0\n,,,\n,6.0,,",
        "１，，，１０\n，，，\n，６，，",
        "1、0、0、10\n0、0、0、0\n0、6、0、0",
        "1 · · 10\n· · · ·\n· 6 · ·",
        "1:.:.:10\n.:.:.:.\n.:6:.:.",
        "[[1,0,0,10],[0,0,0,0],[0,6,0,0]]",
        "int given[3][4] = {\n {1, 0, 0, 10},\n {0, 0, 0, 0},\n {0, 6, 0, 0},\n};",
        "[[ 1  0  0 10]\n [ 0  0  0  0]\n [ 0  6  0  0]]",
        "[ 1][  ][  ][10]\n[  ][  ][  ][  ]\n[  ][ 6][  ][  ]",
        "+--+--+--+--+\n| 1|  |  |10|\n+--+--+--+--+\n|  |  |  |  |\n+--+--+--+--+\n|  | 6|  |  |\n+--+--+--+--+",
        "┌──┬──┬──┬──┐\n│ 1│  │  │10│\n├──┼──┼──┼──┤\n│  │  │  │  │\n│  │ 6│  │  │\n└──┴──┴──┴──┘",
        "1| | |10\n | | | \n |6| | ",
        "Monday,,,\n,,,\n1,0,0,10\n0,0,0,0\n0,6,0,0",
        "| 1 . . 10 |\n| . . . . |\n| . 6 . . |",
        "| | | | |\n|-|-|-|-|\n|1| | |10|\n| | | | |\n| |6| | |",
        "| |a|b|c|d|\n|---|:-:|---|---|---|\n|3|1| | |10|\n|2| | | | |\n|1| |6| | |",
        "|1| | |10|\n|---|---|---|---|\n| | | | |\n| |6| | |",
        "  a b c d\n3 1 . . 10\n2 . . . .\n1 . 6 . .\n  a b c d",
        "   0 1 2 3\n  --------\n0 | 1 . . 10\n1 | . . . .\n2 | . 6 . .",
        "3 |  1 |  |  | 10 | 3\n2 |  |  |  |  | 2\n1 |  | 6 |  |  | 1\n    a  b  c  d",
        ",A,B,C,D\n1,1,,,10\n2,,,,\n3,,6,,",
        "1: 1 . . 10\n2: . . . .\n3: . 6 . .",
        "1. 1 . . 10\n2. . . . .\n3. . 6 . .",
        "Row 1: 1 . . 10\nRow 2: . . . .\nRow 3: . 6 . .",
        "Puzzle 7 - 3 x 4, from 1 to 12\n=====\n\n1 . . 10\n. . . .\n. 6 . .\n\nGood luck, 2 hints!",
        "# Week 3\n```\n1 . . 10\n. . . .\n. 6 . .\n```",
        "第 3 题\n1 . . 10\n. . . .\n. 6 . .",
        "2026-12-29\n1 . . 10\n. . . .\n. 6 . .",
        "Monday,,,\n1,,,10\n,,,\n,6,,",
        "3 4\n1 0 0 10\n0 0 0 0\n0 6 0 0",
        "3x4\n1 0 0 10\n0 0 0 0\n0 6 0 0",
    ] {
        assert_eq!(Puzzle::parse(text, None), Puzzle::parse(CLEAN, None), "{text}");
    }
    assert_eq!(table("1| | | / | | | / |6| | "), table("1 . . ./. . . ./. 6 . ."));
    let holed = table("1 # . 10/. . . ./. 6 . .").unwrap();
    assert!(holed.shape().holes().eq([Square::new(0, 1)]));
    for (text, marks) in [("1 x . 10\n. . . .\n. 6 . .", "x"), ("1 - 0 10\n0 0 0 0\n0 6 0 0", "-")]
    {
        assert_eq!(Puzzle::parse(text, Some(marks)).as_ref(), Ok(&holed), "{text}");
    }
}

#[test]
fn a_table_that_is_in_doubt_or_wrong_is_refused_with_its_cause() {
    let squares = [Square::new(0, 0), Square::new(2, 1)];
    let bad_step = |text: &str| Error::BadStep { text: text.into(), last: 12 };
    for (rows, error) in [
        ("", Error::NoTable),
        ("no table here", Error::NoTable),
        ("1 . . 10/. . ./. 6 . .", Error::UnevenRow { line: 2, found: 3, expected: 4 }),
        ("1 . . 10/. ..6 . ./. . . .", Error::BadCell { line: 2, text: "..6".into() }),
        ("1 . . 10/. . . ./. 6 . l2", Error::BadCell { line: 3, text: "l2".into() }),
        ("l2 . . 10/. . . ./. 6 . .", Error::BadCell { line: 1, text: "l2".into() }),
        ("1 . . 10/. . . ./one . 6 .", Error::BadCell { line: 3, text: "one".into() }),
        ("1O,,,4/,,,/,6,,", Error::BadCell { line: 1, text: "1O".into() }),
        ("1 . . 10/the answer/. 6 . .", Error::NotARow { line: 2, text: "the answer".into() }),
        ("1 _ _ 10/____/_ 6 _ _", Error::BadCell { line: 2, text: "____".into() }),
        ("1..10/. . . ./. 6 . .", Error::BadCell { line: 1, text: "1..10".into() }),
        ("Monday,,,/,,,/1,,,10/,,,/,6,,", Error::BlankEdge { line: 2 }),
        ("1,,,10/,,,/,6,,/,,,/Name:,,,", Error::BlankEdge { line: 4 }),
        (" |1| | / | | | / | |6| ", Error::BlankEdge { line: 1 }),
        ("1 x . 10/. . . ./. 6 . .", Error::UnclearMarks { marks: ".x".into() }),
        ("1 ■ . 10/. . . ./. 6 . .", Error::UnclearMarks { marks: ".■".into() }),
        ("0 . . 9/. . . ./. 5 . .", Error::LoneZero { line: 1 }),
        ("1 . . 10/. . . ./. 1 . .", Error::StepTwice { step: 1, squares }),
        ("1 . . 13/. . . ./. 6 . .", bad_step("13")),
        ("1 . . -7/. . . ./. 6 . .", bad_step("-7")),
        ("1 . . 99999999999/. . . ./. 6 . .", bad_step("99999999999")),
        (
            &". . . . . . . . . . . ./".repeat(11),
            Error::TooLargeForPuzzle { squares: 132, limit: 128 },
        ),
    ] {
        assert_eq!(table(rows), Err(error), "{rows}");
    }
}

#[test]
fn no_text_causes_a_panic() {
    let pieces = [
        "1", "2", "3", "12", ".", "0", "#", "-", " ", " ", "\n", "\n", "|", ",", "\t", ":", "[",
        "]", "a", "b", "马", "+",
    ];
    let mut random = fastrand::Rng::with_seed(1);
    let read = (0..30_000).filter_map(|_| {
        let text: String =
            (0..random.usize(..30)).map(|_| random.choice(pieces).unwrap()).collect();
        Puzzle::parse(&text, None).ok()
    });
    let answers = Vec::from_iter(read.map(|puzzle| puzzle.solve_within(1000)));
    assert!(answers.len() > 100);
}
