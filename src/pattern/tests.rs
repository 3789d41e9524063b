use super::cost::{Cost, UNIT};
use super::*;
use crate::board::Board;
use crate::request::{Goal, Pattern, Symmetry};

fn comb(request: crate::request::RequestBuilder) -> (Request, Comb) {
    let request = request.build().unwrap();
    let first = request.solve_uncombed(|_| {}).into_tour().unwrap();
    let comb = Comb::new(&request, &first).unwrap();
    (request, comb)
}

fn requests(pattern: &Pattern) -> Vec<crate::request::RequestBuilder> {
    let on = |rows, cols| Request::on(Board::part(rows, cols)).pattern(pattern.clone());
    let ring = Shape::new(Board::part(11, 11), [Square::new(5, 5)]).unwrap();
    vec![
        on(12, 14),
        on(9, 9).goal(Goal::Any),
        on(8, 8).end(Square::new(7, 0)),
        on(12, 12).symmetry(Symmetry::Half),
        on(14, 14).symmetry(Symmetry::Quarter),
        Request::on(ring).pattern(pattern.clone()),
    ]
}

#[test]
fn the_cost_that_is_kept_up_agrees_with_the_facts_and_never_rises() {
    for pattern in [Pattern::Straight, Pattern::Untangled] {
        for request in requests(&pattern) {
            let (request, mut comb) = comb(request);
            let mut before = i32::MAX;
            for rounds in [0, 3, 20, 40] {
                comb.run(rounds);
                let facts = comb.tour().facts().unwrap();
                let count =
                    if pattern == Pattern::Straight { facts.turns } else { facts.crossings };
                assert_eq!(comb.best.1, UNIT * count as i32, "{request:?}");
                assert!(comb.best.1 <= before);
                before = comb.best.1;
            }
            let kept_up = comb.worm.cost.total;
            assert_eq!(
                Cost::new(&pattern, request.shape.board(), &mut comb.worm.grid).total,
                kept_up
            );
        }
    }
}

#[test]
fn the_census_counts_as_many_loops_as_a_fresh_trace() {
    for request in requests(&Pattern::Straight) {
        let (_, Comb { mut worm, mut census, .. }) = comb(request);
        let (chances, mut changes) = (Chances::at(700), 0);
        census.trace(&mut worm.grid);
        for at in Vec::from_iter(worm.grid.squares()).repeat(8) {
            if worm.crawl(at, &chances) {
                worm.trail.iter().for_each(|&(at, _)| census.mark_with_copies(&worm.grid, at));
                assert_eq!(census.count(&worm.grid), Census::default().trace(&mut worm.grid));
                changes += 1;
            }
            if changes % 5 == 4 {
                census.trace(&mut worm.grid);
            }
        }
        assert!(changes > 20, "{changes}");
    }
}

#[test]
fn looking_at_the_tour_on_the_way_does_not_change_where_combing_ends() {
    let request = || Request::on(Board::part(8, 8)).pattern(Pattern::Untangled);
    let (_, mut watched) = comb(request());
    for rounds in 0..ROUNDS {
        watched.run(rounds);
        watched.tour();
    }
    assert_eq!(watched.finish().squares(1, 64), comb(request()).1.finish().squares(1, 64));
}
