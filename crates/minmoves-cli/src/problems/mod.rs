//! Contest problems. Each is a file with its reader, writer, limits and test maker, and a line here.

mod bishop2;
mod capture_queen;
mod castle;
mod cses_grid;
mod cses_queries;
mod knight_infinite;
mod knight_steps;
mod knightjump;
mod knightl;
mod marathon;
mod nakanj;
mod poj1915;
mod uva439;

pub mod case;
mod makers;
mod records;
mod rectangles;
pub mod signature;
mod single;

use std::io::{self, Write};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result, anyhow};
use minmoves::{Board, Limits, Method, Piece, Solver};

use crate::input::Reader;
use crate::report::Exit;
use case::{Case, Maker};
use signature::Signature;

pub const PROBLEMS: [Problem; 13] = [
    knight_steps::PROBLEM,
    knight_infinite::PROBLEM,
    capture_queen::PROBLEM,
    uva439::PROBLEM,
    nakanj::PROBLEM,
    poj1915::PROBLEM,
    cses_grid::PROBLEM,
    cses_queries::PROBLEM,
    knightl::PROBLEM,
    castle::PROBLEM,
    knightjump::PROBLEM,
    bishop2::PROBLEM,
    marathon::PROBLEM,
];

pub struct Problem {
    pub name: &'static str,
    /// What it asks, and where it is set.
    pub task: &'static str,
    pub input: &'static str,
    pub limits: &'static str,
    pub layout: Layout,
    pub judge: fn(Reader, Request) -> Result<Exit>,
    /// One question as input text.
    pub write: fn(&Case) -> String,
    /// Draws the right answer behind this token of the output.
    pub explain: fn(&Case, usize, &mut dyn Write) -> Result<()>,
    pub maker: Maker,
    pub signature: Signature,
}

/// How many questions a published input holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    One,
    UntilTheEnd,
    /// After their number, which is at most this.
    Counted(usize),
}

/// How the user wants a problem answered.
pub struct Request {
    pub method: String,
    pub limits: Limits,
    pub is_json: bool,
    pub out: Box<dyn Write + Send>,
}

impl Request {
    fn method(&self) -> Result<Method> {
        self.method.parse().context("--method")
    }

    fn solver(&self, piece: &Piece, board: &Board) -> Result<Solver> {
        Solver::new(piece, board)
            .with_limits(self.limits.clone())
            .with_method(self.method()?)
            .context("--method")
    }
}

pub fn named(name: &str) -> Result<&'static Problem> {
    let typed = name.trim().replace(['_', ' '], "-");
    PROBLEMS.iter().find(|problem| problem.name.eq_ignore_ascii_case(&typed)).ok_or_else(|| {
        let names = PROBLEMS.map(|problem| problem.name).join(", ");
        anyhow!("PROBLEM: no problem is called {name:?}; use one of: {names}")
    })
}

impl Problem {
    /// A test's input.
    pub fn input_for(&self, test: &[Case]) -> String {
        let count =
            if let Layout::Counted(_) = self.layout { format!("{}\n", test.len()) } else { String::new() };
        test.iter().fold(count, |text, case| text + &(self.write)(case))
    }

    /// The right output.
    pub fn output_for(&self, input: &str) -> Result<String> {
        let kept = Kept::default();
        let request = Request {
            method: "auto".into(),
            limits: Limits::default(),
            is_json: false,
            out: Box::new(kept.clone()),
        };
        (self.judge)(Box::new(io::Cursor::new(input.to_owned())), request)?;
        Ok(String::from_utf8_lossy(&kept.0.lock().unwrap_or_else(PoisonError::into_inner)).into_owned())
    }
}

#[derive(Clone, Default)]
struct Kept(Arc<Mutex<Vec<u8>>>);

impl Write for Kept {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_test_is_within_the_published_limits_and_can_be_explained() {
        for problem in &PROBLEMS {
            let tests = problem.tests(1, None);
            assert!(tests.len() > 20 && tests == problem.tests(1, None), "{}", problem.name);
            for test in &tests {
                assert!(test.iter().all(problem.maker.allows), "{}: {test:?}", problem.name);
                assert!(!problem.output_for(&problem.input_for(test)).unwrap().is_empty());
                (problem.explain)(&test[0], 0, &mut io::sink()).unwrap();
            }
        }
    }
}
