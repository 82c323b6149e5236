//! Test makers that several problems share.

use fastrand::Rng;
use minmoves::{Offset, Square};

use super::case::Case;

/// The offsets at which a knight's formula or a clipped search goes wrong, in every quadrant.
pub fn tricky_offsets() -> impl Iterator<Item = Offset> {
    let near =
        [(0, 0), (1, 0), (0, 1), (1, 1), (2, 0), (0, 2), (2, 1), (1, 2), (2, 2), (3, 0), (3, 3), (3, 4)];
    near.into_iter().flat_map(|(dx, dy)| [(dx, dy), (-dx, dy), (dx, -dy), (-dx, -dy)]).map(Offset::from)
}

/// From each corner to its diagonal neighbour and back, and to the corners.
pub fn corners((width, height): (i64, i64)) -> Vec<Case> {
    let all = [(0, 0), (width - 1, 0), (0, height - 1), (width - 1, height - 1)];
    let from_one = |corner @ (x, y): (i64, i64)| {
        let inner = (if x == 0 { 1 } else { x - 1 }, if y == 0 { 1 } else { y - 1 });
        [[corner, inner], [inner, corner]].into_iter().chain(all.map(|other| [corner, other]))
    };
    all.into_iter().flat_map(from_one).map(|ends| Case::new((width, height), ends)).collect()
}

/// For a knight on open square boards, with the sides `least` and `most` among them.
pub fn knight_boards(least: i64, most: i64) -> Vec<Case> {
    let mut cases: Vec<Case> = [1, 8, least].into_iter().flat_map(|side| corners((side, side))).collect();
    // Each test starts a process, so other sizes try only a corner or two.
    for (side, corner_count) in [(2, 1), (3, 1), (4, 2)] {
        cases.extend(corners((side, side)).into_iter().take(6 * corner_count));
    }
    cases.extend(
        [[(1, 1), (1, 1)], [(1, 0), (1, 2)], [(0, 1), (2, 1)], [(1, 1), (1, 0)], [(1, 0), (0, 1)]]
            .map(|ends| Case::new((3, 3), ends)),
    );
    cases.extend([[(1, 1), (2, 2)], [(0, 1), (3, 1)], [(1, 0), (1, 3)]].map(|ends| Case::new((4, 4), ends)));
    let centre = Square::new(3, 3);
    cases.extend(
        tricky_offsets()
            .filter(|offset| [0, 1, 2, 8].contains(&(offset.dx.pow(2) + offset.dy.pow(2))))
            .map(|offset| Case::new((8, 8), [centre, centre + offset])),
    );
    // Past 10, 100 and 256, where keys made of the two coordinates start to collide.
    for side in [12, 24, 112, 270] {
        cases.extend(
            [[(0, 0), (side - 1, side - 1)], [(1, side - 1), (side - 1, 0)], [(0, 1), (1, side - 1)]]
                .map(|ends| Case::new((side, side), ends)),
        );
    }
    cases.extend(
        [[(0, 0), (most - 1, most - 1)], [(most - 1, most - 1), (most - 2, most - 2)]]
            .map(|ends| Case::new((most, most), ends)),
    );
    cases
}

/// A number from `least` to `most`, with each number of digits equally likely.
pub fn any_scale(random: &mut Rng, least: i64, most: i64) -> i64 {
    let top = (least + (1 << random.u32(2..=(most - least + 4).ilog2() + 1))).min(most);
    random.i64(least..=top)
}

/// Two squares of a board, often at or near an edge.
pub fn random_ends(random: &mut Rng, size @ (width, height): (i64, i64)) -> Case {
    let mut place = |side: i64| match random.u8(..6) {
        0 => random.i64(0..side.min(2)),
        1 => side - 1 - random.i64(0..side.min(2)),
        _ => random.i64(0..side),
    };
    Case::new(size, [(place(width), place(height)), (place(width), place(height))])
}

pub fn random_square_board(random: &mut Rng, least: i64, most: i64) -> Case {
    let side = any_scale(random, least, most);
    random_ends(random, (side, side))
}

/// The case with a wall wherever `is_wall` says so, but not on its squares.
pub fn walled(case: Case, mut is_wall: impl FnMut(i64, i64) -> bool) -> Case {
    let all = (0..case.size.0).flat_map(|x| (0..case.size.1).map(move |y| Square::new(x, y)));
    Case {
        walls: all.filter(|square| is_wall(square.x, square.y) && !case.squares.contains(square)).collect(),
        ..case
    }
}

/// For any piece among walls, on square boards up to `most`.
pub fn grids(most: i64) -> Vec<Case> {
    let mut cases: Vec<Case> = [1, 2, 3].into_iter().flat_map(|side| corners((side, side))).collect();
    let patterns: [fn(i64, i64) -> bool; 6] = [
        |_, _| false,
        |_, _| true,
        |x, y| (x, y) == (2, 2) || (x, y) == (2, 0) || (x, y) == (0, 2),
        |x, y| x == 2 && y > 0,
        |x, y| y % 2 == 1 && x != if y % 4 == 1 { 4 } else { 0 },
        |x, y| x + y == 4,
    ];
    for ends in [
        [(4, 4), (0, 0)],
        [(0, 4), (0, 0)],
        [(4, 0), (0, 0)],
        [(1, 1), (0, 0)],
        [(0, 0), (4, 4)],
        [(4, 0), (0, 4)],
    ] {
        cases.extend(patterns.map(|pattern| walled(Case::new((5, 5), ends), pattern)));
    }
    // A band along the diagonal keeps the largest board quick for a plain solution.
    let mut random = Rng::with_seed(0);
    let largest = Case::new((most, most), [(most - 1, most - 1), (0, 0)]);
    cases.push(walled(largest, |x, y| {
        (x - y).abs() > 50 || x.min(y) > 2 && x.max(y) < most - 3 && random.u8(..100) < 15
    }));
    cases
}

/// Walls in middling numbers, where rays cross squares that were reached before.
pub fn random_grid(random: &mut Rng) -> Case {
    let (side, percent) = (random.i64(4..=30), random.u8(8..=35));
    let ends = random_ends(random, (side, side));
    walled(ends, |_, _| random.u8(..100) < percent)
}
