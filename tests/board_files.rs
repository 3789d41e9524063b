//! Board files as people type and save them.

use knights_tour::{BoardFile, Error, Square};

const CLEAN: &str = "#S..#\n..#..\n...E#\n";

fn read(text: &str, holes: Option<&str>) -> Result<String, Error> {
    BoardFile::parse(text, holes).map(|file| file.to_string())
}

#[test]
fn marks_become_squares_holes_and_ends() {
    let file = BoardFile::parse(CLEAN, None).unwrap();
    let holes = [(0, 0), (0, 4), (1, 2), (2, 4)].map(|(row, col)| Square::new(row, col));
    assert!(file.shape.holes().eq(holes));
    assert_eq!((file.shape.board().to_string(), file.shape.length()), ("3x5".into(), 11));
    assert_eq!((file.start, file.end), (Some(Square::new(0, 1)), Some(Square::new(2, 3))));
}

#[test]
fn every_usual_spelling_is_the_same_board() {
    for text in [
        CLEAN,
        "\u{feff}#S..#\r\n..#..\r\n...E#",
        "#S..#\r..#..\r...E#\r",
        "#S..#\r\r\n..#..\r\r\n...E#\r\r\n",
        "\n  \n    #S..#  \n    ..#..\t\n    ...E#\n\n",
        "\t#S..#\n\t..#..\n\t...E#\n",
        " Sxx\nxx xx\nxxxE\n",
        "# S 0 0 #\n0 0 # 0 0\n0 0 0 E #\n",
        "  S . .\n. .   . .\n. . . E\n",
        "   S  .  .\n.  .     .  .\n.  .  .  E\n",
        "#\tS\t.\t.\t#\n.\t.\t#\t.\t.\n.\t.\t.\tE\t#\n",
        "\tS\tx\tx\t\nx\tx\t\tx\tx\nx\tx\tx\tE\t\n",
        ",,,,,,\n,,S,1,1,,\n,1,1,,1,1,\n,1,1,1,E,,\n,,,,,,\n",
        "\"#\";\"S\";\".\";\".\";\"\"\n.; .; #; .; .\n.;.;.;E\n",
        "＃Ｓ．．＃\n．．＃．．\n．．．Ｅ＃\n",
        "　Ｓ口口\n口口　口口\n口口口Ｅ\n",
        "#S⬜\u{fe0f}⬜#\n⬜⬜#⬜⬜\n⬜⬜⬜E#\n",
        "#\u{a0}S\u{a0}. . #\n. . # . .\n. . . E #\n",
    ] {
        assert_eq!(read(text, None).as_deref(), Ok(CLEAN), "{text:?}");
    }
}

#[test]
fn two_other_marks_are_refused_until_the_holes_are_named() {
    let text = ".Sxx.\nxx.xx\nxxxE#\n";
    let doubt = Err(Error::UnclearMarks { marks: ".x".into() });
    assert_eq!([read(text, None), read(text, Some("o"))], [doubt.clone(), doubt]);
    assert_eq!(read(text, Some(".")).as_deref(), Ok(CLEAN));
    assert_eq!(read(",S01,\n00-00\n000E,\n", Some(",-")).as_deref(), Ok(CLEAN));
}

#[test]
fn a_picture_in_hashes_is_squares_only_if_the_holes_are_named() {
    let text = " S##\n## ##\n###E\n";
    assert_eq!(
        [read(text, None), read("##\n##", None)],
        [Err(Error::OnlyHoles), Err(Error::OnlyHoles)]
    );
    assert_eq!(read(text, Some(" ")).as_deref(), Ok(CLEAN));
    assert_eq!(read(".S##.\n##.##\n###E.\n", Some(".")).as_deref(), Ok(CLEAN));
    assert_eq!(read("S##\n##E\n", None).as_deref(), Ok("S##\n##E\n"));
}

#[test]
fn a_title_is_never_taken_for_a_row() {
    for title in ["My board", "# a remark", "棋盘", "3x5", "5 5", "A,B,C"] {
        for holes in [None, Some("#")] {
            let refusal = Error::NotARow { line: 2, text: title.into() };
            assert_eq!(read(&format!("\n{title}\n{CLEAN}"), holes), Err(refusal));
        }
    }
}

#[test]
fn what_is_in_doubt_is_refused_with_its_line() {
    for (text, refusal) in [
        ("\nS..\n..S", Error::SecondEnd { mark: 'S', line: 3 }),
        ("E.E", Error::SecondEnd { mark: 'E', line: 1 }),
        ("...\n\n...", Error::EmptyRow { line: 2 }),
        (".,.,.\n.,..,.", Error::LongField { line: 2, text: "..".into() }),
        (". . . .\n. .  . .\n. . . .", Error::UnevenSpacing { line: 2 }),
        (". . . .\n. . . .\n. .. .", Error::UnevenSpacing { line: 3 }),
        ("口口口口\n口  口口", Error::UnevenSpacing { line: 2 }),
        (".\0.\0", Error::NotText),
        (" \n\n", Error::NoSquares),
    ] {
        assert_eq!(read(text, None), Err(refusal), "{text:?}");
    }
}

#[test]
fn a_side_may_be_1000_and_no_more() {
    let length = |text: String| BoardFile::parse(&text, None).map(|file| file.shape.length());
    assert_eq!(length((". ".repeat(1000) + "\n").repeat(1000)), Ok(1_000_000));
    for text in [".".repeat(1001), ".\n".repeat(1001), format!("...{}.", " ".repeat(997))] {
        assert!(matches!(length(text), Err(Error::TooLargeToDraw { limit: 1000, .. })));
    }
}

#[test]
fn small_letters_are_the_ends_unless_the_squares_are_drawn_in_them() {
    for text in ["#s..#\n..#..\n...e#\n", "#sxx#\nxx#xx\nxxxE#\n", "#Sss#\nss#ss\nssse#\n"] {
        assert_eq!(read(text, None).as_deref(), Ok(CLEAN), "{text}");
    }
    assert_eq!(read("S..\n..s", None), Err(Error::SecondEnd { mark: 'S', line: 2 }));
}

#[test]
fn a_lone_mark_among_many_is_a_square_and_is_named() {
    for text in [" 000\n0010\n", " ###\n##1#\n"] {
        let file = BoardFile::parse(text, Some(" ")).unwrap();
        assert_eq!((file.shape.length(), file.lone_marks), (7, vec![('1', Square::new(1, 2))]));
    }
    assert_eq!(BoardFile::parse(CLEAN, None).unwrap().lone_marks, []);
}
