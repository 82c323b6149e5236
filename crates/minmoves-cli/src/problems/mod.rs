//! Contest problems. Each is a file that adapts its own format to the library, and a line here.

mod capture_queen;
mod knight_infinite;
mod knight_steps;
mod records;

use anyhow::{Result, anyhow};
use minmoves::Limits;

use crate::input::Reader;
use crate::report::Exit;

pub struct Problem {
    pub name: &'static str,
    /// What it asks, and where it is set.
    pub task: &'static str,
    pub input: &'static str,
    pub judge: fn(Reader, Request) -> Result<Exit>,
}

/// How the user wants a problem answered.
pub struct Request {
    pub method: String,
    pub limits: Limits,
    pub is_json: bool,
}

pub const PROBLEMS: [Problem; 3] = [knight_steps::PROBLEM, knight_infinite::PROBLEM, capture_queen::PROBLEM];

pub fn named(name: &str) -> Result<&'static Problem> {
    let typed = name.trim().replace(['_', ' '], "-");
    PROBLEMS.iter().find(|problem| problem.name.eq_ignore_ascii_case(&typed)).ok_or_else(|| {
        let names = PROBLEMS.map(|problem| problem.name).join(", ");
        anyhow!("PROBLEM: no problem is called {name:?}; use one of: {names}")
    })
}
