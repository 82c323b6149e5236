//! Orthodox formulas, and riders on boards too large to hold.

use minmoves::{Board, Cause, Count, Method, Outcome, Solver};
use proptest::prelude::*;

use crate::knight::side_with_places;
use crate::naive::{ATOMS, FAR, Point, Twin, check_all_targets, seeded, squares};

const ORTHODOX: [&[&str]; 4] = [&["W", "F"], &["R"], &["B"], &["R", "B"]];

#[test]
fn orthodox_formulas_on_all_pairs_of_small_rectangles() {
    for twin in ORTHODOX.map(Twin::of_atoms) {
        for (width, height) in
            squares(6, 6).map(|(x, y)| (x + 1, y + 1)).chain([(2, 17), (23, 3), (4, 21), (19, 5)])
        {
            let solver = Solver::new(&twin.piece, &Board::new(width, height).unwrap())
                .with_method(Method::Formula)
                .unwrap();
            check_all_targets(&twin, &solver, squares(width, height));
        }
    }
}

#[test]
fn mixed_riders_cross_the_plane() {
    for (atoms, to, moves) in [
        (&["B", "N"][..], (FAR, 1), 3),
        (&["R", "N"], (FAR, 1), 2),
        (&["NN"], (FAR, 0), 2),
        (&["NN"], (FAR, 1), 2),
    ] {
        let twin = Twin::of_atoms(atoms);
        twin.check(&Solver::new(&twin.piece, &Board::infinite()), (0, 0), to, Some(moves));
    }
}

#[test]
fn endlessly_many_routes_are_listed_lazily() {
    let twin = Twin::of_atoms(&["R"]);
    let board = Board::infinite().with_walls([(0, 5)]).unwrap();
    let solver = Solver::new(&twin.piece, &board);
    assert_eq!(solver.count((0, 0), (0, 9)).unwrap().solved().unwrap().routes, Count::Infinite);
    let routes: Vec<_> = solver.paths((0, 0), (0, 9)).unwrap().solved().unwrap().take(100).collect();
    routes.iter().for_each(|route| twin.check_route(&board, route, (0, 0), (0, 9), 3));
    assert_eq!(
        routes.iter().map(|route| route.squares().nth(1)).collect::<std::collections::HashSet<_>>().len(),
        100
    );
}

#[test]
fn a_rook_on_a_huge_board_counts_every_file() {
    let board = Board::new(FAR, FAR).unwrap().with_walls([(0, 5)]).unwrap();
    let tally =
        Solver::new(&"rook".parse().unwrap(), &board).count((0, 0), (0, 9)).unwrap().solved().unwrap();
    assert_eq!((tally.moves, tally.routes), (3, Count::Finite((FAR as u64 - 1).into())));
}

fn walled(board: Board, walls: Vec<Point>, ends: [Point; 2]) -> Board {
    board.with_walls(walls.into_iter().filter(|wall| !ends.contains(wall))).unwrap()
}

fn near(radius: i64) -> impl Strategy<Value = Point> + Clone {
    (-radius..=radius, -radius..=radius)
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn orthodox_routes_on_huge_rectangles(
        piece in 0..4usize,
        (width, x1, x2) in side_with_places(prop_oneof![1..8i64, 8..=FAR, Just(FAR)]),
        (height, y1, y2) in side_with_places(prop_oneof![1..8i64, 8..=FAR, Just(FAR)]),
    ) {
        let twin = Twin::of_atoms(ORTHODOX[piece]);
        twin.check_consistent(&Solver::new(&twin.piece, &Board::new(width, height).unwrap()), (x1, y1), (x2, y2));
        let plane = Solver::new(&twin.piece, &Board::infinite());
        twin.check_consistent(&plane, (-x1, y1), (x2, -y2));
    }

    /// A count that still grows as the twin's board does is infinite.
    #[test]
    fn pure_riders_among_walls_on_the_infinite_board(
        atoms in prop::sample::select(vec![&["R"][..], &["B"], &["R", "B"], &["NN"]]),
        walls in prop::collection::vec(near(3), 0..45), from in near(4), to in near(4),
    ) {
        let (twin, board) = (Twin::of_atoms(atoms), walled(Board::infinite(), walls, [from, to]));
        let solver = Solver::new(&twin.piece, &board);
        let [small, large] = [26, 42].map(|radius| twin.search_near(&board, radius, from).remove(&to));
        twin.check(&solver, from, to, large.as_ref().map(|known| known.0));
        if let (Some(small), Some(large)) = (small, large) {
            let expected = if small == large { Count::Finite(large.1) } else { Count::Infinite };
            prop_assert_eq!(solver.count(from, to).unwrap().solved().unwrap().routes, expected);
        }
    }

    #[test]
    fn any_rider_on_a_vast_board_is_exact_or_honest(
        atoms in prop::sample::subsequence(&ATOMS[..], 0..3),
        rider in prop::sample::select(vec!["R", "B", "NN", "DD", "fR", "fB", "nDD"]),
        walls in prop::collection::vec(near(3), 0..30), from in near(4), to in near(4), has_edges: bool,
    ) {
        let twin = Twin::of_atoms(&[&atoms[..], &[rider]].concat());
        let shift = |(x, y): Point| if has_edges { (x + 4, y + 4) } else { (x, y) };
        let (from, to, walls) = (shift(from), shift(to), walls.into_iter().map(shift).collect());
        let board = walled(if has_edges { Board::new(FAR, FAR).unwrap() } else { Board::infinite() }, walls, [from, to]);
        let solver = Solver::new(&twin.piece, &board);
        let expected = twin.search_near(&board, 36, from).get(&to).map(|known| known.0);
        match solver.distance(from, to).unwrap() {
            Outcome::Limit(stop) => prop_assert!(stop.cause() == Cause::EndlessRides && expected >= Some(stop.at_least().max(3))),
            _ => twin.check(&solver, from, to, expected),
        }
    }
}
