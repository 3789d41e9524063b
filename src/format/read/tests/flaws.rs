//! Wrong tours are caught, and the report says where and how they were read.

use super::*;

#[test]
fn any_single_corruption_of_a_table_is_caught() {
    let mut rng = Rng::with_seed(2);
    for tour in samples() {
        let (board, right) = (tour.board(), cells(&tour, |step| step.to_string()));
        for _ in 0..600 {
            let mut wrong = right.clone();
            let mut pick = || (rng.usize(..right.len()), rng.usize(..right[0].len()));
            let (a, b) = (pick(), pick());
            match rng.u32(..5) {
                0 => wrong[a.0][a.1] = rng.u64(1..board.area() + 9).to_string(),
                1 => {
                    (wrong[a.0][a.1], wrong[b.0][b.1]) =
                        (right[b.0][b.1].clone(), right[a.0][a.1].clone())
                }
                2 => drop(wrong[a.0].remove(a.1)),
                3 => wrong[a.0].insert(a.1, right[b.0][b.1].clone()),
                _ => {
                    wrong[a.0][a.1] =
                        rng.choice(["", "-", "1O", "2.5", "99999999999"]).unwrap().into()
                }
            }
            let text = laid_out(&wrong, TABLES[rng.usize(..TABLES.len())]);
            // A swap can make another true tour.
            let is_a_tour = || {
                read(&laid_out(&wrong, TABLES[6]), Settings::default()).is_ok_and(|report| {
                    report.is_whole()
                        && cells(&Tour::from_squares(board, report.squares).unwrap(), |step| {
                            step.to_string()
                        }) == wrong
                })
            };
            assert!(is_caught(&text) || is_a_tour(), "{text}");
        }
    }
}

#[test]
fn any_single_corruption_of_a_list_is_caught() {
    let mut rng = Rng::with_seed(3);
    for tour in samples() {
        let (board, right) = (tour.board(), squares(&tour));
        for _ in 0..600 {
            let mut wrong = right.clone();
            let (i, j) = (rng.usize(..right.len()), rng.usize(..right.len()));
            let anywhere = Square::new(rng.u32(..board.rows() + 2), rng.u32(..board.cols() + 2));
            match rng.u32(..4) {
                0 => wrong[i] = anywhere,
                1 => wrong.swap(i, j),
                2 => drop(wrong.remove(i.max(1))),
                _ => wrong.insert(i.max(1), anywhere),
            }
            let text = listed(board, &wrong, LISTS[rng.usize(..LISTS.len())]);
            assert!(is_caught(&text) || Tour::from_squares(board, wrong).is_ok(), "{text}");
        }
    }
}

#[test]
fn straight_jumps_and_wraps_round_the_edge_are_not_knights_moves() {
    for to in ["(0,3)", "(3,0)", "(0,4)", "(4,0)", "(7,2)", "(1,6)", "(0,6)", "(2,2)"] {
        let report = read(&format!("(1,2) (0,0) {to}"), sized(Board::part(8, 8))).unwrap();
        let flaw = report.flaw.unwrap();
        assert_eq!(
            (flaw.kind, flaw.step, flaw.square.as_str(), report.squares.len()),
            (FlawKind::NotAKnightsMove, 3, to, 2)
        );
    }
}

#[test]
fn the_first_flaw_is_named_in_the_texts_own_numbering() {
    let flaw =
        |text: &str| judged(text).flaw.map(|flaw| (flaw.kind, flaw.step, flaw.square)).unwrap();
    assert_eq!(flaw("11 8 5 2\n0 3 10 7\n9 6 1 1"), (FlawKind::NumberTwice, 1, "(2,2)".into()));
    assert_eq!(flaw("12 9 6 3\n1 4 11 8\n10 7 2 50"), (FlawKind::NumberMissing, 5, "(2,3)".into()));
    assert_eq!(flaw("a1 b3 c5 b3"), (FlawKind::SquareTwice, 4, "b3".into()));
    assert_eq!(flaw("0: (0,0)\n1: (1,2)\n2: (-1,3)"), (FlawKind::OffBoard, 2, "(-1,3)".into()));
    let tour = tour(6, 6, Square::default());
    let mut list = squares(&tour);
    list[20] = Square::new(6, 2);
    assert_eq!(
        flaw(&listed(tour.board(), &list, LISTS[1])),
        (FlawKind::OffBoard, 21, "(7,3)".into())
    );
    let other = written(&self::tour(6, 6, Square::new(1, 1)), Format::Plain);
    assert_eq!(
        flaw(&format!("{}\n{other}", written(&tour, Format::Pairs))),
        (FlawKind::HalvesDiffer, 1, "(0,0)".into())
    );
}

#[test]
fn a_second_reading_with_another_outcome_is_reported_and_can_be_chosen() {
    let tour = tour(5, 5, Square::default());
    let board = tour.board();
    let stuck = laid_out(&cells(&tour, |step| (step % 25).to_string()), TABLES[0]);
    let (report, outcome) = (judged(&stuck), Outcome::Invalid);
    assert_eq!(report.outcome, Outcome::Partial);
    let holes = Remark::WithHoles { outcome: Outcome::Open, board, count: 1 };
    assert_eq!(report.remarks, [Remark::OtherReading { outcome, board, base: Some(0) }, holes]);
    let from_zero = Settings { base: Some(0), ..Settings::default() };
    assert_eq!(read(&stuck, from_zero).unwrap().outcome, outcome);

    let report = judged(&format!("6x6\n{}", written(&tour, Format::Pairs)));
    assert_eq!(report.outcome, Outcome::Partial);
    assert_eq!(
        report.remarks,
        [Remark::OtherReading { outcome: Outcome::Open, board, base: None }]
    );
}

#[test]
fn unreadable_texts_name_the_cause() {
    assert_eq!(refusal(" \n"), Unreadable::NoTourFound);
    assert_eq!(refusal("hello <b>world</b>"), Unreadable::NoTourFound);
    for text in [
        "[[1 4 ... 10]\n [8 11 ... 5]]",
        "[[1 4 7 ... 9 2 10]\n ...\n [8 11 6 ... 3 12 5]]",
        "[[0, 0], [1, 2], [2, 4], ... 61 more items]",
        "a1 b3 c5 d7 … f8 h7",
    ] {
        assert!(matches!(refusal(text), Unreadable::Abridged { .. }), "{text}");
    }
    let table = written(&tour(5, 5, Square::default()), Format::Table);
    let other = written(&tour(5, 5, Square::new(2, 2)), Format::Table);
    for between in ["\n", "Another:\n"] {
        assert_eq!(refusal(&[&*table, &other].join(between)), Unreadable::SeveralTours);
    }
    assert_eq!(refusal("1 2 3 4 5 6 7"), Unreadable::NeedsSize { cells: 7 });
    assert!(matches!(
        refusal("title\n12 9 6 3\n1 4 11\n10 7 2 5"),
        Unreadable::UnevenRow { place: Place { line: 3, .. }, found: 3, expected: 4 }
    ));
    for text in ["(0,0) (999999998,999999999)", "a1 zzz99999999999999"] {
        assert!(matches!(refusal(text), Unreadable::Enormous { .. }), "{text}");
    }
    let noise: String =
        (0..63).map(|i| format!("{} {} {}\n", i * i % 7, i % 5, i * 3 % 4)).collect();
    assert!(matches!(refusal(&noise), Unreadable::FewMoves { .. }));
    assert_eq!(refusal(&"1 4 7".replace("", "\0")), Unreadable::NotUtf8);
    assert_eq!(refusal("\u{fffd}\u{fffd} \u{fffd}\u{fffd}"), Unreadable::NotUtf8);
}

#[test]
fn mangled_texts_never_panic_and_a_whole_verdict_is_always_true() {
    let mut rng = Rng::with_seed(4);
    let tour = tour(3, 4, Square::default());
    let mut seeds: Vec<_> = TABLES
        .iter()
        .map(|layout| laid_out(&cells(&tour, |step| step.to_string()), *layout))
        .collect();
    seeds.extend(LISTS.iter().map(|layout| listed(tour.board(), &squares(&tour), *layout)));
    seeds.extend(Format::ALL.iter().map(|&format| written(&tour, format)));
    for _ in 0..40_000 {
        let mut text: Vec<_> = seeds[rng.usize(..seeds.len())].chars().collect();
        for _ in 0..rng.u32(1..5) {
            let donor: Vec<_> = seeds[rng.usize(..seeds.len())].chars().collect();
            let (at, from) = (rng.usize(..=text.len()), rng.usize(..donor.len()));
            text.splice(
                at..text.len().min(at + rng.usize(..20)),
                donor[from..].iter().copied().take(rng.usize(..12)),
            );
        }
        if let Ok(report) = read(&text.iter().collect::<String>(), Settings::default()) {
            assert_eq!(
                report.is_whole(),
                report.flaw.is_none() && Tour::from_squares(report.board, report.squares).is_ok()
            );
        }
    }
}

#[test]
fn stray_text_is_quoted_with_its_line() {
    for (text, expected) in [
        ("12 9 6 3\n1 four 11 8\n10 7 2 5", (2, "four")),
        ("\u{feff}路线\r\n12，9，6，3\r1，4，1l，8\r\n10，7，2，5", (3, "1l")),
        ("a1 b3 c5 oops d7 f8 h7", (1, "oops")),
        ("(0,0) (1,2)\n(2,4) 77 (3,6)", (2, "77")),
        ("[[12, 9, 6, 3],\n [1, 4, l1, 8],\n [10, 7, 2, 5]]", (2, "l1")),
    ] {
        let Err(Unreadable::StrayText { place: Place { line, text, .. } }) =
            read(text, Settings::default())
        else {
            panic!("no stray text in {text}");
        };
        assert_eq!((line, &*text), expected);
    }
}

#[test]
fn dots_in_a_title_do_not_hide_the_verdict() {
    let table = written(&tour(8, 8, Square::default()), Format::Table).replace("57", "75");
    let flaw = judged(&format!("[INFO] solving ... \n{table}")).flaw.unwrap();
    assert_eq!((flaw.kind, flaw.step), (FlawKind::NumberMissing, 57));
    let separated = judged("1. (0, 0) ... 2. (1, 2) ... 3. (2, 4) ... 4. (2, 5) ... 5. (4, 6)");
    assert_eq!(separated.outcome, Outcome::Invalid);
}

#[test]
fn a_tour_that_stops_short_is_not_completed_by_what_is_said_after_it() {
    let tour = tour(6, 6, Square::default());
    let squares = squares(&tour);
    for layout in [LISTS[0], LISTS[15], LISTS[21]] {
        let text = |squares: &[Square]| listed(tour.board(), squares, layout);
        let item = if layout == LISTS[15] { LISTS[1] } else { layout };
        for (reached, remark) in [
            (35, "\nStuck! Unvisited: "),
            (35, " failed to reach "),
            (35, "\nCould not finish: "),
            (35, " last unvisited "),
            (33, "\nUnvisited: "),
            (35, "\n未访问："),
        ] {
            let rest = listed(tour.board(), &squares[reached..], item);
            let text = format!("{}{remark}{rest}", text(&squares[..reached]));
            assert!(is_caught(&text), "{text}");
        }
        let last = listed(tour.board(), &squares[35..], item);
        let one_a_line = listed(tour.board(), &squares, ["", item[1], "\n", " was not reached"]);
        assert!(matches!(
            judged(&one_a_line).remarks[..],
            [Remark::SquareLeftOut { line: 36, .. }, Remark::WithHoles { count: 1, .. }]
        ));
        for ending in ["\n终点：", "\nThe last square is ", " and finally "] {
            assert_reads_as(&format!("{}{ending}{last}", text(&squares[..35])), &tour);
        }
    }
}

#[test]
fn nothing_in_the_midst_of_a_tour_is_dropped_without_a_word() {
    let tour = tour(6, 6, Square::default());
    let inserted = |text: &str, extra: &str| {
        let (head, rest) = text.split_at(text.match_indices('\n').nth(2).unwrap().0 + 1);
        format!("{head}{extra}{rest}")
    };
    let list = written(&tour, Format::Pairs);
    for extra in
        ["c3 z9 ", "(NaN,NaN) ", "(?,?) ", "1 ", "(1.5,2.5) ", "a b c ", "oops (9,9) (0,0): "]
    {
        assert!(is_caught(&inserted(&list, extra)), "{extra}");
    }
    let table = laid_out(&cells(&tour, |step| step.to_string()), TABLES[7]);
    for extra in ["99 98 97 96 95 94\n", "77 oops\n", "[7]\n", "[7, foo, bar, 9, 3, 2]\n"] {
        assert!(is_caught(&inserted(&table, extra)), "{extra}");
    }
    let mut ragged = cells(&tour, |step| step.to_string());
    let moved = ragged[1].pop().unwrap();
    ragged[2].insert(0, moved);
    assert!(is_caught(&laid_out(&ragged, TABLES[0])));
    let json = written(&tour, Format::Json);
    assert_eq!(refusal(&json.repeat(2)), Unreadable::SeveralTours);
    assert_eq!(each_judged(&json.repeat(2), &Settings::default()).len(), 2);
    for second in [&json[..json.len() / 2], &json.replace("[3,3]", "[3,4]")] {
        assert!(is_caught(&format!("{json}{second}")), "{second}");
    }
}

#[test]
fn a_missing_number_names_the_one_in_its_place() {
    let culprit = |text: &str| {
        let flaw = judged(text).flaw.unwrap();
        (flaw.step, flaw.other_step, flaw.square, flaw.other_square)
    };
    assert_eq!(
        culprit("12 9 6 3\n1 4 11 8\n10 7 2 50"),
        (5, "50".into(), "(2,3)".into(), "".into())
    );
    assert_eq!(
        culprit("11 8 5 2\n0 3 10 7\n9 6 1 8"),
        (4, "8".into(), "(0,1)".into(), "(2,3)".into())
    );
}

#[test]
fn a_wrong_row_or_column_at_the_edge_of_a_table_is_not_taken_for_labels() {
    let right = cells(&tour(5, 5, Square::default()), |step| step.to_string());
    for extra in [["32767", "0", "4199", "0", "1"], ["12", "23", "18", "7", "0"]] {
        let extra = extra.map(String::from);
        let taller = [&right[..], &[extra.to_vec()]].concat();
        let wider = right.iter().zip(extra).map(|(row, cell)| [&row[..], &[cell]].concat());
        for (wrong, size) in [(taller, "6x5"), (wider.collect(), "5x6")] {
            for layout in [0, 2, 7, 22].map(|layout| TABLES[layout]) {
                let report = judged(&laid_out(&wrong, layout));
                assert_eq!((report.outcome, &*report.board.to_string()), (Outcome::Invalid, size));
            }
        }
    }
    // A search that never takes its numbers back leaves trails that count like labels.
    let stale = "16 13 6 1 8\n15 14 3 10 5\n14 15 12 7 2\n13 14 9 4 11\n16 15 14 13 8";
    assert_eq!(judged(stale).board, Board::part(5, 5));
}

#[test]
fn a_wrong_step_at_either_end_of_a_bare_list_is_not_passed_over() {
    let tour = tour(5, 5, Square::default());
    let list = listed(tour.board(), &squares(&tour), ["", "{r} {c}", "\n", "\n"]);
    for wrong in ["-1 -1\n", "-1 2\n", "-858993460 -858993460\n"] {
        for text in [format!("{list}{wrong}"), format!("{wrong}{list}")] {
            assert_eq!(judged(&text).outcome, Outcome::Invalid, "{text}");
        }
    }
    assert_eq!(judged("a1 b3 c5 and finally d6").outcome, Outcome::Invalid);
}

#[test]
fn a_right_half_does_not_hide_a_wrong_one_however_wrong() {
    let tour = tour(5, 5, Square::default());
    let [list, table] = [Format::Pairs, Format::Table].map(|format| written(&tour, format));
    let begun = laid_out(&cells(&tour, |step| u8::from(step == 1).to_string()), TABLES[0]);
    let first_moves = listed(tour.board(), &squares(&tour)[..3], LISTS[0]);
    for (list, table) in [(&"(0,0) ".repeat(25), &table), (&first_moves, &table), (&list, &begun)] {
        assert_eq!(judged(&format!("{list}\n\n{table}")).outcome, Outcome::Invalid, "{list}");
    }
    let stuck = written(&self::tour(5, 5, Square::new(2, 2)), Format::Table).replace("25", " 0");
    assert_eq!(refusal(&format!("{table}\n{stuck}")), Unreadable::SeveralTours);
}
