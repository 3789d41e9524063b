use super::*;
use super::{adviser::TURN, rotate::Rotations};
use fastrand::Rng;

fn advise(board: Board, game: &[Square]) -> Advice {
    let mut adviser = Adviser::new(Game::new(board, game.to_vec()).unwrap());
    std::iter::repeat_with(|| adviser.think()).flatten().next().unwrap()
}

fn random_game(board: Board, longest: usize, rng: &mut Rng) -> Vec<Square> {
    let mut game = vec![Square::new(rng.u32(..board.rows()), rng.u32(..board.cols()))];
    for _ in 0..rng.usize(..longest) {
        let moves: Vec<_> =
            board.moves_from(game[game.len() - 1]).filter(|to| !game.contains(to)).collect();
        game.extend(rng.choice(moves));
    }
    game
}

fn can_be_completed(board: Board, game: &mut Vec<Square>) -> bool {
    game.len() as u64 == board.area()
        || board.moves_from(game[game.len() - 1]).any(|to| {
            !game.contains(&to) && {
                game.push(to);
                let found = can_be_completed(board, game);
                game.pop();
                found
            }
        })
}

fn assert_completes(board: Board, game: &[Square], tour: &[Square]) {
    assert!(
        tour.starts_with(game) && matches!(check(board, tour), Verdict::Closed | Verdict::Open)
    );
}

#[test]
fn advice_on_small_boards_agrees_with_exhaustive_search() {
    let mut rng = Rng::with_seed(1);
    for board in [(1, 1), (3, 4), (4, 4), (4, 5), (6, 4), (3, 7), (3, 8), (5, 5)]
        .map(|(m, n)| Board::part(m, n))
    {
        for _ in 0..60 {
            let game = random_game(board, 12, &mut rng);
            match advise(board, &game) {
                Advice::Tour(tour) => assert_completes(board, &game, &tour),
                Advice::Lost { back_to } => {
                    assert!(back_to == 0 || can_be_completed(board, &mut game[..back_to].to_vec()));
                    assert!(
                        !can_be_completed(board, &mut game[..=back_to].to_vec()),
                        "{board} {game:?}"
                    );
                }
                Advice::Undecided => panic!("{board} {game:?}"),
            }
        }
    }
}

#[test]
fn no_beginning_of_a_real_tour_is_called_blocked() {
    let mut rng = Rng::with_seed(2);
    for board in [(4, 9), (3, 11), (5, 5), (6, 6), (7, 7), (8, 8)].map(|(m, n)| Board::part(m, n)) {
        for _ in 0..60 {
            if let Some(tour) = Rotations::new(board, &random_game(board, 8, &mut rng)).run(TURN) {
                assert!(
                    (1..=tour.len())
                        .all(|steps| !obstacle::blocks_every_tour(board, &tour[..steps])),
                    "{tour:?}"
                );
            }
        }
    }
}

#[test]
fn random_games_on_large_boards_are_nearly_always_decided() {
    let mut rng = Rng::with_seed(3);
    let mut undecided = 0;
    for (side, longest) in [(8, 40), (12, 50), (MAX_SIDE, 100)] {
        let board = Board::part(side, side);
        for _ in 0..30 {
            let game = random_game(board, longest, &mut rng);
            match advise(board, &game) {
                Advice::Tour(tour) => assert_completes(board, &game, &tour),
                Advice::Lost { back_to } => {
                    assert!(matches!(advise(board, &game[..back_to]), Advice::Tour(_)))
                }
                Advice::Undecided => undecided += 1,
            }
        }
    }
    assert!(undecided <= 3, "{undecided} of 90");
}

#[test]
fn a_game_is_a_legal_path_and_knows_its_moves() {
    let (board, corner) = (Board::part(8, 8), Square::default());
    let game = Game::new(board, vec![Square::new(1, 2), corner]).unwrap();
    assert_eq!(game.moves(), [(Square::new(2, 1), 5)]);
    assert!(Game::new(board, vec![corner, Square::new(0, 3)]).is_err());
    assert!(Game::new(board, vec![]).is_err());
    assert!(Game::new(Board::part(31, 8), vec![corner]).is_err());
}
