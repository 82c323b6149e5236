//! The boards that are raced on, as rows of `.` and `#`.

use std::path::PathBuf;

use fastrand::Rng;

#[derive(Clone, Copy)]
pub enum Ground {
    Open {
        side: usize,
    },
    Random {
        side: usize,
        percent_walls: u8,
    },
    /// Corridors one square wide, with no loop.
    PerfectMaze {
        side: usize,
    },
    /// A map from Moving AI, in the folder that `MINMOVES_MAPS` names.
    MovingAi(&'static str),
}

impl Ground {
    /// An open board has no rows. `None` for a map that is not at hand.
    pub fn rows(self, random: &mut Rng) -> Option<Vec<Vec<u8>>> {
        match self {
            Ground::Open { .. } => Some(Vec::new()),
            Ground::Random {
                side,
                percent_walls,
            } => Some(random_walls(side, percent_walls, random)),
            Ground::PerfectMaze { side } => Some(perfect_maze(side, random)),
            Ground::MovingAi(name) => moving_ai(name),
        }
    }
}

/// The centre is left open, since the maps start there.
fn random_walls(side: usize, percent: u8, random: &mut Rng) -> Vec<Vec<u8>> {
    let is_central = |place: usize| place.abs_diff(side / 2) <= 2;
    let mut cell = |x: usize, y: usize| {
        let is_wall = random.u8(..100) < percent && !(is_central(x) && is_central(y));
        if is_wall { b'#' } else { b'.' }
    };
    (0..side)
        .map(|y| (0..side).map(|x| cell(x, y)).collect())
        .collect()
}

/// A walker digs from room to room, and turns back where all around is dug.
fn perfect_maze(side: usize, random: &mut Rng) -> Vec<Vec<u8>> {
    let mut rows = vec![vec![b'#'; side]; side];
    let mut trail = vec![[1, 1]];
    while let Some(&[x, y]) = trail.last() {
        rows[y][x] = b'.';
        let (left, up) = (x.wrapping_sub(2), y.wrapping_sub(2));
        let around = [[left, y], [x + 2, y], [x, up], [x, y + 2]].into_iter();
        let solid = around.filter(|&[x, y]| x < side && y < side && rows[y][x] == b'#');
        match random.choice(Vec::from_iter(solid)) {
            Some(room) => {
                rows[y.midpoint(room[1])][x.midpoint(room[0])] = b'.';
                trail.push(room);
            }
            None => _ = trail.pop(),
        }
    }
    rows
}

fn moving_ai(name: &str) -> Option<Vec<Vec<u8>>> {
    const HEADER_LINES: usize = 4;
    let folder = PathBuf::from(std::env::var_os("MINMOVES_MAPS")?);
    let text = std::fs::read_to_string(folder.join(format!("{name}.map"))).ok()?;
    let plain = |cell: u8| if cell == b'.' { cell } else { b'#' };
    let lines = text.lines().skip(HEADER_LINES);
    Some(
        lines
            .map(|line| line.bytes().map(plain).collect())
            .collect(),
    )
}
