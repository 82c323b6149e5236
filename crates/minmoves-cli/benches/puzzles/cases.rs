//! The puzzles that are timed.

use fastrand::Rng;
use minmoves::{Conditions, Goal, Limits, Puzzle};

/// A name, a FEN, the goal, and Popeye's stipulation without the length.
pub const CASES: [(&str, &str, &str, Option<&str>); 13] = [
    (
        "five free pieces",
        "6*1/6**/8/8/8/1R4B1/2R5/N2B4",
        "--reach h8",
        Some("ser-Zh8"),
    ),
    (
        "eight free pieces",
        "6*1/6**/8/8/8/8/8/NRBQKBRR",
        "--reach h8",
        Some("ser-Zh8"),
    ),
    (
        "Koludrovic, 1991",
        "1K6/1r6/p3k3/3qP3/8/8/6rB/8",
        "--capture any --rules series",
        Some("ser-x"),
    ),
    (
        "Bartel, 1985",
        "B1B1B1B1/1B1B1B1B/B1*f*fB1/fB1Bf*1B/*1Bf1fB1/K*f*f*1B/B1B1B1B1/1B1B1B1B",
        "--capture any --rules series --define K=wazir --define F=ferz",
        Some("ser-x"),
    ),
    (
        "Bartel, 1990",
        "7K/5k2/8/7P/8/8/8/8",
        "--check",
        Some("ser-+"),
    ),
    (
        "Tomasevic, 1990",
        "4Q3/8/k5q1/8/8/8/8/7K",
        "--mate",
        Some("ser-#"),
    ),
    (
        "Geissler, 1995",
        "8/3K1P1P/5k2/8/8/8/8/8",
        "--stalemate",
        Some("ser-="),
    ),
    (
        "nine crowded pieces",
        "********/********/********/********/1B*1****/NB*1****/RR*B****/*RR*****",
        "--reach d3",
        Some("ser-Zd3"),
    ),
    (
        "knight, 16 stars",
        "@2@3@/2@3@1/@4@2/2@4@/1@2@3/6@1/@2@4/N1@4@",
        "",
        None,
    ),
    (
        "queen, 16 stars",
        "@2@3@/2@3@1/@4@2/2@4@/1@2@3/6@1/@2@4/Q1@4@",
        "",
        None,
    ),
    (
        "two knights, 12 stars",
        "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/N6N",
        "",
        None,
    ),
    (
        "two queens, 12 stars",
        "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/Q6Q",
        "",
        None,
    ),
    (
        "rook and bishop, 12 stars",
        "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/R6B",
        "",
        None,
    ),
];

/// A FEN and its goal, for Popeye's Intelligent mode. Random ones are added.
pub const TRAPS: [(&str, &str); 14] = [
    ("8/1N6/3p1k2/1N6/N7/N6K/1N6/8", "mate"),
    ("2N5/8/2k5/3n3N/8/8/8/1K4B1", "mate"),
    ("7r/1R5p/5n2/1p3k2/8/8/4q3/2K2B2", "mate"),
    ("7r/1R5p/5n2/1p3k2/8/8/4q3/2K2B2", "stalemate"),
    ("8/8/4N3/8/7q/BK3k2/B7/8", "mate"),
    ("3r4/5p2/2B3k1/p1p1B1p1/p1P5/6PR/8/4K1R1", "stalemate"),
    // By Rinder, Tomasevic, Linss and Ostrovskij, and a random one.
    ("8/8/8/1K1p4/3P4/8/k2p4/2B2B2 b", "helpmate"),
    ("6b1/4p3/4k3/5p2/5P2/8/K3P2B/3R4 b", "helpmate"),
    ("8/8/knb5/npq5/rbr5/1P1K4/8/8 b", "helpmate"),
    ("8/8/1kqn3K/1npb4/2rr4/8/5N2/8 b", "helpmate"),
    ("8/1b4b1/2p5/3p1r2/1k6/6r1/1q1PK3/8 b", "helpmate"),
    ("6b1/4p3/4k3/5p2/5P2/8/K3P2B/3R4 b", "helpstalemate"),
    ("8/3p4/8/1KPp4/3P4/8/k2P4/2B2B2 b", "helpstalemate"),
    ("R2bk3/4p1q1/4P3/2K5/1P6/2P5/1B6/8 b", "helpstalemate"),
];

const SIDE: usize = 8;
const EMPTY: char = '.';

/// Kings and a few pieces, with nobody in check, and a goal. As in Popeye, Black plays a helpmate
/// and White the rest.
pub fn random_trap(random: &mut Rng) -> (String, &'static str) {
    let goals = ["mate", "mate", "stalemate", "helpmate"];
    let goal = random.choice(goals).expect("there are some");
    loop {
        let squares = random_squares(random);
        let ranks: Vec<&[char]> = squares.chunks(SIDE).collect();
        let back_ranks = [ranks[0], ranks[SIDE - 1]].concat();
        if back_ranks.contains(&'P') || back_ranks.contains(&'p') {
            continue;
        }
        let ranks: Vec<String> = ranks.into_iter().map(rank_in_fen).collect();
        let fen = ranks.join("/");
        if gives_check(&fen, 'w') || gives_check(&fen, 'b') {
            continue;
        }
        let turn = if goal == "helpmate" { " b" } else { "" };
        return (fen + turn, goal);
    }
}

/// A letter or [`EMPTY`] for each square.
fn random_squares(random: &mut Rng) -> Vec<char> {
    let mut squares = vec!['K', 'k'];
    let white = ("NNBBRPPQ", random.usize(2..=4));
    let black = ("nnbrppq", random.usize(2..=3));
    for (letters, count) in [white, black] {
        for _ in 0..count {
            let letter = letters.as_bytes()[random.usize(..letters.len())];
            squares.push(letter.into());
        }
    }
    squares.resize(SIDE * SIDE, EMPTY);
    random.shuffle(&mut squares);
    squares
}

fn rank_in_fen(rank: &[char]) -> String {
    let mut text = String::new();
    for run in rank.chunk_by(|&one, &next| one == EMPTY && next == EMPTY) {
        match run[0] {
            EMPTY => text += &run.len().to_string(),
            letter => text.push(letter),
        }
    }
    text
}

fn gives_check(fen: &str, side: char) -> bool {
    let position = format!("{fen} {side}").parse().expect("it is a position");
    let puzzle = Puzzle::new(position, Goal::Check, Conditions::default());
    let puzzle = puzzle.expect("there are kings");
    let without_moving = puzzle.with_limits(Limits::default().max_moves(0));
    without_moving.moves().solved().is_some()
}
