//! Whole runs of `minmoves` against the yardstick: in turn, on one core, from file to file.
//!
//! `cargo bench -p minmoves-cli --bench race [NAME]` runs the workloads whose titles hold `NAME`.
//! `MINMOVES_MAPS` names the folder of the real maps, by its full path.

mod ground;
mod workloads;

use std::fs::{self, File};
use std::process::Command;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use workloads::Workload;

const RUNS: usize = 7;
/// A method that has taken this long in all is not run again.
const ENOUGH: Duration = Duration::from_secs(3);
const YARDSTICK_SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/race/yardstick.rs");

fn main() -> Result<()> {
    let wanted = std::env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .unwrap_or_default();
    let folder = tempfile::tempdir()?;
    std::env::set_current_dir(&folder)?;
    let build = [
        "--edition=2024",
        "-Copt-level=3",
        "-Ctarget-cpu=native",
        YARDSTICK_SOURCE,
    ];
    ensure!(
        Command::new("rustc").args(build).status()?.success(),
        "the yardstick does not build"
    );
    keep_to_one_core()?;

    println!("| Work | minmoves | Yardstick | Ratio |\n| --- | --- | --- | --- |");
    for workload in workloads::all()
        .iter()
        .filter(|workload| workload.title.contains(&wanted))
    {
        if !workload.write_input()? {
            eprintln!("{}: MINMOVES_MAPS lacks this map", workload.title);
            continue;
        }
        let (ours, theirs) = race(workload)?;
        let ratio = ours.div_duration_f64(theirs).recip();
        println!(
            "| {} | {} ms | {} ms | {ratio:.1}x |",
            workload.title,
            ours.as_millis(),
            theirs.as_millis()
        );
    }
    Ok(())
}

/// The median times of minmoves, and of the yardstick's best method.
fn race(workload: &Workload) -> Result<(Duration, Duration)> {
    let mut ours = Vec::new();
    let mut theirs = vec![Vec::new(); workload.yardstick.len()];
    for _ in 0..RUNS {
        let (time, answer) = run(env!("CARGO_BIN_EXE_minmoves"), &workload.minmoves)?;
        ours.push(time);
        for (arguments, times) in workload.yardstick.iter().zip(&mut theirs) {
            if times.iter().sum::<Duration>() > ENOUGH {
                continue;
            }
            let (time, their_answer) = run("./yardstick", arguments)?;
            ensure!(
                answer == their_answer,
                "{}: the answers differ",
                workload.title
            );
            times.push(time);
        }
    }
    Ok((
        median(ours),
        theirs
            .into_iter()
            .map(median)
            .min()
            .expect("each workload has a method"),
    ))
}

/// How long a program takes, and what it answers.
fn run(program: &str, arguments: &str) -> Result<(Duration, Vec<u8>)> {
    let mut command = Command::new(program);
    command
        .args(arguments.split_whitespace())
        .stdin(File::open("in.txt")?)
        .stdout(File::create("out.txt")?);
    let start = Instant::now();
    ensure!(command.status()?.success(), "{program} {arguments} failed");
    let time = start.elapsed();
    if !arguments.ends_with("out.npy") {
        return Ok((time, fs::read("out.txt")?));
    }
    let mut array = fs::read("out.npy")?;
    fs::remove_file("out.npy")?;
    // The header ends at the first newline, and its spacing is free.
    let header = array.iter().position(|&byte| byte == b'\n').unwrap_or(0);
    Ok((time, array.split_off(header)))
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

/// The programs that this one starts inherit its cores.
#[cfg(target_os = "linux")]
fn keep_to_one_core() -> Result<()> {
    let mut cores = rustix::thread::CpuSet::new();
    cores.set(rustix::thread::sched_getcpu());
    Ok(rustix::thread::sched_setaffinity(None, &cores)?)
}

#[cfg(not(target_os = "linux"))]
fn keep_to_one_core() -> Result<()> {
    eprintln!("minmoves may use all cores here, unless RAYON_NUM_THREADS is 1");
    Ok(())
}
