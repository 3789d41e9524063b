use super::estimate::Estimate;
use super::*;
use crate::board::Board;
use crate::request::Method;
use crate::search::tests::every_search;
use crate::search::{Progress, Search};
use crate::testing::{config, small_requests, tours_beginning_with};
use proptest::{prop_assert_eq, proptest};

fn diagnosed(request: &Request, path: &[Square]) -> Diagnosis {
    let mut diagnosis = Diagnosis::new(request);
    while diagnosis.refine(path) {}
    diagnosis
}

fn estimated(request: &Request, path: &[Square]) -> f64 {
    let mut estimate = Estimate::new(request, path);
    while estimate.refine() {}
    estimate.power()
}

fn backtracking(rows: u32, cols: u32) -> Request {
    Request::on(Board::part(rows, cols)).method(Method::Backtrack).build().unwrap()
}

#[test]
fn the_chessboard_is_lost_at_step_ten_when_the_start_is_cut_off() {
    let request = backtracking(8, 8);
    let mut search = Search::of(&request).unwrap();
    search.run(1_000_000);
    let diagnosis = diagnosed(&request, &search.path());
    let lost = diagnosis.lost(&search.path()).unwrap();
    assert_eq!((lost.path.len(), &lost.reason), (10, &Reason::CutOff(vec![2, 10])));
    assert!(diagnosis.can_complete(&lost.path[..9]));
}

#[test]
fn the_estimate_is_within_a_tenth_of_trees_that_can_be_counted() {
    for request in [backtracking(5, 5), backtracking(3, 10)].iter().flat_map(every_search) {
        let mut search = Search::of(&request).unwrap();
        while !matches!(search.run(u64::MAX), Progress::Exhausted) {}
        let ratio =
            10_f64.powf(estimated(&request, &[request.start()])) / search.placements() as f64;
        assert!((0.9..1.1).contains(&ratio), "{ratio} for {request:?}");
    }
}

#[test]
fn an_estimate_may_pass_the_largest_float() {
    assert!((309.0..9000.0).contains(&estimated(&backtracking(100, 100), &[Square::new(50, 50)])));
}

proptest! {
    #![proptest_config(config(1500))]

    #[test]
    fn the_lost_step_is_the_first_that_no_tour_has(request in small_requests()) {
        let request = Request { method: Method::Backtrack, ..request };
        let tours = tours_beginning_with(&request, &[request.start()]);
        let (mut search, mut diagnosis) = (Search::of(&request).unwrap(), Diagnosis::new(&request));
        for placements in [0, 1, 2, 3, 5, 8, 13, 21, 34, 999] {
            search.run(placements);
            let path = search.path();
            while diagnosis.refine(&path) {}
            let is_lost = |&step: &usize| !tours.iter().any(|tour| tour.starts_with(&path[..step]));
            let expected = (1..=path.len()).find(is_lost);
            prop_assert_eq!(diagnosis.lost(&path).map(|lost| lost.path.len()), expected);
            prop_assert_eq!(diagnosis.can_complete(&path), expected.is_none());
        }
    }
}
