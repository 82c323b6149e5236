//! `generate`: composes mazes and star levels that have one shortest solution.

use std::path::PathBuf;

use anyhow::{Context, Result};
use minmoves::front::{self, ComposeOptions, ComposeRequest, Reader};
use minmoves::{Cause, Line, Outcome, Puzzle};
use serde_json::{Value, json};

use super::solve;
use crate::export::{Export, Format};
use crate::memory::default_limits;
use crate::options::{LimitOptions, explain};
use crate::progress::Progress;
use crate::report::{self, Exit};

/// Compose chess mazes or star levels with exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
Prints a FEN a line. A maze is solved by `minmoves solve FEN --check --rules safe`,
and a star level by `minmoves solve FEN`.

Examples:
  minmoves generate --piece bishop --moves 7 --puzzles 12 --seed 1 -o mazes.html
  minmoves generate --piece rook --star-count 5 --moves 6")]
pub struct Generate {
    /// knight, bishop, rook or queen
    #[arg(long, default_value = "knight")]
    piece: String,
    /// The exact length of the solution [default: 5, or for a star level the number of stars]
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// How many puzzles to compose
    #[arg(long, value_name = "N", default_value_t = 1)]
    puzzles: usize,
    /// Compose star levels with this many stars, in place of mazes
    #[arg(long, value_name = "N")]
    star_count: Option<usize>,
    /// The same seed gives the same puzzles
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write a printable .html sheet with an answer key
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    limits: LimitOptions,
}

impl Generate {
    pub fn run(self) -> Result<Exit> {
        let export = Export::if_asked(&self.output, &[Format::Html])?;
        let mut reader = Reader::new(default_limits());
        let request = ComposeRequest::read(&self.options(), &mut reader);
        let request = reader.finish(request).map_err(explain)?;
        let (progress, title) = (Progress::new(), request.title());
        let generator = request
            .generator
            .clone()
            .with_limits(progress.watching(request.limits.clone(), "trying"));
        let mut printer = Printer {
            is_json: self.json,
            printed: 0,
        };
        let mut for_sheet: Vec<Puzzle> = Vec::new();
        // Each puzzle is printed when it is ready, so a reader that has had enough ends the work.
        // A sheet is wanted whole, and so goes first.
        let mut composed = front::composed(&generator, request.puzzles).context("--puzzles")?;
        let ending = loop {
            match composed.next() {
                Some(Ok(puzzle)) if export.is_some() => for_sheet.push(puzzle),
                Some(Ok(puzzle)) => progress.suspended(|| printer.print(&puzzle))?,
                Some(Err(stop)) => break Outcome::Limit(stop),
                None => break Outcome::Solved(()),
            }
        };
        drop(progress);
        if let Outcome::Limit(_) = ending {
            return self.give_up(&request, &ending, &printer);
        }
        if let Some(export) = export {
            let solved: Vec<(&Puzzle, Line)> = for_sheet
                .iter()
                .filter_map(|puzzle| Some((puzzle, puzzle.solve().solved()?)))
                .collect();
            let sheet =
                minmoves::sheet_html(&title, solved.iter().map(|(puzzle, line)| (*puzzle, line)));
            export.write(|out| out.write_all(sheet.as_bytes()))?;
            for_sheet
                .iter()
                .try_for_each(|puzzle| printer.print(puzzle))?;
        }
        let no_puzzles = if printer.printed == 0 {
            json!({"puzzles": []})
        } else {
            Value::Null
        };
        printer.finish(&report::merged(json!({"status": "solved"}), no_puzzles))?;
        Ok(Exit::Solved)
    }

    fn options(&self) -> ComposeOptions {
        ComposeOptions {
            piece: Some(self.piece.clone()),
            moves: self.moves.map(|moves| moves.to_string()),
            puzzles: Some(self.puzzles.to_string()),
            star_count: self.star_count.map(|stars| stars.to_string()),
            seed: Some(self.seed.to_string()),
            limits: self.limits.options(),
        }
    }

    fn give_up(
        &self,
        request: &ComposeRequest,
        outcome: &Outcome<()>,
        printer: &Printer,
    ) -> Result<Exit> {
        let fix = match outcome {
            _ if request.star_count > Some(request.moves) => {
                "Each star takes a move, so raise --moves".into()
            }
            Outcome::Limit(stop) if stop.cause() != Cause::Nodes => report::fix(stop.cause()),
            _ => format!(
                "Ask for other --moves or fewer --puzzles, try another --seed, or {}",
                report::fix(Cause::Nodes).to_lowercase()
            ),
        };
        let reason = match printer.printed {
            0 => format!("no such puzzles were found. {fix}"),
            printed => format!(
                "only {printed} of the {} puzzles were found. {fix}",
                request.puzzles
            ),
        };
        printer.finish(&report::merged(
            report::object(outcome, |()| Value::Null),
            json!({"reason": reason}),
        ))?;
        report::tell("limit", reason);
        Ok(Exit::Limit)
    }
}

/// Prints puzzles one at a time: a FEN a line, or the items of one JSON object's `puzzles`.
struct Printer {
    is_json: bool,
    printed: usize,
}

impl Printer {
    fn print(&mut self, puzzle: &Puzzle) -> Result<()> {
        self.printed += 1;
        if !self.is_json {
            return Ok(report::print_part(|out| {
                writeln!(out, "{}", puzzle.position())
            })?);
        }
        let line = puzzle
            .solve()
            .solved()
            .context("a composed puzzle has no solution")?;
        let members = report::merged(
            json!({"fen": line.start().to_string()}),
            solve::members(&line),
        );
        let before = if self.printed == 1 {
            r#"{"puzzles":["#
        } else {
            ","
        };
        Ok(report::print_part(|out| write!(out, "{before}{members}"))?)
    }

    /// Ends the JSON object with the members of `rest`.
    fn finish(&self, rest: &Value) -> Result<()> {
        match (self.is_json, self.printed) {
            (false, _) => Ok(()),
            (true, 0) => report::print(|out| writeln!(out, "{rest}")),
            (true, _) => report::print(|out| writeln!(out, "],{}", &rest.to_string()[1..])),
        }
    }
}
