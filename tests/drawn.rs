//! Requests with holes or a given end, and the text of their tours.

mod common;

use common::*;
use knights_tour::{Answer, BoardFile, Error, Export, Format, Goal, Method, Proof, Request};
use knights_tour::{Progress, RequestBuilder, Search, Shape, Square, Tour, Verdict};

fn shape(text: &str) -> Shape {
    BoardFile::parse(text, None).unwrap().shape
}

fn verified(request: RequestBuilder) -> Tour {
    let request = request.build().unwrap();
    let tour = request.solve().into_tour().unwrap();
    let verdict = if tour.is_closed() { Verdict::Closed } else { Verdict::Open };
    assert_eq!(request.shape().check(&listed(&tour)), verdict);
    tour
}

/// The only tour of the ring from 0,0 to 2,1.
fn ring() -> Tour {
    verified(Request::on(shape("...\n.#.\n...")).end(Square::new(2, 1)))
}

fn text(tour: &Tour, format: Format) -> String {
    let (mut export, mut text) = (Export::new(tour, format).unwrap(), Vec::new());
    while let Some(chunk) = export.next_chunk() {
        text.extend_from_slice(chunk);
    }
    assert_eq!(export.progress(), 1.0);
    String::from_utf8(text).unwrap()
}

#[test]
fn a_hole_has_no_step() {
    let tour = ring();
    assert_eq!((tour.step_of(Square::new(1, 1)), tour.square_at(9)), (None, None));
    assert_eq!(table(&tour), [1, 4, 7, 6, 0, 2, 3, 8, 5]);
    assert_eq!(tour.steps(Square::new(1, 1), board(1, 2)).unwrap(), [0, 2]);
    assert_eq!(tour.parse_step("9"), Err(Error::BadStep { text: "9".into(), last: 8 }));
}

#[test]
fn bad_ends_and_methods_are_refused() {
    let (hole, square) = (Square::new(0, 0), Square::new(0, 1));
    let on = || Request::on(shape("#..\n...\n..."));
    let large = board(1001, 8);
    for (request, refusal) in [
        (on().start(hole), Error::StartOnHole { square: hole }),
        (on().end(hole), Error::EndOnHole { square: hole }),
        (on().start(square).end(square), Error::EndIsStart { square }),
        (on().end(Square::new(3, 0)), Error::OffBoard { text: "3,0".into(), board: board(3, 3) }),
        (on().method(Method::Divide), Error::CannotDivide),
        (Request::on(board(8, 8)).end(square).method(Method::Divide), Error::CannotDivide),
        (Request::on(large).end(square), Error::TooLargeToDraw { board: large, limit: 1000 }),
        (
            Request::on(large).method(Method::Merge),
            Error::TooLargeToSearch { board: large, limit: 1000 },
        ),
    ] {
        assert_eq!(request.build(), Err(refusal));
    }
}

#[test]
fn merging_closes_a_tour_that_need_not_close_if_it_can() {
    let any = |side| Request::on(board(side, side)).goal(Goal::Any).method(Method::Merge);
    assert!(verified(any(12)).is_closed() && !verified(any(13)).is_closed());
}

#[test]
fn a_budget_gives_the_same_tour_or_none() {
    let request = Request::on(board(12, 12)).goal(Goal::Any).method(Method::Merge);
    let tour = listed(&verified(request.clone()));
    let within = |power| request.clone().budget(1u64 << power).build().unwrap().solve().into_tour();
    let tours: Vec<_> = (0..40).filter_map(within).collect();
    assert!((1..40).contains(&tours.len()) && tours.iter().all(|other| listed(other) == tour));
}

#[test]
fn a_search_is_given_the_proof_before_it_places_a_knight() {
    for method in [Method::Merge, Method::Backtrack, Method::Warnsdorff] {
        let request = Request::on(board(50, 50)).end(Square::new(1, 1)).method(method);
        assert!(matches!(request.build().unwrap().solve(), Answer::Proof(Proof::Colours { .. })));
    }
}

#[test]
fn trimming_keeps_the_ends_and_leaves_a_board_with_a_tour_alone() {
    let (start, end) = (Square::new(0, 0), Square::new(9, 9));
    let request = Request::on(board(10, 10)).start(start).end(end).build().unwrap();
    let squares = listed(&request.trimmed().unwrap().solve().into_tour().unwrap());
    assert_eq!(request.trimmed().unwrap().shape().check(&squares), Verdict::Open);
    assert_eq!((squares.len(), squares[0], squares[98]), (99, start, end));
    let open = Request::on(board(5, 5)).goal(Goal::Any).build().unwrap();
    assert_eq!(open.trimmed(), Some(open));
}

#[test]
fn an_end_on_the_first_square_is_reached_from_any_start_that_can() {
    let drawings = ["...\n.#.\n...", "#....\n.....\n.....\n.....\n.....", "#.", "..", "."];
    let rectangles =
        [(3, 4), (4, 3), (4, 4), (4, 5), (5, 5), (3, 7)].map(|(r, c)| board(r, c).into());
    for shape in drawings.map(shape).into_iter().chain(rectangles) {
        let end = all_squares(shape.board()).find(|&square| shape.contains(square)).unwrap();
        let request = Request::on(shape.clone()).end(end);
        let exists = request.clone().build().unwrap().count().unwrap().tours != 0u32.into();
        let methods = [Method::Merge, Method::Backtrack, Method::Warnsdorff];
        let requests = methods.map(|method| request.clone().method(method));
        for request in requests.into_iter().chain([request.clone().seed(3)]) {
            let request = request.build().unwrap();
            if let Some(mut search) = Search::of(&request) {
                assert_eq!(matches!(search.run(u64::MAX), Progress::Found(_)), exists);
            }
            match request.solve() {
                Answer::Tour(tour) => {
                    assert!(matches!(shape.check(&listed(&tour)), Verdict::Closed | Verdict::Open));
                    assert_eq!(tour.step_of(end), Some(shape.length()));
                }
                answer => assert!(!exists && matches!(answer, Answer::Proof(_)), "{request:?}"),
            }
        }
    }
}

#[test]
fn a_trimmed_request_with_an_end_and_no_start_has_its_tour() {
    let mut restored = 0;
    for holes in 0..4 {
        let shape = Shape::new(board(5, 6), all_squares(board(5, 6)).take(holes)).unwrap();
        for end in all_squares(shape.board()).skip(holes) {
            let trimmed = Request::on(shape.clone()).end(end).build().unwrap().trimmed().unwrap();
            let tour = trimmed.solve().into_tour().unwrap();
            assert_eq!(tour.step_of(end), Some(tour.length()));
            restored += shape.holes().filter(|&hole| tour.step_of(hole).is_some()).count();
        }
    }
    assert!(restored > 0);
}

#[test]
fn a_budget_stops_trimming_but_does_not_change_its_shape() {
    let trimmed = |budget: Option<u64>| {
        let request = Request::on(board(15, 15)).budget(budget).build().unwrap();
        request.trimmed().map(|request| request.shape().clone())
    };
    let shapes: Vec<_> = (0..64).map(|power| trimmed(Some(1 << power))).collect();
    let (stopped, finished) = shapes.split_at(shapes.iter().position(Option::is_some).unwrap());
    assert!(stopped.len() > 10, "a budget of 2^{} cannot cover the board", stopped.len());
    assert!(finished.iter().all(|shape| *shape == trimmed(None)));
}

#[test]
fn trimming_keeps_the_settings_of_a_search() {
    let search = |shape: Shape| {
        let request = Request::on(shape).start(Square::new(3, 3)).method(Method::Backtrack);
        let order = "78651234".parse::<knights_tour::MoveOrder>().unwrap();
        request.order(order).prune(true).budget(5000).build().unwrap()
    };
    let trimmed = search(board(7, 7).into()).trimmed().unwrap();
    assert!(trimmed.shape().length() < 49);
    assert_eq!(trimmed, search(trimmed.shape().clone()));
}

#[test]
fn tables_write_a_hole_as_a_hash() {
    let (pairs, plain) =
        ("(0,0) (1,2) (2,0) \n(0,1) (2,2) (1,0) \n(0,2) (2,1) \n", "1 4 7 \n6 # 2 \n3 8 5 \n");
    assert_eq!(text(&ring(), Format::Textbook), format!("{pairs}\n{plain}"));
    assert_eq!(text(&ring(), Format::Plain), plain);
    assert_eq!(text(&ring(), Format::Csv), "1,4,7\n6,#,2\n3,8,5\n");
}

#[test]
fn a_table_of_many_bands_is_aligned_and_has_each_hole() {
    let holes = [(0, 0), (100, 51)].map(|(row, col)| Square::new(row, col));
    let tour = verified(Request::on(Shape::new(board(200, 150), holes).unwrap()));
    let cell =
        |step: &u64| format!("{:>5}", if *step == 0 { "#".into() } else { step.to_string() });
    let line = |row: &[u64]| row.iter().map(cell).collect::<Vec<_>>().join(" ") + "\n";
    assert_eq!(text(&tour, Format::Table), table(&tour).chunks(150).map(line).collect::<String>());
}

#[test]
fn json_is_version_2_only_with_holes() {
    let json =
        |tour| serde_json::from_str::<serde_json::Value>(&text(&tour, Format::Json)).unwrap();
    let expected = serde_json::json!({
        "format": "knights-tour", "version": 2, "size": [3, 3], "holes": [[1, 1]], "start": [0, 0],
        "closed": true, "squares": [[0, 0], [1, 2], [2, 0], [0, 1], [2, 2], [1, 0], [0, 2], [2, 1]],
    });
    assert_eq!(json(ring()), expected);
    let rectangle = json(verified(Request::on(board(6, 6)).end(Square::new(0, 1))));
    assert_eq!((rectangle["version"].as_u64(), rectangle.get("holes")), (Some(1), None));
}

#[test]
fn svg_covers_each_hole_before_it_draws_the_path() {
    let svg = text(&verified(Request::on(shape("...#\n.#.#\n...#"))), Format::Svg);
    let holes = ["300 0", "100 100", "300 100", "300 200"].map(|at| format!("M{at}h100v100h-100z"));
    let element =
        format!("\n<path id=\"holes\" fill=\"#fff\" d=\"{}\"/>\n<g fill=", holes.concat());
    assert!(svg.contains(&element) && svg.contains("<title>Closed "), "{svg}");
    assert_eq!([svg.matches("<path stroke").count(), svg.matches("<text").count()], [8, 8]);
}
