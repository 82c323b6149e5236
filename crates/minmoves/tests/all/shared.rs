//! Questions that share work get the answers that each would get alone.

use fastrand::Rng;
use minmoves::{Board, Cause, Corners, Limits, Method, Outcome, Place, Solver, Square};

use crate::limits::count_looks;
use crate::naive::Twin;

/// A board on which about a third of the squares are walls.
fn scattered(width: i64, height: i64, random: &mut Rng) -> Board {
    Board::from_fn(width, height, |_| random.u8(..100) < 35).unwrap()
}

/// Queries within `side` of the top left corner. Each starts or ends at one of three depots.
fn depot_queries(board: &Board, side: i64, count: usize, random: &mut Rng) -> Vec<[i64; 4]> {
    let mut open = Vec::new();
    while open.len() < count {
        let square = Square::new(random.i64(0..side), random.i64(0..side));
        if board.is_open(square) {
            open.push(square);
        }
    }
    let mut queries = Vec::new();
    for (index, other) in open.iter().enumerate() {
        let depot = open[index % 3];
        if index % 2 == 0 {
            queries.push([depot.x, depot.y, other.x, other.y]);
        } else {
            queries.push([other.x, other.y, depot.x, depot.y]);
        }
    }
    queries
}

/// The outcome of each query by a search of its own. `measure` never uses a map.
fn searched_singly(solver: &Solver, queries: &[[i64; 4]]) -> Vec<Outcome<u128>> {
    let measure = |&[x1, y1, x2, y2]: &[i64; 4]| solver.measure((x1, y1), (x2, y2), 0).unwrap();
    queries.iter().map(|query| measure(query).outcome).collect()
}

fn check_against_single_searches(new_solver: impl Fn() -> Solver, queries: &[[i64; 4]]) {
    let alone = searched_singly(&new_solver(), queries);
    let unlimited = searched_singly(&new_solver().with_limits(Limits::default()), queries);
    let check = |index: usize, outcome: Outcome<u128>| match alone[index] {
        // A map may fit where a search does not.
        Outcome::Limit(stop) if stop.cause() == Cause::Memory && outcome != alone[index] => {
            assert_eq!(outcome, unlimited[index]);
        }
        expected => assert_eq!(outcome, expected),
    };

    // The second round finds the maps of the first.
    let all_at_once = new_solver();
    for _ in 0..2 {
        let answers = all_at_once.distances(queries).unwrap();
        for (index, outcome) in answers.iter().enumerate() {
            check(index, outcome);
        }
    }
    let one_by_one = new_solver();
    for (index, &[x1, y1, x2, y2]) in queries.iter().enumerate() {
        check(index, one_by_one.distance((x1, y1), (x2, y2)).unwrap());
    }
}

#[test]
fn maps_and_tables_change_no_answer_and_no_reason() {
    let mut random = Rng::with_seed(1);
    let walls = (0..300).map(|_| (random.i64(0..40), random.i64(0..40)));
    let plane_with_walls = Board::infinite().with_walls(walls).unwrap();
    // Each board, and the side of the corner that its queries are in.
    let boards = [
        (scattered(14, 12, &mut random), 12),
        (scattered(80, 70, &mut random), 70),
        (plane_with_walls, 40),
        (Board::new(17, 16).unwrap(), 16),
    ];
    let pieces = [
        "N", "C", "fhN", "nN", "FfW", "R3", "(1,17)+W", "B", "fRbB", "nDDW",
    ];
    let all_limits = [
        Limits::default(),
        Limits::default().max_moves(7),
        Limits::default().max_memory(400_000),
    ];
    for (board, side) in boards {
        let queries = depot_queries(&board, side, 120, &mut random);
        for piece in pieces {
            let piece = piece.parse().unwrap();
            for limits in &all_limits {
                let new_solver = || Solver::new(&piece, &board).with_limits(limits.clone());
                check_against_single_searches(new_solver, &queries);
            }
        }
    }
}

#[test]
fn routes_too_long_for_the_table_are_still_answered() {
    // Every other row is a wall, with a gap at the right and the left end in turn.
    let gap = |row: i64| if row % 4 == 1 { 29 } else { 0 };
    let is_wall = |square: Square| square.y % 2 == 1 && square.x != gap(square.y);
    let snake = Board::from_fn(30, 30, is_wall).unwrap();
    let queries = depot_queries(&snake, 30, 6000, &mut Rng::with_seed(2));
    let new_solver = || Solver::new(&"wazir".parse().unwrap(), &snake);
    check_against_single_searches(new_solver, &queries);

    // The table must not hide a square that is off the board, or on a wall.
    for bad_query in [[0, 0, 30, 0], [-1, 0, 0, 0], [0, 1, 0, 0]] {
        let with_bad_query = [&queries[..], &[bad_query]].concat();
        let error = new_solver().distances(&with_bad_query).unwrap_err();
        assert_eq!(error.place(), Some(Place::Index(queries.len())));
    }
}

#[test]
fn depots_cost_a_few_maps_and_a_named_method_still_searches() {
    let mut random = Rng::with_seed(3);
    let board = scattered(700, 700, &mut random);
    let queries = depot_queries(&board, 700, 600, &mut random);
    let work_for_first = |count: usize, method: Method| {
        let solver = Solver::new(&"fhNbW".parse().unwrap(), &board);
        count_looks(solver.with_method(method).unwrap(), |solver| {
            for &[x1, y1, x2, y2] in &queries[..count] {
                assert!(solver.distance((x1, y1), (x2, y2)).is_ok());
            }
        })
    };
    // Once each depot has its maps, more questions cost nothing.
    let work_for_all = work_for_first(queries.len(), Method::Auto);
    assert_eq!(work_for_all, work_for_first(400, Method::Auto));
    assert!(work_for_first(90, Method::Bfs) > work_for_first(80, Method::Bfs));
}

/// Rooms of 7x7 squares, with a door in most of their walls.
fn rooms(side: i64, random: &mut Rng) -> Board {
    let is_wall = |Square { x, y }| match (x % 8, y % 8) {
        (7, 3) | (3, 7) => random.u8(..4) == 0,
        (across, down) => across == 7 || down == 7,
    };
    Board::from_fn(side, side, is_wall).unwrap()
}

#[test]
fn the_index_changes_no_answer_and_ends_the_searching() {
    let mut random = Rng::with_seed(4);
    let board = rooms(120, &mut random).with_corners(Corners::Avoid);
    let mut coordinate = || random.i64(0..15) * 8 + random.i64(0..7);
    let queries: Vec<[i64; 4]> = (0..1500).map(|_| [(); 4].map(|()| coordinate())).collect();
    for piece in ["W", "K", "FfW", "nN", "R3"] {
        let new_solver = || Solver::new(&piece.parse().unwrap(), &board);
        check_against_single_searches(new_solver, &queries);
    }
    let with_few_moves =
        || Solver::new(&"K".parse().unwrap(), &board).with_limits(Limits::default().max_moves(60));
    check_against_single_searches(with_few_moves, &queries);

    let work_for_first = |count: usize| {
        count_looks(Solver::new(&"W".parse().unwrap(), &board), |solver| {
            for &[x1, y1, x2, y2] in &queries[..count] {
                assert!(solver.distance((x1, y1), (x2, y2)).is_ok());
            }
        })
    };
    assert!(work_for_first(1000) > 0);
    assert_eq!(work_for_first(1500), work_for_first(1000));
}

#[test]
fn routes_that_share_a_map_are_shortest() {
    let mut random = Rng::with_seed(5);
    let board = rooms(80, &mut random);
    for atoms in [&["W"][..], &["F", "fR"], &["nN"], &["R3"], &["R", "B"]] {
        let twin = Twin::of_atoms(atoms);
        let solver = Solver::new(&twin.piece, &board);
        for [x1, y1, x2, y2] in depot_queries(&board, 80, 240, &mut random) {
            let alone = solver.measure((x1, y1), (x2, y2), 0).unwrap().outcome;
            let route = solver.path((x1, y1), (x2, y2)).unwrap();
            assert_eq!(route.clone().map(|route| route.moves()), alone);
            if let Outcome::Solved(route) = route {
                twin.check_route(&board, &route, (x1, y1), (x2, y2), route.moves());
            }
        }
    }
}
