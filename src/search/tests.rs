use super::*;
use crate::testing::{config, small_requests, tours_beginning_with};
use proptest::{prop_assert, prop_assert_eq, proptest};

/// The request for Warnsdorff's rule, and for backtracking with and without each cure.
pub(crate) fn every_search(request: &Request) -> Vec<Request> {
    let mut all = vec![Request { method: Method::Warnsdorff, ..request.clone() }];
    for order in ["12345678", "78651234"].map(|text| text.parse().unwrap()) {
        let plain = Request { method: Method::Backtrack, order, ..request.clone() };
        all.extend([Request { prune: true, ..plain.clone() }, plain]);
    }
    all
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn every_search_finds_exactly_the_tours_of_any_shape_and_end(request in small_requests()) {
        let expected = tours_beginning_with(&request, &[request.start()]);
        for request in every_search(&request) {
            let mut search = Search::of(&request).unwrap();
            let mut found = Vec::new();
            while let Progress::Found(tour) = search.run(u64::MAX) {
                found.push(tour.squares(1, u64::MAX).unwrap());
            }
            found.sort();
            prop_assert_eq!(&found, &expected, "{:?}", request);
        }
    }

    #[test]
    fn every_method_answers_as_exhaustive_search_does(request in small_requests()) {
        let expected = tours_beginning_with(&request, &[request.start()]);
        for method in [Method::Merge, Method::Backtrack, Method::Warnsdorff] {
            match (Request { method, ..request.clone() }).solve() {
                crate::solve::Answer::Tour(tour) => {
                    prop_assert!(expected.contains(&tour.squares(1, u64::MAX).unwrap()));
                    let closes = |tour: &Vec<_>| request.shape.check(tour) == crate::tour::Verdict::Closed;
                    if method == Method::Merge && request.end.is_none() {
                        prop_assert_eq!(tour.is_closed(), expected.iter().any(closes));
                    }
                }
                crate::solve::Answer::GaveUp => prop_assert!(false, "{method:?} gave up"),
                _ => prop_assert!(expected.is_empty(), "{method:?} found none"),
            }
        }
    }
}
