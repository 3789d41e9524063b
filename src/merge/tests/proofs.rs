//! Which proof is given, and how it reads.

use super::*;

fn sentence(shape: &Shape, ends: Ends) -> String {
    let result = solve(shape, ends, DEFAULT_BUDGET);
    recount::verify(shape, ends, &result);
    let MergeResult::Proof(proof) = result else { panic!("there is a tour") };
    proof.to_string()
}

fn without(side: u32, holes: &[(u32, u32)]) -> Shape {
    let holes = holes.iter().map(|&(row, col)| Square::new(row, col));
    Shape::new(Board::new(side, side).unwrap(), holes).unwrap()
}

#[test]
fn unbalanced_colours_are_counted_beside_what_the_ends_need() {
    let [light, dark, other_dark] = [0, 1, 3].map(|col| Square::new(0, col));
    for (ends, need) in [
        (Ends::Closed { start: light }, "equally many of each"),
        (Ends::Open { start: dark }, "equally many, or one more dark square"),
        (Ends::Between { start: dark, end: other_dark }, "exactly one more dark square"),
    ] {
        let expected = "the colours do not balance: the board has 13 light squares and 12 dark \
                        squares, and since every move changes colour, this tour needs";
        assert_eq!(sentence(&full(5, 5), ends), format!("{expected} {need}"));
    }
}

#[test]
fn the_smallest_part_is_named() {
    assert_eq!(
        sentence(&full(3, 3), Ends::Open { start: Square::new(0, 0) }),
        "the board falls into parts: no move joins a part of 1 square to the other 8 squares"
    );
}

#[test]
fn a_dead_end_of_either_colour_is_shown_alone() {
    for holes in [[(1, 2), (9, 9)], [(1, 17), (9, 10)]] {
        let shape = without(20, &holes);
        let expected = "1 square needs 2 moves, but its 1 neighbour can give only 1";
        assert_eq!(sentence(&shape, closed(&shape)), expected);
    }
}

#[test]
fn a_free_end_makes_up_for_one_dead_end_of_its_colour() {
    let [light, dark] = [4, 5].map(|col| Ends::Open { start: Square::new(4, col) });
    let one = without(20, &[(1, 2), (9, 9)]);
    assert!(has_tour(&one, dark));
    assert!(sentence(&one, light).ends_with("only 1, and the tour must end on the other colour"));
    let two = without(20, &[(1, 2), (9, 9), (18, 17), (11, 11)]);
    assert_eq!(
        sentence(&two, dark),
        "2 squares need 3 moves, but their 2 neighbours can give only 2"
    );
}

#[test]
fn loops_that_cannot_merge_are_searched() {
    assert_eq!(sentence(&full(4, 6), closed(&full(4, 6))), "every possibility was searched");
}
