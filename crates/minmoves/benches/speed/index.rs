//! The index beside the contraction hierarchy of `fast_paths`, for a wazir on real maps.

use std::time::{Duration, Instant};

use fast_paths::InputGraph;
use minmoves::{Board, GridFormat, Solver, Square};

use crate::{Query, is_wanted, queries};

const QUERIES: u32 = 30_000;

pub fn race_on_real_maps() {
    let Some(folder) = std::env::var_os("MINMOVES_MAPS") else {
        return;
    };
    for entry in std::fs::read_dir(folder).expect("MINMOVES_MAPS names a folder") {
        let path = entry.expect("the folder can be read").path();
        let name = format!("index/{}", path.file_stem().unwrap_or_default().display());
        if path.extension() == Some("map".as_ref()) && is_wanted(&name) {
            let bytes = std::fs::read(&path).expect("the map can be read");
            let grid = GridFormat::default().load(&bytes[..]);
            race(&name, grid.expect("the map is whole").board());
        }
    }
}

fn timed<T>(run: impl FnOnce() -> T) -> (T, Duration) {
    let began = Instant::now();
    (run(), began.elapsed())
}

fn race(name: &str, board: &Board) {
    let queries = queries(board, QUERIES as usize);
    let report = |entrant: &str, building: Duration, asking: Duration| {
        let each = asking / QUERIES;
        println!("{name}/{entrant}: {building:.2?} to build, {each:.2?} a query");
    };

    // The first call builds the index, and the second only asks.
    let solver = Solver::new(&"wazir".parse().expect("it has a name"), board);
    let ask = || solver.distances(&queries).expect("the squares are open");
    let (_, first) = timed(ask);
    let (ours, second) = timed(ask);
    report("minmoves", first.saturating_sub(second), second);

    let (graph, node) = graph_of(board);
    let (hierarchy, building) = timed(|| fast_paths::prepare(&graph));
    let mut calculator = fast_paths::create_calculator(&hierarchy);
    let answer = |&[x1, y1, x2, y2]: &Query| {
        let route = calculator.calc_path(&hierarchy, node(x1, y1), node(x2, y2));
        route.map_or(-1, |route| route.get_weight() as i64)
    };
    let (theirs, asking) = timed(|| Vec::from_iter(queries.iter().map(answer)));
    report("fast_paths", building, asking);
    assert_eq!(ours.as_numbers(), Some(&theirs[..]), "{name}");
}

/// The wazir's moves, and the node of each open square.
fn graph_of(board: &Board) -> (InputGraph, impl Fn(i64, i64) -> usize) {
    let (width, height) = board.size().expect("the board has edges");
    let squares = (0..height).flat_map(|y| (0..width).map(move |x| (y, x)));
    let open = Vec::from_iter(squares.filter(|&(y, x)| board.is_open(Square::new(x, y))));
    let mut graph = InputGraph::new();
    for (node, &(y, x)) in open.iter().enumerate() {
        for neighbour in [(y, x + 1), (y + 1, x)] {
            if let Ok(other) = open.binary_search(&neighbour) {
                graph.add_edge_bidir(node, other, 1);
            }
        }
    }
    // The graph ends at its last edge, so one more makes room for squares that have none.
    graph.add_edge_bidir(open.len(), open.len() + 1, 1);
    graph.freeze();
    (graph, move |x, y| {
        open.partition_point(|&square| square < (y, x))
    })
}
