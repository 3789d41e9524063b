//! Tours round holes that are not marked as we mark them.

use super::*;
use crate::board::Shape;
use crate::request::Request;

/// A closed tour of 6×6 without its corners.
fn round_corners() -> Tour {
    let corners = [(0, 0), (0, 5), (5, 0), (5, 5)].map(|(row, col)| Square::new(row, col));
    let shape = Shape::new(Board::part(6, 6), corners).unwrap();
    Request::on(shape).build().unwrap().solve().into_tour().unwrap()
}

fn with_holes(text: &str, marks: &str) -> Report {
    read(text, Settings { holes: Some(marks.into()), ..Settings::default() }).unwrap()
}

#[test]
fn the_reading_with_holes_is_named_and_can_be_chosen() {
    let tour = round_corners();
    let marked = |mark: &str, first: u64, layout: usize| {
        let show = |step: u64| if step == 0 { mark.into() } else { (step + first - 1).to_string() };
        laid_out(&cells(&tour, |step| format!("{:>3}", show(step))), TABLES[layout])
    };
    let mut texts = Vec::from_iter(["--", ".", "", "0", "-1", "x"].map(|it| marked(it, 1, 0)));
    texts.extend([marked("", 1, 2), marked("-", 0, 7), marked("#", 1, 22), marked(".", 1, 26)]);
    // Rows that are short at their ends.
    texts.push(written(&tour, Format::Plain).replace("# \n", "\n").replace('#', "-"));
    texts.extend([Format::Pairs, Format::Algebraic, Format::Plot].map(|it| written(&tour, it)));
    for text in texts {
        let (report, board) = (judged(&text), tour.board());
        let named = Remark::WithHoles { outcome: Outcome::Closed, board, count: 4 };
        assert!(report.outcome == Outcome::Partial && report.remarks.contains(&named), "{text}");
        assert!(!report.remarks.contains(&Remark::JoinMissing), "{text}");
        let report = with_holes(&text, "");
        assert_eq!((report.outcome, report.squares), (Outcome::Closed, squares(&tour)), "{text}");
    }
}

#[test]
fn of_two_marks_only_one_is_taken_for_holes() {
    let show = |step: u64| match step {
        0 => "--".into(),
        30.. => "0".into(),
        _ => step.to_string(),
    };
    let stuck = laid_out(&cells(&round_corners(), show), TABLES[0]);
    assert_eq!(judged(&stuck).remarks, []);
    for (marks, holes) in [("", 4), ("0", 3), ("-0", 7), ("*", 0)] {
        assert_eq!(with_holes(&stuck, marks).holes.len(), holes, "{marks}");
    }
}

#[test]
fn holes_do_not_excuse_a_missing_step_or_make_our_json_whole() {
    let table = written(&round_corners(), Format::Table).replace('#', ".");
    assert_eq!(with_holes(&table.replace("17", " ."), "").outcome, Outcome::Invalid);
    let json = r#"{"format": "knights-tour", "size": [3,3], "squares": [[0,0],[1,2]]}"#;
    assert_eq!(with_holes(json, "").outcome, Outcome::Partial);
}
