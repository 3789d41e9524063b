use super::*;
use crate::board::Board;
use crate::testing::{config, small_requests, tours_beginning_with, walk};
use proptest::prelude::*;
use proptest::{collection::vec, sample::Index};

fn on(rows: u32, cols: u32) -> Request {
    Request::on(Board::part(rows, cols)).goal(Goal::Any).build().unwrap()
}

fn hint(request: &Request, game: &[Square]) -> Hint {
    Game::new(request.clone(), game.to_vec()).unwrap().hint()
}

proptest! {
    #![proptest_config(config(2000))]

    #[test]
    fn hints_on_small_boards_agree_with_exhaustive_search(
        request in small_requests(),
        picks in vec(any::<Index>(), 0..16),
    ) {
        let request = Request { goal: Goal::Any, ..request };
        let game = walk(&request.shape, request.start(), &picks);
        let tours = |steps| tours_beginning_with(&request, &game[..steps]);
        let closes = |tour: &Vec<_>| request.shape.check(tour) == Verdict::Closed;
        match hint(&request, &game) {
            Hint::Tour(tour) => {
                prop_assert!(tours(game.len()).contains(&tour));
                prop_assert_eq!(closes(&tour), tours(game.len()).iter().any(closes));
            }
            Hint::Lost { back_to } => {
                prop_assert!(back_to == 0 || !tours(back_to).is_empty());
                prop_assert!(tours(back_to + 1).is_empty());
            }
            Hint::Undecided => prop_assert!(false, "undecided"),
        }
    }
}

proptest! {
    #![proptest_config(config(90))]

    #[test]
    fn random_games_on_large_boards_are_decided(
        side in prop_oneof![Just(8), Just(13), Just(MAX_SIDE)],
        picks in vec(any::<Index>(), 0..100),
    ) {
        let request = on(side, side);
        let mut game = walk(&request.shape, request.start(), &picks);
        if let Hint::Lost { back_to } = hint(&request, &game) {
            prop_assert_eq!(hint(&request, &game[..=back_to]), Hint::Lost { back_to });
            game.truncate(back_to);
        }
        let Hint::Tour(tour) = hint(&request, &game) else { panic!("no tour from {game:?}") };
        prop_assert!(tour.starts_with(&game));
        prop_assert!(matches!(request.shape.check(&tour), Verdict::Closed | Verdict::Open));
    }
}

#[test]
fn a_game_that_follows_the_boards_own_tour_keeps_it_as_its_hint() {
    let request = on(8, 8);
    let own = request.solve().into_tour().unwrap().squares(1, 64).unwrap();
    for steps in 1..=64 {
        assert_eq!(hint(&request, &own[..steps]), Hint::Tour(own.clone()));
    }
}

#[test]
fn a_game_is_a_legal_path() {
    let corner = Square::default();
    assert!(Game::new(on(8, 8), vec![corner, Square::new(0, 3)]).is_err());
    assert!(Game::new(on(8, 8), vec![]).is_err());
    assert!(Game::new(on(31, 8), vec![corner]).is_err());
}

#[test]
fn no_move_leads_to_a_visited_square_a_hole_or_too_soon_to_the_end() {
    let (corner, right, down) = (Square::default(), Square::new(1, 2), Square::new(2, 1));
    let moves = |request, game: &[_]| Game::new(request, game.to_vec()).unwrap().moves();
    assert_eq!(moves(on(8, 8), &[right, corner]), [(down, 5)]);
    let shape = Shape::new(Board::part(8, 8), [right, Square::new(4, 2)]).unwrap();
    assert_eq!(moves(Request::on(shape).build().unwrap(), &[corner]), [(down, 4)]);
    assert_eq!(moves(Request { end: Some(right), ..on(8, 8) }, &[corner]), [(down, 5)]);
}

#[test]
fn a_hint_closes_while_the_game_still_can() {
    let request = on(8, 8);
    let mut backwards = request.solve().into_tour().unwrap().squares(1, 64).unwrap();
    backwards.reverse();
    backwards.rotate_left(20);
    for steps in 1..=64 {
        let Hint::Tour(tour) = hint(&request, &backwards[..steps]) else { panic!("{steps}") };
        assert!(tour.starts_with(&backwards[..steps]));
        assert_eq!(request.shape.check(&tour), Verdict::Closed, "{steps}");
    }
}
