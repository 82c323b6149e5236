//! The `minmoves` command. It holds no chess logic: that is in the `minmoves` library.

mod commands;
mod contest;
mod diagram;
mod export;
mod help;
mod input;
mod listing;
mod memory;
mod options;
mod progress;
mod report;
mod route_text;
mod scene;
mod signals;
mod spending;
mod stream;
mod stress;
mod table;

use std::ffi::OsString;
use std::io::ErrorKind;
use std::panic::resume_unwind;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches, Parser};

use report::Exit;

// For the Python package alone.
#[doc(hidden)]
pub use {
    input::decoded,
    memory::{limits_under, pool_threads, spare_bytes},
};

/// What Linux and macOS usually give a program's first thread. Windows gives it 1 MiB.
const STACK_BYTES: usize = 8 << 20;

/// The exact fewest moves for any chess piece on any board.
#[derive(Parser)]
#[command(name = "minmoves", bin_name = "minmoves", version)]
#[command(max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

const AFTER_HELP: &str = "\
Examples:
  minmoves path a1 h8
  minmoves distance 0,0 \"10^18,7\" --board inf --piece camel
  minmoves map d4 --piece bishop --walls \"c3 e5\" -o map.png
  echo 8 0 0 7 7 | minmoves judge knight-steps

`minmoves COMMAND -h` shows a command's usual options, and `--help` all of them.
Exit status: 0 solved, 1 unreachable, 2 bad input, 3 a limit was reached.";

/// Runs the command with these arguments, the program's name first, and returns its exit status.
///
/// It is meant to be a program's whole work, as it may take over signals and child processes.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments: Vec<OsString> = arguments.into_iter().map(shield_negative).collect();
    let exit = if cfg!(windows) {
        with_usual_stack(|| parse_and_run(&arguments))
    } else {
        parse_and_run(&arguments)
    };
    exit as u8
}

/// Runs `work` on a thread with a stack of [`STACK_BYTES`], or here if none can be started.
fn with_usual_stack(work: impl Fn() -> Exit + Sync) -> Exit {
    std::thread::scope(|scope| {
        let builder = std::thread::Builder::new().stack_size(STACK_BYTES);
        match builder.spawn_scoped(scope, &work) {
            Ok(thread) => thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
            Err(_) => work(),
        }
    })
}

fn parse(arguments: &[OsString]) -> Result<Cli, clap::Error> {
    let program = help::with_short_help(Cli::command());
    Cli::from_arg_matches(&program.try_get_matches_from(arguments)?)
}

fn parse_and_run(arguments: &[OsString]) -> Exit {
    let cli = match parse(arguments) {
        Ok(cli) => cli,
        Err(error) => return print_usage_or_help(error),
    };
    memory::fit_threads();
    match cli.command.run() {
        Ok(exit) => exit,
        // The reader has had enough, as `head` does.
        Err(error) if is_broken_pipe(&error) => Exit::Solved,
        Err(error) => {
            report::tell("error", format_args!("{error:#}"));
            Exit::BadInput
        }
    }
}

/// To clap, a request for help or for the version is an error too.
fn print_usage_or_help(mut error: clap::Error) -> Exit {
    if let Some(ContextValue::String(word)) = error.get(ContextKind::InvalidArg)
        && error.kind() == clap::error::ErrorKind::UnknownArgument
        && !word.starts_with('-')
    {
        let tip = "write a square as one word, such as 3,4, and put a list in quotes, \
            such as \"c3 d4\"";
        error.insert(
            ContextKind::Suggested,
            ContextValue::StyledStrs(vec![tip.into()]),
        );
    }
    // Nothing more can be said if even this fails.
    let _ = error.print();
    if error.use_stderr() {
        Exit::BadInput
    } else {
        Exit::Solved
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<std::io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// A space before `-3,4` keeps it from being taken for an option. Every reader skips it.
fn shield_negative(argument: OsString) -> OsString {
    let [b'-', b'0'..=b'9', rest @ ..] = argument.as_encoded_bytes() else {
        return argument;
    };
    // The only letter in a number is the `e` of `1e9`.
    if rest
        .iter()
        .any(|&byte| byte.is_ascii_alphabetic() && byte != b'e')
    {
        return argument;
    }
    let mut shielded = OsString::from(" ");
    shielded.push(argument);
    shielded
}
