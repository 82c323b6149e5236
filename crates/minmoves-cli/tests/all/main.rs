//! The built command, run as a user would run it.

mod commands;
#[cfg(unix)]
mod docs;
mod puzzles;
mod run;
mod streams;
