//! minmoves beside hand-written flat arrays and the crates `pathfinding` and `fast_paths`.
//!
//! All entrants of a group must give the same answers. Set `MINMOVES_MAPS` to a folder of
//! Moving AI `.map` files to race the index on them.

mod flat;
mod index;

use std::hint::black_box;
use std::time::{Duration, Instant};

use minmoves::{Board, Method, Piece, Solver, Square};

use flat::{Flat, KNIGHT, knight_on_plane};

type Query = [i64; 4];

/// Each time is the median of so many samples, of at least this long.
const SAMPLES: usize = 11;
const SAMPLE_TIME: Duration = Duration::from_millis(50);

/// An argument asks only for the names that hold it.
fn is_wanted(name: &str) -> bool {
    let wanted = std::env::args().skip(1).find(|word| !word.starts_with('-'));
    wanted.is_none_or(|wanted| name.contains(&wanted))
}

/// Prints the time of one `run`.
fn time<T>(name: &str, mut run: impl FnMut() -> T) {
    if !is_wanted(name) {
        return;
    }
    let mut times = [(); SAMPLES].map(|()| {
        let began = Instant::now();
        let mut runs = 0;
        while began.elapsed() < SAMPLE_TIME {
            black_box(run());
            runs += 1;
        }
        began.elapsed() / runs.max(1)
    });
    times.sort_unstable();
    println!("{name:48} {:>10.2?}", times[SAMPLES / 2]);
}

struct Race<'a> {
    name: String,
    queries: &'a [Query],
    expected: Option<Vec<i64>>,
}

impl<'a> Race<'a> {
    fn new(name: &str, queries: &'a [Query]) -> Race<'a> {
        Race {
            name: name.into(),
            queries,
            expected: None,
        }
    }

    fn enter(&mut self, name: &str, mut answer: impl FnMut(Query) -> i64) {
        self.enter_run(name, |queries| {
            queries.iter().map(|&query| answer(query)).collect()
        });
    }

    /// Times `run`, which answers all the queries.
    fn enter_run(&mut self, name: &str, mut run: impl FnMut(&[Query]) -> Vec<i64>) {
        time(&format!("{}/{name}", self.name), || {
            let answers = run(self.queries);
            let expected = self.expected.get_or_insert_with(|| answers.clone());
            assert_eq!(expected, &answers, "{name}");
        });
    }

    fn enter_methods(&mut self, piece: &Piece, board: &Board, methods: &[Method]) {
        for &method in methods {
            self.enter_run(method.name(), |queries| {
                // A solver kept between runs would look the answers up in its maps.
                let solver = Solver::new(piece, board)
                    .with_method(method)
                    .expect("the method applies");
                let answer = |&[x1, y1, x2, y2]: &Query| {
                    solver
                        .distance((x1, y1), (x2, y2))
                        .expect("the squares are open")
                        .solved()
                        .map_or(-1, |moves| moves as i64)
                };
                queries.iter().map(answer).collect()
            });
        }
    }
}

/// Random walls, but none near the centre or the main diagonal's ends.
fn grid(side: i64, percent: u8) -> Board {
    let mut random = fastrand::Rng::with_seed(1);
    let is_spared = |Square { x, y }| {
        [0, side / 2, side - 1]
            .iter()
            .any(|mark| (x - mark).abs().max((y - mark).abs()) <= 2)
    };
    Board::from_fn(side, side, |square| {
        random.u8(..100) < percent && !is_spared(square)
    })
    .expect("the grid fits")
}

fn queries(board: &Board, count: usize) -> Vec<Query> {
    let ((width, height), mut random) = (
        board.size().expect("the board has edges"),
        fastrand::Rng::with_seed(2),
    );
    let all =
        std::iter::repeat_with(|| [width, height, width, height].map(|side| random.i64(0..side)));
    all.filter(|&[x1, y1, x2, y2]| {
        board.is_open(Square::new(x1, y1)) && board.is_open(Square::new(x2, y2))
    })
    .take(count)
    .collect()
}

fn slices() {
    let side = black_box(1_000_000_000);
    let board = Board::new(side, side).expect("the side is allowed");
    let (solver, queries) = (Solver::new(&Piece::knight(), &board), queries(&board, 4096));
    let scalar = || {
        queries
            .iter()
            .map(|&query| flat::knight_on_square_board(side, query))
            .collect::<Vec<i64>>()
    };
    let slice = || {
        solver
            .distances(&queries)
            .expect("the squares are on the board")
    };
    assert_eq!(slice().as_numbers(), Some(&scalar()[..]));
    time("slice of 4096/scalar loop", scalar);
    time("slice of 4096/distances", slice);
    let mut numbers = scalar();
    time("slice of 4096/distances_into", || {
        solver.distances_into(&queries, &mut numbers)
    });
}

fn race_knights(name: &str, board: &Board, queries: &[Query]) {
    let (mut race, mut flat) = (Race::new(name, queries), Flat::new(board));
    race.enter("flat bfs", |query| flat.bfs(query));
    race.enter("flat astar", |query| flat.astar(query));
    race.enter_methods(
        &Piece::knight(),
        board,
        &[
            Method::Auto,
            Method::Bfs,
            Method::Bidirectional,
            Method::AStar,
        ],
    );
    let leaps = |&(x, y): &(i64, i64)| {
        KNIGHT
            .map(|(dx, dy)| (x + dx, y + dy))
            .into_iter()
            .filter(|&next| board.is_open(next.into()))
    };
    race.enter("pathfinding bfs", |[x1, y1, x2, y2]| {
        pathfinding::prelude::bfs(&(x1, y1), leaps, |&square| square == (x2, y2))
            .map_or(-1, |route| route.len() as i64 - 1)
    });
    race.enter("pathfinding astar", |[x1, y1, x2, y2]| {
        let (weighted, left) = (
            |square: &(i64, i64)| leaps(square).map(|next| (next, 1)),
            |&(x, y): &(i64, i64)| knight_on_plane(x - x2, y - y2),
        );
        pathfinding::prelude::astar(&(x1, y1), weighted, left, |&square| square == (x2, y2))
            .map_or(-1, |(_, moves)| moves)
    });
}

fn searches() {
    for (name, percent) in [("open", 0), ("20% walls", 20), ("50% walls", 50)] {
        let board = grid(1000, percent);
        race_knights(name, &board, &queries(&board, 20));
    }
    let fence = (0..1000).flat_map(|y| [(700, y), (701, y)]);
    let board = grid(1000, 20)
        .with_walls(fence.chain(KNIGHT.map(|(dx, dy)| (500 + dx, 500 + dy))))
        .expect("the walls are on the board");
    race_knights("unreachable", &board, &[[0, 0, 500, 500], [0, 0, 999, 999]]);
}

fn bishop() {
    let board = grid(1500, 20);
    let (mut race, mut flat) = (
        Race::new("bishop", &[[0, 0, 1499, 1499]]),
        Flat::new(&board),
    );
    race.enter("flat 0-1", |query| flat.bishop(query));
    race.enter_methods(
        &"bishop".parse().expect("it has a name"),
        &board,
        &[Method::Auto, Method::Bfs],
    );
}

fn maps() {
    for side in [3_000, 10_000] {
        let (board, centre) = (grid(side, 20), [[side / 2; 4]]);
        let (mut race, mut flat) = (
            Race::new(&format!("map {side}"), &centre),
            Flat::new(&board),
        );
        race.enter("flat bfs", |[x, y, ..]| flat.map(x, y));
        race.enter("auto", |[x, y, ..]| {
            let map = Solver::new(&Piece::knight(), &board)
                .distance_map((x, y), None)
                .expect("the map fits")
                .solved()
                .expect("no limit is set");
            let mut farthest = 0;
            let Ok(()) = map.try_for_each_row(|row| {
                farthest = row.iter().copied().fold(farthest, i32::max);
                Ok::<(), std::convert::Infallible>(())
            });
            farthest.into()
        });
    }
}

fn counts() {
    for (name, percent) in [("count/open", 0), ("count/20% walls", 20)] {
        let board = grid(1000, percent);
        time(name, || {
            Solver::new(&Piece::knight(), &board).count((0, 0), (999, 999))
        });
    }
}

fn main() {
    slices();
    searches();
    bishop();
    maps();
    counts();
    index::race_on_real_maps();
}
