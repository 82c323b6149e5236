//! Runs a user's solution on tests, and finds the smallest that it gets wrong.

mod children;
pub mod runner;
mod shrink;
pub mod starter;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;

use crate::problems::Problem;
use crate::problems::case::Test;
pub use children::Children;
use runner::{Failure, Fault, Runner};

const SHRINKING_TIME: Duration = Duration::from_secs(5);

pub struct Counterexample {
    pub test: Test,
    pub input: String,
    pub expected: String,
    pub failure: Failure,
}

pub struct Session<'a> {
    pub problem: &'a Problem,
    pub runner: Runner<'a>,
}

impl Session<'_> {
    /// The first of `tests` that fails in a way that `counts`, with its index. They run on all
    /// cores, and `on_pass` hears of each that passes.
    pub fn first_failure(
        &self,
        tests: &[Test],
        timeout: Duration,
        counts: impl Fn(&Failure) -> bool + Sync,
        on_pass: impl Fn() + Sync,
    ) -> Result<Option<(usize, Counterexample)>> {
        let (next, first_bad) = (AtomicUsize::new(0), AtomicUsize::new(tests.len()));
        let attempt = |index: usize| -> Result<Option<Counterexample>> {
            let input = self.problem.input_for(&tests[index]);
            let expected = self.problem.output_for(&input)?;
            let failure =
                self.runner.run(&input, &expected, timeout, || first_bad.load(Ordering::Relaxed) < index)?;
            Ok(failure.filter(&counts).map(|failure| Counterexample {
                test: tests[index].clone(),
                input,
                expected,
                failure,
            }))
        };
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let mut due = indices.take_while(|&index| index < first_bad.load(Ordering::Relaxed));
            let (index, bad) = due.find_map(|index| {
                attempt(index).transpose().map(|bad| (index, bad)).or_else(|| {
                    on_pass();
                    None
                })
            })?;
            first_bad.fetch_min(index, Ordering::Relaxed);
            Some((index, bad))
        };
        let first = std::thread::scope(|scope| {
            let workers: Vec<_> = (0..std::thread::available_parallelism().map_or(1, usize::from))
                .map(|_| scope.spawn(work))
                .collect();
            workers
                .into_iter()
                .filter_map(|worker| worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
                .min_by_key(|&(index, _)| index)
        });
        first.map(|(index, bad)| bad.map(|bad| (index, bad))).transpose()
    }

    /// Replaces the test by a smaller one that fails in the same way, for as long as there is one.
    /// A run that had to be stopped is left as it is: each try would take that long.
    pub fn shrunk(&self, mut found: Counterexample, timeout: Duration) -> Result<Counterexample> {
        let (started, kind) = (Instant::now(), found.failure.fault.name());
        let mut tried = std::collections::HashSet::new();
        'smaller: while !matches!(found.failure.fault, Fault::Timeout | Fault::OutOfMemory) {
            let mut candidates = shrink::smaller(&found.test, self.problem.maker.allows);
            candidates.retain(|candidate| !tried.contains(candidate));
            let timeout = timeout.min(3 * found.failure.time + Duration::from_secs(1));
            for some in candidates.chunks(8).take_while(|_| started.elapsed() < SHRINKING_TIME) {
                let smaller =
                    self.first_failure(some, timeout, |failure| failure.fault.name() == kind, || ())?;
                tried.extend(
                    some.iter().take(smaller.as_ref().map_or(some.len(), |&(index, _)| index)).cloned(),
                );
                if let Some((_, smaller)) = smaller {
                    found = smaller;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(found)
    }
}
