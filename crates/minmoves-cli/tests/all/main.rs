//! The built command, run as a user would run it.

mod commands;
#[cfg(unix)]
mod docs;
mod run;
mod streams;
