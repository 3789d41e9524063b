use super::*;
use crate::testing::{config, small_requests, tours_beginning_with};
use proptest::{prop_assert, prop_assert_eq, proptest};

#[test]
fn effort_adds_up_to_the_placements() {
    for strategy in [Strategy::Backtrack, Strategy::Warnsdorff] {
        let mut search =
            Search::new(strategy, Board::part(5, 7), Square::new(0, 1), Goal::Any).unwrap();
        search.run(5000);
        assert_eq!(search.effort().iter().sum::<u64>(), 5000);
    }
}

#[test]
fn the_first_candidate_is_the_next_placement() {
    for (strategy, count) in [(Strategy::Backtrack, None), (Strategy::Warnsdorff, Some(3))] {
        let mut search =
            Search::new(strategy, Board::part(8, 8), Square::new(1, 1), Goal::Any).unwrap();
        let (first, onward) = search.candidates()[0];
        search.step();
        assert_eq!((search.path()[1], onward), (first, count));
    }
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn both_searches_find_exactly_the_tours_of_any_shape_and_end(request in small_requests()) {
        let expected = tours_beginning_with(&request, &[request.start]);
        for method in [Method::Backtrack, Method::Warnsdorff] {
            let mut search = Search::of(&Request { method, ..request.clone() }).unwrap();
            let mut found = Vec::new();
            while let Progress::Found(tour) = search.run(u64::MAX) {
                found.push(tour.squares(1, u64::MAX).unwrap());
            }
            found.sort();
            prop_assert_eq!(&found, &expected, "{:?}", method);
        }
    }

    #[test]
    fn every_method_answers_as_exhaustive_search_does(request in small_requests()) {
        let expected = tours_beginning_with(&request, &[request.start]);
        for method in [Method::Merge, Method::Backtrack, Method::Warnsdorff] {
            match (Request { method, ..request.clone() }).solve() {
                crate::Answer::Tour(tour) => {
                    prop_assert!(expected.contains(&tour.squares(1, u64::MAX).unwrap()));
                    let closes = |tour: &Vec<_>| request.shape.check(tour) == crate::Verdict::Closed;
                    if method == Method::Merge && request.end.is_none() {
                        prop_assert_eq!(tour.is_closed(), expected.iter().any(closes));
                    }
                }
                crate::Answer::GaveUp => prop_assert!(false, "{method:?} gave up"),
                _ => prop_assert!(expected.is_empty(), "{method:?} found none"),
            }
        }
    }
}
