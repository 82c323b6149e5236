//! Compares the index with plain breadth-first search, on every vector back end.

use std::collections::{HashMap, VecDeque};

use super::*;
use crate::setting::Setting;
use crate::simd::every_level;
use minmoves_base::{Board, Corners, Piece};

const PIECES: [&str; 10] = [
    "W", "K", "N", "nN", "FfW", "fhNbW", "R3", "B2sW", "(2,5)", "fW",
];

#[test]
fn every_back_end_of_the_index_agrees_with_search() {
    let mut random = fastrand::Rng::with_seed(1);
    for piece in PIECES.repeat(8) {
        let (width, height) = (random.i64(2..90), random.i64(2..70));
        let percent_of_walls = random.u8(..60);
        let is_wall = |square| square != Square::new(0, 0) && random.u8(..100) < percent_of_walls;
        let mut board = Board::from_fn(width, height, is_wall).unwrap();
        if random.bool() {
            let fence = |down: i64| {
                let (x, y) = (random.i64(0..width - 1), random.i64(0..height - 1));
                [(x, y), (x + 1 - down % 2, y + down % 2)]
            };
            let fenced = board.with_fences((0..width * height / 5).map(fence));
            board = fenced.unwrap().with_corners(Corners::Avoid);
        }
        let setting = Setting::new(piece.parse::<Piece>().unwrap().moves, &board);
        let squares = (0..width * height).map(|index| Square::new(index % width, index / width));
        let open = Vec::from_iter(squares.filter(|&square| board.is_open(square)));

        for level in every_level() {
            let dissection = Dissection::new(&setting, &mut setting.budget()).unwrap();
            let index = Index::new(level, dissection, &mut setting.budget()).unwrap();
            let from = open[random.usize(..open.len())];
            let mut expected = HashMap::from([(from, 0)]);
            let mut queue = VecDeque::from([from]);
            while let Some(square) = queue.pop_front() {
                let moves = expected[&square] + 1;
                for next in setting.forward.targets(&board, square) {
                    expected.entry(next).or_insert_with(|| {
                        queue.push_back(next);
                        moves
                    });
                }
            }
            // The first questions find no labels.
            for &to in open.iter().step_by(7).chain([&from]) {
                let moves = expected.get(&to).copied();
                assert_eq!(index.distance(from, to), moves, "{piece} {from} {to}");
                index.expect(1, &mut setting.budget()).unwrap();
            }
            assert!(index.has_labels.into_inner());
        }
    }
}
