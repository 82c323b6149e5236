//! Whole runs of `minmoves solve --count`, beside plain breadth-first search and, if `POPEYE` names
//! its binary, beside Popeye. Popeye is told the length, and also finds every solution.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use minmoves::{Notation, Piece, Position};

/// A name, a FEN, the goal, and Popeye's stipulation without the length.
const CASES: [(&str, &str, &str, Option<&str>); 13] = [
    ("five free pieces", "6*1/6**/8/8/8/1R4B1/2R5/N2B4", "--reach h8", Some("ser-Zh8")),
    ("eight free pieces", "6*1/6**/8/8/8/8/8/NRBQKBRR", "--reach h8", Some("ser-Zh8")),
    ("Koludrovic, 1991", "1K6/1r6/p3k3/3qP3/8/8/6rB/8", "--capture any --rules series", Some("ser-x")),
    (
        "Bartel, 1985",
        "B1B1B1B1/1B1B1B1B/B1*f*fB1/fB1Bf*1B/*1Bf1fB1/K*f*f*1B/B1B1B1B1/1B1B1B1B",
        "--capture any --rules series --define K=wazir --define F=ferz",
        Some("ser-x"),
    ),
    ("Bartel, 1990", "7K/5k2/8/7P/8/8/8/8", "--check", Some("ser-+")),
    ("Tomasevic, 1990", "4Q3/8/k5q1/8/8/8/8/7K", "--mate", Some("ser-#")),
    ("Geissler, 1995", "8/3K1P1P/5k2/8/8/8/8/8", "--stalemate", Some("ser-=")),
    (
        "nine crowded pieces",
        "********/********/********/********/1B*1****/NB*1****/RR*B****/*RR*****",
        "--reach d3",
        Some("ser-Zd3"),
    ),
    ("knight, 16 stars", "@2@3@/2@3@1/@4@2/2@4@/1@2@3/6@1/@2@4/N1@4@", "", None),
    ("queen, 16 stars", "@2@3@/2@3@1/@4@2/2@4@/1@2@3/6@1/@2@4/Q1@4@", "", None),
    ("two knights, 12 stars", "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/N6N", "", None),
    ("two queens, 12 stars", "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/Q6Q", "", None),
    ("rook and bishop, 12 stars", "@2@3@/6@1/@4@2/2@4@/1@2@3/8/@2@4/R6B", "", None),
];

/// The least time of as many runs as fit a second, and the output.
fn timed(command: &mut Command, input: &str) -> (Duration, String) {
    let (started, mut least) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("the program starts");
        child.stdin.take().expect("it is piped").write_all(input.as_bytes()).expect("it reads its input");
        let output = child.wait_with_output().expect("the program ends");
        least = least.min(start.elapsed());
        if started.elapsed() > Duration::from_secs(1) {
            return (least, String::from_utf8_lossy(&output.stdout).into_owned());
        }
    }
}

fn solve(fen: &str, goal: &str, method: &str) -> (Duration, serde_json::Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minmoves"));
    command
        .args(["solve", fen, "--count", "--json", "--timeout", "10", "--method", method])
        .args(goal.split_whitespace());
    let (time, output) = timed(&mut command, "");
    (time, serde_json::from_str(&output).expect("it prints JSON"))
}

fn popeye_input(fen: &str, goal: &str, stipulation: &str) -> String {
    let position = Position::from_fen(fen, &[('F', Piece::knight())]).expect("the FEN is whole");
    let name = |square| Notation::default().chess(true).display(square, position.board());
    let mut text = String::from("begin\n");
    for (square, letter) in position.pieces() {
        let kind = match letter.to_ascii_uppercase() {
            'K' if goal.contains("K=wazir") => "royal WE".into(),
            'F' => "FE".into(),
            'N' => "S".into(),
            other => other.to_string(),
        };
        text += &format!(
            "pieces {} {kind}{}\n",
            if letter.is_uppercase() { "white" } else { "black" },
            name(square)
        );
    }
    if position.board().has_walls() {
        text += &format!(
            "condition hole {}\n",
            position.board().walls().map(|wall| name(wall).to_string()).collect::<String>()
        );
    }
    text + &format!("stipulation {stipulation}\noption noboard\nend\n")
}

fn main() {
    println!(
        "{:26} {:>5} {:>9} {:>10} {:>10} {:>10}",
        "puzzle", "moves", "solutions", "minmoves", "plain", "Popeye"
    );
    for (name, fen, goal, stipulation) in CASES {
        let ((time, answer), (plain_time, plain)) = (solve(fen, goal, "auto"), solve(fen, goal, "bfs"));
        let (moves, solutions) =
            (answer["moves"].to_string(), answer["solutions"].as_str().expect("it is solved"));
        let is_done = plain["status"] == "solved";
        assert!(!is_done || plain["solutions"] == solutions && plain["moves"] == answer["moves"], "{name}");
        let plain = if is_done { format!("{plain_time:.1?}") } else { "limit".into() };
        let popeye =
            std::env::var_os("POPEYE").zip(stipulation).map_or("-".into(), |(binary, stipulation)| {
                let (time, output) = timed(
                    &mut Command::new(binary),
                    &popeye_input(fen, goal, &format!("{stipulation}{moves}")),
                );
                assert!(output.contains(&format!(" {moves}.")), "{name}: Popeye printed {output}");
                format!("{time:.1?}")
            });
        println!("{name:26} {moves:>5} {solutions:>9} {time:>10.1?} {plain:>10} {popeye:>10}");
    }
}
