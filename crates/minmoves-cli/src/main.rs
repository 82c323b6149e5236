use std::process::ExitCode;

fn main() -> ExitCode {
    minmoves_cli::run(std::env::args_os()).into()
}
