//! Whole printouts with known verdicts, and what the report says beside the verdict.

use super::*;
use std::fs::read_to_string;

#[test]
fn every_sample_printout_gets_its_verdict() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/printed");
    let index = read_to_string(format!("{folder}/index.tsv")).unwrap();
    assert!(index.lines().count() > 15);
    for line in index.lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let report = judged(&read_to_string(format!("{folder}/{}", fields[0])).unwrap());
        let outcome = format!("{:?}", report.outcome).to_lowercase();
        assert_eq!([report.board.to_string(), outcome], fields[1..3], "{line}");
    }
}

#[test]
fn the_report_points_at_what_was_read_and_at_the_flaw() {
    for (text, tour, flaw) in [
        ("起点：（0，0）→（1，2）→（1，3）\n完", "（0，0）→（1，2）→（1，3）", "（1，3）"),
        ("N = 3\n12 9 6 3\n1 4 11 8\n10 7 2 50\nDone", "12 9 6 3\n1 4 11 8\n10 7 2 50", "50"),
        ("♞ a1 b3 b6.", "a1 b3 b6", "b6"),
    ] {
        let report = judged(text);
        assert_eq!(report.spans.iter().map(|&span| piece(text, span)).collect::<Vec<_>>(), [tour]);
        assert_eq!(piece(text, report.flaw.unwrap().span.unwrap()), flaw);
    }
}

#[test]
fn a_number_is_quoted_as_the_text_has_it() {
    let flaw = judged("12 9 6 3\n1 4 11 8\n10 7 2 4294967295").flaw.unwrap();
    assert_eq!(flaw.other_step, "4294967295");
    let list = written(&tour(6, 6, Square::default()), Format::Pairs);
    let flaw = judged(&list.replace("(3,3)", "(4294967295,3)")).flaw.unwrap();
    assert_eq!((flaw.kind, &*flaw.square), (FlawKind::OffBoard, "(4294967295,3)"));
}

#[test]
fn a_list_and_a_table_agree_whichever_way_their_axes_run() {
    let tour = tour(5, 6, Square::new(1, 2));
    let (board, table) = (tour.board(), written(&tour, Format::Table));
    let swapped = listed(board, &squares(&tour), ["", "({c},{r})", " ", "\n"]);
    let report = judged(&(swapped + &table));
    assert_eq!((report.outcome, report.remarks), (Outcome::Closed, vec![Remark::AxesSwapped]));
    assert_eq!((report.board, report.spans.len()), (board, 2));

    let upside_down: Vec<_> = table.lines().rev().collect();
    let report = judged(&(upside_down.join("\n") + "\n" + &written(&tour, Format::Algebraic)));
    assert_eq!((report.outcome, report.remarks), (Outcome::Closed, vec![Remark::RowsFromBottom]));
}

#[test]
fn a_skipped_move_number_and_a_contradicted_size_are_mentioned() {
    let tour = tour(6, 6, Square::default());
    for item in ["Step {n}: ({r},{c})", "{n}. {a}", "{r} {c} {n}"] {
        let text = listed(tour.board(), &squares(&tour), ["", item, "\n", ""]);
        assert_eq!(judged(&text).remarks, [], "{item}");
        let skip = Remark::MoveNumberSkips { line: 20, found: "21".into(), expected: 20 };
        assert_eq!(judged(&text.replace("20", "21")).remarks, [skip], "{item}");
    }
    let report = judged(&format!("A tour of 8x8\n{}", written(&tour, Format::Table)));
    assert_eq!(report.remarks, [Remark::SizeContradicted { stated: Board::part(8, 8) }]);
}

#[test]
fn the_report_says_whether_a_given_size_decided_the_verdict() {
    let text = written(&tour(6, 6, Square::default()), Format::Pairs);
    let decided = |side| read(&text, sized(Board::part(side, side))).unwrap().size_decided;
    assert_eq!((decided(6), decided(8), judged(&text).size_decided), (false, true, false));
}

#[test]
fn a_whole_tour_has_no_other_reading() {
    assert_eq!(judged("[[0,3,6,9],[7,10,1,4],[2,5,8,11]]").remarks, []);
}

#[test]
fn an_answer_file_whose_list_stops_early_is_invalid() {
    let tour = tour(6, 6, Square::default());
    let list = listed(tour.board(), &squares(&tour)[..10], LISTS[0]);
    let text = format!("{list}\n\n{}", written(&tour, Format::Plain));
    assert_eq!(judged(&text).flaw.unwrap().kind, FlawKind::HalvesDiffer);
    assert_reads_as(&format!("The first moves: {text}"), &tour);
}

#[test]
fn squares_that_are_printed_in_turn_with_their_steps_are_no_route() {
    let tour = tour(6, 6, Square::default());
    let line =
        |at: Square| format!("a[{}][{}] = {}\n", at.row(), at.col(), tour.step_of(at).unwrap());
    let text: String = tour.board().squares().map(line).collect();
    assert!(matches!(refusal(&text), Unreadable::FewMoves { .. }));
}

#[test]
fn the_mark_is_on_the_number_that_was_mistyped() {
    let tour = tour(6, 6, Square::new(2, 2));
    let table = written(&tour, Format::Table);
    for (right, wrong) in (10..36).flat_map(|right| [1, 0, 9, 99].map(|wrong| (right, wrong))) {
        let at = table.find(&right.to_string()).unwrap() as u32;
        let text = table.replace(&right.to_string(), &format!("{wrong:2}"));
        let settings = Settings { base: Some(1), ..Settings::default() };
        let flaw = read(&text, settings).unwrap().flaw.unwrap();
        assert_eq!(flaw.span.map(|span| span.end), Some(at + 2), "{text}");
    }
    let touching = laid_out(&cells(&tour, |step| format!("{step:2}")), ["", "{}", "", "\n", ""]);
    let text = touching.replacen(&touching[..2], "99", 1);
    assert_eq!(piece(&text, judged(&text).flaw.unwrap().span.unwrap()), "99");
}

#[test]
fn a_start_that_is_printed_twice_is_mentioned() {
    let tour = tour(6, 6, Square::default());
    let list = listed(tour.board(), &squares(&tour), ["", "{r} {c}", "\n", "\n"]);
    let twice = |line, last| [Remark::StartTwice { line, square: "(0,0)".into(), last }];
    assert_eq!(judged(&format!("0 0\n{list}")).remarks, twice(2, false));
    assert_eq!(judged(&format!("{list}0 0\n")).remarks, twice(37, true));
    assert_eq!(judged(&format!("Start: 0 0\n{list}")).remarks, []);
}
