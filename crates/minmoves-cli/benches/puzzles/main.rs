//! Whole runs of `minmoves solve --count`, beside plain breadth-first search and, if `POPEYE` names
//! its binary, beside Popeye. Popeye is told the length, and also finds every solution.
//! Mates and stalemates are then compared with its Intelligent mode.

mod cases;
mod popeye;

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

const RANDOM_TRAPS: usize = 24;

/// Where there is no solution, Popeye looks for one of up to so many moves.
const HOPELESS_MOVES: u64 = 20;

/// Popeye prints each solution, so it is told to stop at so many, and printing does not decide.
const MAX_PRINTED: usize = 100;

fn main() -> Result<()> {
    let popeye = std::env::var_os("POPEYE");
    beside_plain_search(popeye.as_deref())?;
    if let Some(popeye) = popeye {
        beside_intelligent_mode(&popeye)?;
    }
    Ok(())
}

fn beside_plain_search(popeye: Option<&OsStr>) -> Result<()> {
    println!("| Puzzle | Moves | minmoves | Plain search | Popeye |");
    for (name, fen, goal, stipulation) in cases::CASES {
        let ours = solve(fen, goal, "auto")?;
        let moves = ours.moves.context("it has a solution")?;

        let plain = solve(fen, goal, "bfs")?;
        let mut plain_time = String::from("Stopped");
        if plain.moves.is_some() {
            let agrees = (plain.moves, &plain.solutions) == (ours.moves, &ours.solutions);
            ensure!(agrees, "{name}: plain search differs");
            plain_time = format!("{:.1?}", plain.time);
        }

        let mut popeye_time = String::new();
        if let (Some(popeye), Some(stipulation)) = (popeye, stipulation) {
            let input = popeye::input(fen, goal, &format!("{stipulation}{moves}"), "");
            let (time, output) = timed(&mut Command::new(popeye), &input)?;
            let has_last_move = output.contains(&format!(" {moves}."));
            ensure!(has_last_move, "{name}: Popeye printed {output}");
            popeye_time = format!("{time:.1?}");
        }
        let time = ours.time;
        println!("| {name} | {moves} | {time:.1?} | {plain_time} | {popeye_time} |");
    }
    Ok(())
}

fn beside_intelligent_mode(popeye: &OsStr) -> Result<()> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut traps = Vec::from(cases::TRAPS.map(|(fen, goal)| (fen.to_owned(), goal)));
    traps.extend((0..RANDOM_TRAPS).map(|_| cases::random_trap(&mut random)));

    println!("\n| Position | Goal | Moves | minmoves | Intelligent |");
    let mut our_sum = Duration::ZERO;
    let mut their_sum = Duration::ZERO;
    for (fen, goal) in traps {
        let ours = solve(&fen, &format!("--{goal}"), "auto")?;
        let solutions = ours
            .solutions
            .with_context(|| format!("{fen} met a limit"))?;
        let kind = match goal {
            "mate" => "ser-#",
            "stalemate" => "ser-=",
            "helpmate" => "ser-h#",
            _ => "ser-h=",
        };
        let stipulation = format!("{kind}{}", ours.moves.unwrap_or(HOPELESS_MOVES));
        let options = format!("intelligent maxsolutions {MAX_PRINTED} nocastling a1h1a8h8");
        let input = popeye::input(&fen, "", &stipulation, &options);
        let (their_time, output) = timed(&mut Command::new(popeye), &input)?;

        let our_count = solutions.parse().unwrap_or(usize::MAX).min(MAX_PRINTED);
        let their_count = popeye::solutions_in(&output).min(MAX_PRINTED);
        ensure!(our_count == their_count, "{fen}: the counts differ");

        let moves = ours.moves.map_or("none".into(), |moves| moves.to_string());
        let time = ours.time;
        println!("| `{fen}` | {goal} | {moves} | {time:.1?} | {their_time:.1?} |");
        our_sum += time;
        their_sum += their_time;
    }
    println!("| In sum | | | {our_sum:.1?} | {their_sum:.1?} |");
    Ok(())
}

struct Answer {
    time: Duration,
    moves: Option<u64>,
    /// The count, in decimal. `None` at a limit.
    solutions: Option<String>,
}

/// Runs `solve --count` on one core.
fn solve(fen: &str, goal: &str, method: &str) -> Result<Answer> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_minmoves"));
    command.env("RAYON_NUM_THREADS", "1");
    command.args(["solve", fen, "--count", "--json"]);
    command.args(["--timeout", "10", "--method", method]);
    command.args(goal.split_whitespace());
    let (time, output) = timed(&mut command, "")?;
    let json: serde_json::Value = serde_json::from_str(&output)?;
    Ok(Answer {
        time,
        moves: json["moves"].as_u64(),
        solutions: json["solutions"].as_str().map(String::from),
    })
}

/// The least time of as many runs as fit a second, and the output.
fn timed(command: &mut Command, input: &str) -> Result<(Duration, String)> {
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped());
    command.stderr(Stdio::null());
    let first_start = Instant::now();
    let mut least = Duration::MAX;
    loop {
        let start = Instant::now();
        let mut child = command.spawn()?;
        let mut stdin = child.stdin.take().context("it is piped")?;
        stdin.write_all(input.as_bytes())?;
        drop(stdin);
        let output = child.wait_with_output()?;
        least = least.min(start.elapsed());
        if first_start.elapsed() > Duration::from_secs(1) {
            return Ok((least, String::from_utf8(output.stdout)?));
        }
    }
}
