//! The built command, run as a user would run it.

mod commands;
#[cfg(unix)]
mod docs;
mod judges;
mod puzzles;
mod run;
mod streams;
#[cfg(unix)]
mod stress;
