//! A size that is typed at a prompt decides the board of a list.

use super::*;

fn list() -> String {
    written(&tour(6, 6, Square::default()), Format::Pairs)
}

#[test]
fn a_size_at_a_prompt_decides_and_the_lists_own_is_named() {
    let other =
        Remark::OtherReading { outcome: Outcome::Closed, board: Board::part(6, 6), base: None };
    for (prompts, size) in [
        ("Rows: 5\nColumns: 7\nStart row: 3\nStart column: 4\n", "5x7"),
        ("Enter board size (5-20): 5\n\nSolution:\n\n", "5x5"),
        ("Enter size 5-20: 4\nToo small.\nEnter size 5-20: 5\n", "5x5"),
        ("Enter rows and columns: 5 7\n", "5x7"),
        ("Width? 5\nHeight? 7\n", "7x5"),
        ("Up to 20x20.\nN = 5\n", "5x5"),
        ("m=5, n=7\n", "5x7"),
        ("请输入行数：\n5\n请输入列数：\n７\n请输入起点：\n0 0\n", "5x7"),
        ("\x1b[1m请输入棋盘大小\x1b[0m（5-20）：5\n", "5x5"),
    ] {
        let report = judged(&(prompts.to_owned() + &list()));
        assert_eq!(report.board.to_string(), size, "{prompts}");
        assert_eq!(report.flaw.unwrap().kind, FlawKind::OffBoard);
        assert!(report.remarks.contains(&other), "{prompts}");
    }
}

#[test]
fn a_start_a_limit_or_a_count_at_a_prompt_is_no_size() {
    for prompts in [
        "Row: 3\nColumn: 4\n",
        "请输入起始位置的行数和列数：3 4\n",
        "Max size: 20\n",
        "n >= 5\n",
        "Size: 36\n",
        "Number of solutions n = 304\n",
        "Board 3:\n",
    ] {
        assert_eq!(judged(&(prompts.to_owned() + &list())).outcome, Outcome::Closed, "{prompts}");
    }
}

#[test]
fn a_prompt_holds_for_every_list_below_it_and_a_title_for_the_next() {
    let small = written(&tour(5, 5, Square::default()), Format::Pairs);
    for (head, second) in [("Size: 5", Outcome::Invalid), ("On 5x5", Outcome::Closed)] {
        let all = each_judged(&format!("{head}\n\n{small}\n{}", list()), &Settings::default());
        let outcomes = Vec::from_iter(all.into_iter().map(|it| it.unwrap().outcome));
        assert_eq!(outcomes, [Outcome::Open, second], "{head}");
    }
}
