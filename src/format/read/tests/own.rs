//! Our own JSON and SVG, and boards with holes.

use super::*;
use crate::board::Shape;

const RING: &str = "1 4 7\n6 # 2\n3 8 5\n";
const RING_JSON: &str = r#"{"format": "knights-tour", "version": 2, "size": [3,3], "closed": true,
  "holes": [[1,1]], "squares": [[0,0],[1,2],[2,0],[0,1],[2,2],[1,0],[0,2],[2,1]]}"#;
const RING_SVG: &str = r##"<svg viewBox="0 0 300 300">
<path id="holes" fill="#123456" d="M100 100h100v100h-100z"/>
<path stroke="#000000" d="m50 50 200 100 -200 100 100 -200 100 200"/>
<path stroke="#000000" d="m250 250 -200 -100 200 -100 -100 200 -100 -200"/></svg>"##;

#[test]
fn holes_are_read_from_a_table_and_from_our_own_formats() {
    for text in [RING, &RING.replace('\n', "\r\n"), RING_JSON, RING_SVG] {
        let report = judged(text);
        assert_eq!((report.outcome, report.holes), (Outcome::Closed, vec![Square::new(1, 1)]));
    }
    assert_eq!(judged(&RING.replace('8', ".")).outcome, Outcome::Partial);
    assert_eq!(refusal(&RING_JSON.replace("[[1,1]]", "[[1,3]]")), Unreadable::BadHoles);
}

#[test]
fn a_tour_round_holes_that_may_be_a_stuck_route_says_so_and_a_size_chooses_that() {
    let (board, outcome) = (Board::part(3, 3), Outcome::Partial);
    let answer_file = format!("a3 c2 a1 b3 c1 a2 c3 b1\n\n{RING}");
    for text in [RING, &answer_file] {
        let other = Remark::OtherReading { outcome, board, base: None };
        assert!(judged(text).remarks.contains(&other), "{text}");
        let report = read(text, sized(board)).unwrap();
        assert_eq!((report.outcome, report.holes), (outcome, vec![]));
    }
    // This route could go on to its `#`, so it did not stop for want of a move.
    assert_eq!(judged("1 4 7 10\n# 9 2 5\n3 6 11 8").remarks, []);
}

#[test]
fn json_may_have_a_comma_after_its_last_item() {
    assert_eq!(judged(&RING_JSON.replace("]]}", "],\n], }")).outcome, Outcome::Closed);
}

#[test]
fn a_given_shape_decides_which_squares_are_holes() {
    let with_hole = |row, col| {
        let shape = Shape::new(Board::part(3, 3), [Square::new(row, col)]).ok();
        Settings { shape, ..Settings::default() }
    };
    let zero = RING.replace('#', "0");
    for text in [RING, RING_JSON, &zero, "a3 c2 a1 b3 c1 a2 c3 b1"] {
        assert_eq!(read(text, with_hole(1, 1)).unwrap().outcome, Outcome::Closed, "{text}");
        let flaw = read(text, with_hole(2, 0)).unwrap().flaw.unwrap();
        assert_eq!((flaw.kind, flaw.step), (FlawKind::OnHole, 3), "{text}");
    }
}

#[test]
fn our_json_and_svg_are_refused_wherever_they_are_cut() {
    for format in [Format::Json, Format::Svg] {
        let text = written(&tour(5, 6, Square::default()), format);
        for end in 40..text.trim_end().len() {
            assert!(matches!(refusal(&text[..end]), Unreadable::Damaged { .. }), "{end}");
        }
    }
}

#[test]
fn json_with_a_square_that_is_no_pair_is_refused() {
    for wrong in ["[2]", "[2,0,1]", "[2.5,0]", "null", "[2],[0]"] {
        let why = refusal(&RING_JSON.replace("[2,0]", wrong));
        assert!(matches!(why, Unreadable::Damaged { place: Place { line: 2, .. } }), "{wrong}");
    }
}

#[test]
fn a_newer_version_is_named() {
    let newer = RING_JSON.replace("\"version\": 2", "\"version\": 3");
    assert_eq!(refusal(&newer), Unreadable::NewerVersion { version: 3 });
}

#[test]
fn a_hash_is_an_unvisited_square_in_a_table_that_is_not_like_ours() {
    for text in [
        "0 3 6\n5 # 1\n2 7 4",
        "|1|4|7|\n|6|#|2|\n|3|8|5|",
        "[[1,4,7],[6,'#',2],[3,8,5]]",
        "3 1 4 7\n2 6 # 2\n1 3 8 5",
    ] {
        let report = judged(text);
        assert_eq!((report.outcome, report.holes), (Outcome::Partial, vec![]), "{text}");
    }
}
