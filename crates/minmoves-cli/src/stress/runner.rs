//! Runs a solution once, with no shell, and says what went wrong.

use std::ffi::OsString;
use std::fs::File;
use std::io::{ErrorKind, Read, Seek, SeekFrom, Write};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};

use super::Children;

/// Output may be this much longer than twice the right one.
const SPARE_OUTPUT_BYTES: u64 = 1 << 20;
const MAX_ERROR_BYTES: u64 = 256 << 20;

pub struct Runner<'a> {
    /// The program and its arguments.
    pub command: &'a [OsString],
    pub children: &'a Children,
    /// A search that never ends would otherwise fill the machine before its time is up.
    pub max_memory: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// With the index of the first token that differs.
    WrongAnswer(usize),
    NoOutput,
    EndlessOutput,
    Crash(ExitStatus),
    Timeout,
    OutOfMemory,
}

impl Fault {
    pub fn name(self) -> &'static str {
        match self {
            Fault::WrongAnswer(_) => "wrong answer",
            Fault::NoOutput => "no output",
            Fault::EndlessOutput => "endless output",
            Fault::Crash(_) => "crash",
            Fault::Timeout => "time-out",
            Fault::OutOfMemory => "out of memory",
        }
    }
}

pub struct Failure {
    pub fault: Fault,
    pub got: String,
    /// The end of its standard error.
    pub errors: String,
    pub time: Duration,
}

impl Runner<'_> {
    /// `None` if the output is right, or the run became `is_needless`.
    pub fn run(
        &self,
        input: &str,
        expected: &str,
        timeout: Duration,
        is_needless: impl Fn() -> bool,
    ) -> Result<Option<Failure>> {
        // Unlike pipes, files cannot block, whatever the solution reads or leaves open.
        let (mut stdin, mut stdout, mut stderr) =
            (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
        let mut group = self.children.spawn(&mut command).map_err(|error| self.cannot_start(&error))?;
        let (started, most_output) = (Instant::now(), 2 * expected.len() as u64 + SPARE_OUTPUT_BYTES);
        let fault = loop {
            self.children.signals.check()?;
            match group.0.try_wait()? {
                _ if is_needless() => return Ok(None),
                _ if stdout.metadata()?.len() > most_output || stderr.metadata()?.len() > MAX_ERROR_BYTES => {
                    break Some(Fault::EndlessOutput);
                }
                Some(status) => break (!status.success()).then_some(Fault::Crash(status)),
                None if started.elapsed() > timeout => break Some(Fault::Timeout),
                None if group.resident_bytes() > Some(self.max_memory) => break Some(Fault::OutOfMemory),
                None => std::thread::sleep(
                    (started.elapsed() / 16).clamp(Duration::from_micros(200), Duration::from_millis(10)),
                ),
            }
        };
        let time = started.elapsed();
        drop(group);
        let got = text(&mut stdout, 0, if fault == Some(Fault::EndlessOutput) { 1000 } else { most_output })?;
        let tail = stderr.metadata()?.len().saturating_sub(2000);
        let errors = text(&mut stderr, tail, 2000)?;
        Ok(fault.or_else(|| compare(expected, &got)).map(|fault| Failure { fault, got, errors, time }))
    }

    fn cannot_start(&self, error: &std::io::Error) -> anyhow::Error {
        let program = self.command[0].to_string_lossy();
        let fix = if program.contains(' ') {
            "no shell runs it, so give the program and its arguments as separate words".into()
        } else if std::path::Path::new(&*program).is_file() {
            format!(
                "name its interpreter, as in `-- python3 {program}`, or make it executable and write a path such as ./{program}"
            )
        } else {
            "check its name, or give its path".into()
        };
        match error.kind() {
            ErrorKind::NotFound => anyhow!("COMMAND: the command {program:?} was not found; {fix}"),
            _ => anyhow!("COMMAND: cannot run {program:?} ({error}); {fix}"),
        }
    }
}

fn text(file: &mut File, start: u64, most: u64) -> Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').into())
}

/// Token by token, so that spacing does not count.
fn compare(expected: &str, got: &str) -> Option<Fault> {
    let same = expected
        .split_whitespace()
        .zip(got.split_whitespace())
        .take_while(|(one, other)| one == other)
        .count();
    match [expected, got].map(|text| text.split_whitespace().count()) {
        [due, printed] if due == same && printed == same => None,
        [_, 0] => Some(Fault::NoOutput),
        _ => Some(Fault::WrongAnswer(same)),
    }
}
