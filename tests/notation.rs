//! Sizes, squares and steps as people type them.

mod common;

use common::*;
use knights_tour::{Board, Error, Square};

#[test]
fn sizes_are_read_in_every_usual_spelling() {
    for text in ["8x8", "8X8", "8×8", "8*8", "8", " 8 x 8\r\n", "\u{feff}8x8", "８ｘ８", "08x08"]
    {
        assert_eq!(text.parse(), Ok(board(8, 8)), "{text}");
    }
    assert_eq!("3x1,000,000,000".parse(), Ok(board(3, Board::MAX_SIDE)));
}

#[test]
fn bad_sizes_name_the_broken_rule() {
    for side in ["0", "-3", "2.5", "1e3", "8,8", "+8", "10000000000", "99999999999999999999999"] {
        assert_eq!(format!("8x{side}").parse::<Board>(), Err(Error::BadSide { text: side.into() }));
    }
    for text in ["", "abc", "8x", "x8", "8x8x8"] {
        assert_eq!(text.parse::<Board>(), Err(Error::BadSize { text: text.into() }));
    }
}

#[test]
fn squares_are_read_as_numbers_or_chess_names() {
    for text in ["2,3", "d6", "D6", " 2 , 3 ", "2 3", "(2,3)", "２，３", "（２、３）", "ｄ ６"]
    {
        assert_eq!(board(8, 8).parse_square(text), Ok(Square::new(2, 3)), "{text}");
    }
    for text in ["", "2", "d", "-1,0", "2.5,1", "1,2,3", "6d", "é4"] {
        assert!(matches!(board(8, 8).parse_square(text), Err(Error::BadSquare { .. })), "{text}");
    }
    for text in ["8,0", "i1", "a9", "a0", "0,4294967296", "zzzzzzzzzzzzzzzzzzzz1"] {
        assert!(matches!(board(8, 8).parse_square(text), Err(Error::OffBoard { .. })), "{text}");
    }
}

#[test]
fn chess_names_go_on_past_z_and_read_back() {
    let wide = board(2, Board::MAX_SIDE);
    for (col, name) in
        [(0, "a2"), (25, "z2"), (26, "aa2"), (701, "zz2"), (702, "aaa2"), (999_999_999, "cfdgsxl2")]
    {
        assert_eq!(wide.chess_name(Square::new(0, col)).as_deref(), Some(name));
        assert_eq!(wide.parse_square(name), Ok(Square::new(0, col)));
    }
}

#[test]
fn an_error_quotes_only_a_short_harmless_part_of_the_text() {
    let message = format!("\x1b[2J{}", "9".repeat(1000)).parse::<Board>().unwrap_err().to_string();
    assert!(message.contains("999"), "{message}");
    assert!(message.len() < 150 && !message.contains('\x1b'), "{message}");
}
