//! What is raced, and its seeded input.

use std::{fs, io};

use fastrand::Rng;

use crate::ground::Ground;

pub struct Workload {
    pub title: String,
    ground: Ground,
    queries: Queries,
    pub minmoves: String,
    /// One set of arguments for each of its methods.
    pub yardstick: Vec<String>,
}

#[derive(Clone, Copy)]
enum Queries {
    None,
    Anywhere(usize),
    FromDepots { count: usize, depots: usize },
}

const REAL_MAPS: [(&str, &str); 4] = [
    ("maze512-2-0", "wazir"),
    ("8room_000", "king"),
    ("orz900d", "wazir"),
    ("Berlin_1_256", "king"),
];

fn random(side: usize, percent_walls: u8) -> Ground {
    Ground::Random {
        side,
        percent_walls,
    }
}

/// `job` is the yardstick's first argument.
fn batch(
    title: &str,
    ground: Ground,
    queries: Queries,
    options: &str,
    job: &str,
    methods: &[&str],
) -> Workload {
    let arguments = |method| format!("{job} {method} grid.txt");
    Workload {
        title: title.into(),
        ground,
        queries,
        minmoves: format!("batch --grid grid.txt {options}"),
        yardstick: methods.iter().map(arguments).collect(),
    }
}

fn map(title: &str, ground: Ground, piece: &str, start: usize) -> Workload {
    let methods = match piece {
        "knight" => vec!["bfs", "branch-free"],
        _ => vec![piece],
    };
    let arguments = |method| format!("map {method} grid.txt {start} {start} out.npy");
    Workload {
        title: format!("A {piece}'s map of {title}"),
        ground,
        queries: Queries::None,
        minmoves: format!("map {start},{start} --piece {piece} --grid grid.txt -o out.npy"),
        yardstick: methods.iter().map(arguments).collect(),
    }
}

pub fn all() -> Vec<Workload> {
    let mut all = vec![Workload {
        title: "5 million queries on an open board".into(),
        ground: Ground::Open {
            side: 1_000_000_000,
        },
        queries: Queries::Anywhere(5_000_000),
        minmoves: "batch --board 10^9".into(),
        yardstick: vec!["batch 1000000000".into()],
    }];
    for percent in [20, 50] {
        let title = format!("300 queries on 1000x1000, {percent}% walls");
        let (ground, queries) = (random(1000, percent), Queries::Anywhere(300));
        let methods = ["bfs", "branch-free", "astar"];
        all.push(batch(&title, ground, queries, "", "queries", &methods));
    }
    let from_depots = Queries::FromDepots {
        count: 20_000,
        depots: 20,
    };
    let title = "20,000 queries from 20 starts on 1000x1000, 30% walls";
    all.push(batch(
        title,
        random(1000, 30),
        from_depots,
        "",
        "queries",
        &["cached"],
    ));
    let (title, queries) = (
        "2 million queries on 30x30, 20% walls",
        Queries::Anywhere(2_000_000),
    );
    all.push(batch(
        title,
        random(30, 20),
        queries,
        "",
        "queries",
        &["cached"],
    ));

    let few_and_many = [
        ("300", 300, &["landmarks", "bfs"][..]),
        ("30,000", 30_000, &["landmarks"]),
    ];
    for (so_many, count, methods) in few_and_many {
        for (name, piece) in REAL_MAPS {
            let title = format!("{so_many} queries for a {piece} on {name}");
            let (ground, queries) = (Ground::MovingAi(name), Queries::Anywhere(count));
            let options = format!("--piece {piece}");
            all.push(batch(&title, ground, queries, &options, piece, methods));
        }
    }
    for percent in [10, 30, 40] {
        let title = format!("20 queries for a wazir with 10 breaks on 1000x1000, {percent}% walls");
        let (ground, queries) = (random(1000, percent), Queries::Anywhere(20));
        let options = "--piece wazir --breaks 10";
        all.push(batch(&title, ground, queries, options, "breaks", &["10"]));
    }

    all.push(map(
        "4096x4096, 50% walls",
        random(4096, 50),
        "knight",
        2048,
    ));
    for piece in ["knight", "rook", "bishop", "queen"] {
        all.push(map("4096x4096, 20% walls", random(4096, 20), piece, 2048));
    }
    for piece in ["wazir", "rook"] {
        let maze = Ground::PerfectMaze { side: 2001 };
        all.push(map("a perfect maze, 2001x2001", maze, piece, 1));
    }
    all.push(Workload {
        title: "A survey of all pairs on 120x120, 20% walls".into(),
        ground: random(120, 20),
        queries: Queries::None,
        minmoves: "survey --histogram --grid grid.txt".into(),
        yardstick: vec![
            "survey bfs grid.txt".into(),
            "survey branch-free grid.txt".into(),
        ],
    });
    all
}

impl Workload {
    /// Writes `grid.txt` and `in.txt`. Returns whether its board is at hand.
    pub fn write_input(&self) -> io::Result<bool> {
        let mut random = Rng::with_seed(1);
        let Some(rows) = self.ground.rows(&mut random) else {
            return Ok(false);
        };
        fs::write("grid.txt", [rows.join(&b'\n'), vec![b'\n']].concat())?;

        let (width, height) = match self.ground {
            Ground::Open { side } => (side, side),
            _ => (rows[0].len(), rows.len()),
        };
        let is_open = |x: usize, y: usize| rows.get(y).is_none_or(|row| row[x] == b'.');
        let mut open_square = || loop {
            let (x, y) = (random.usize(..width), random.usize(..height));
            if is_open(x, y) {
                return format!("{x} {y}");
            }
        };
        let text: String = match self.queries {
            Queries::None => String::new(),
            Queries::Anywhere(count) => (0..count)
                .map(|_| format!("{} {}\n", open_square(), open_square()))
                .collect(),
            Queries::FromDepots { count, depots } => {
                let starts: Vec<String> = (0..depots).map(|_| open_square()).collect();
                starts
                    .iter()
                    .cycle()
                    .take(count)
                    .map(|start| format!("{start} {}\n", open_square()))
                    .collect()
            }
        };
        fs::write("in.txt", text).map(|()| true)
    }
}
