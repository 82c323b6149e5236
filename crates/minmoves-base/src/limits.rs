//! The [`Limits`] that a user sets on a question, and the [`Budget`] that holds a search to them.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use rayon::prelude::*;

use crate::board::Square;
use crate::outcome::{Attempt, Cause, Halt};

/// Bounds on the work for one question. Past them it ends in
/// [`Outcome::Limit`](crate::Outcome::Limit).
///
/// ```
/// # use std::time::Duration;
/// let limits = minmoves::Limits::default()
///     .max_memory(256 << 20)
///     .timeout(Duration::from_secs(5));
/// ```
#[derive(Clone)]
#[must_use]
pub struct Limits {
    #[doc(hidden)]
    pub max_memory: u64,
    #[doc(hidden)]
    pub max_moves: u128,
    #[doc(hidden)]
    pub max_nodes: Option<u64>,
    #[doc(hidden)]
    pub timeout: Option<Duration>,
    watcher: Option<Arc<Watcher>>,
}

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

impl Default for Limits {
    /// 4 GiB of memory, and for depth-first search alone a few seconds' worth of visits.
    fn default() -> Limits {
        Limits {
            max_memory: 4 << 30,
            max_moves: u128::MAX,
            max_nodes: None,
            timeout: None,
            watcher: None,
        }
    }
}

impl Limits {
    /// The most bytes that a search may hold.
    pub fn max_memory(self, bytes: u64) -> Limits {
        Limits {
            max_memory: bytes,
            ..self
        }
    }

    /// The longest that one question may take.
    pub fn timeout(self, timeout: Duration) -> Limits {
        Limits {
            timeout: Some(timeout),
            ..self
        }
    }

    /// The longest route to look for.
    pub fn max_moves(self, moves: u128) -> Limits {
        Limits {
            max_moves: moves,
            ..self
        }
    }

    /// The most visits to squares that a search may make.
    pub fn max_nodes(self, nodes: u64) -> Limits {
        Limits {
            max_nodes: Some(nodes),
            ..self
        }
    }

    /// Calls `watcher` many times a second during long work. It stops the work by returning
    /// `Break`.
    #[inline]
    pub fn watch(
        self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Limits {
        Limits {
            watcher: Some(Arc::new(watcher)),
            ..self
        }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("max_memory", &self.max_memory)
            .field("max_moves", &self.max_moves)
            .field("max_nodes", &self.max_nodes)
            .field("timeout", &self.timeout)
            .finish_non_exhaustive()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Visits to squares so far.
    pub visited: u64,
    /// No route has fewer moves than this.
    pub at_least: u128,
}

/// Work between two looks at the clock and the watcher: under a millisecond.
const CHECK_EVERY: u64 = 1 << 15;

/// What one question has used so far. A search reports its visits, work, memory and lower bounds
/// here, and each report fails once a limit is passed, so that `?` ends the search.
pub struct Budget<'a> {
    limits: &'a Limits,
    pub deadline: Option<Instant>,
    /// The work done so far, in units of about one visit.
    pub spent: u64,
    /// The value of `spent` at which the clock is next looked at.
    next_check: u64,
    pub max_memory: u64,
    pub max_nodes: u64,
    pub visited: u64,
    /// The best lower bound that has been proven.
    pub at_least: u128,
    /// Is called with each square that a search reaches, so that a front end can show them.
    pub observer: Option<&'a dyn Fn(Square)>,
}

impl<'a> Budget<'a> {
    pub fn new(limits: &'a Limits) -> Budget<'a> {
        // A timeout too long for the clock is as good as none.
        let deadline_after = |timeout| Instant::now().checked_add(timeout);
        Budget {
            limits,
            deadline: limits.timeout.and_then(deadline_after),
            spent: 0,
            next_check: CHECK_EVERY,
            max_memory: limits.max_memory,
            max_nodes: limits.max_nodes.unwrap_or(u64::MAX),
            visited: 0,
            at_least: 0,
            observer: None,
        }
    }

    /// Counts visits to squares.
    #[inline]
    pub fn visit(&mut self, squares: usize) -> Attempt<()> {
        self.visit_at_once(squares, squares)
    }

    /// Counts visits that together took so much `work`.
    #[inline]
    pub fn visit_at_once(&mut self, squares: usize, work: usize) -> Attempt<()> {
        self.visited += squares as u64;
        if self.visited > self.max_nodes {
            return Err(Halt::Limit(Cause::Nodes));
        }
        self.work(work)
    }

    /// Shows visited squares to the observer, if there is one.
    #[inline]
    pub fn show(&self, squares: impl IntoIterator<Item = Square>) {
        if let Some(observer) = self.observer {
            squares.into_iter().for_each(observer);
        }
    }

    /// Counts work that visits no new square, in units of about one visit.
    #[inline]
    pub fn work(&mut self, units: usize) -> Attempt<()> {
        self.spent += units as u64;
        if self.spent < self.next_check {
            Ok(())
        } else {
            self.check_clock()
        }
    }

    /// Looks at the clock and asks the watcher.
    #[cold]
    pub fn check_clock(&mut self) -> Attempt<()> {
        self.next_check = self.spent + CHECK_EVERY;
        if let Some(deadline) = self.deadline
            && Instant::now() >= deadline
        {
            return Err(Halt::Limit(Cause::Time));
        }
        let progress = Progress {
            visited: self.visited,
            at_least: self.at_least,
        };
        match &self.limits.watcher {
            Some(watcher) if watcher(progress).is_break() => Err(Halt::Limit(Cause::Cancelled)),
            _ => Ok(()),
        }
    }

    #[inline]
    pub fn can_hold(&self, bytes: u128) -> bool {
        // No allocation may exceed `isize::MAX`, which binds on 32-bit targets.
        bytes <= u128::from(self.max_memory.min(isize::MAX as u64))
    }

    /// Checks the search's whole size, as it is or is about to be.
    #[inline]
    pub fn hold(&self, bytes: usize) -> Attempt<()> {
        self.reserve(bytes as u128)
    }

    /// [`hold`](Self::hold) for a size that may not fit a `usize`.
    #[inline]
    pub fn reserve(&self, bytes: u128) -> Attempt<()> {
        if self.can_hold(bytes) {
            Ok(())
        } else {
            Err(Halt::Limit(Cause::Memory))
        }
    }

    /// The first number of moves that [`prove`](Self::prove) refuses.
    pub fn too_many_moves(&self) -> u128 {
        self.limits.max_moves.saturating_add(1)
    }

    /// Records that no route is shorter than `moves`.
    #[inline]
    pub fn prove(&mut self, moves: u128) -> Attempt<()> {
        self.at_least = self.at_least.max(moves);
        if moves > self.limits.max_moves {
            Err(Halt::Limit(Cause::Moves))
        } else {
            Ok(())
        }
    }

    /// Runs a search on a mirrored or shifted copy of the board. `real` turns a square of the copy
    /// into the one that the observer is shown.
    pub fn showing_as<T>(
        &mut self,
        real: impl Fn(Square) -> Square,
        search: impl FnOnce(&mut Budget) -> T,
    ) -> T {
        let show_real = self
            .observer
            .map(|observer| move |square| observer(real(square)));
        let mut inner = Budget {
            observer: show_real.as_ref().map(|show| show as &dyn Fn(Square)),
            ..*self
        };
        let result = search(&mut inner);
        self.take_over(&inner);
        self.at_least = inner.at_least;
        result
    }

    /// Runs a side search, whose bounds say nothing about the question itself.
    pub fn aside<T>(&mut self, search: impl FnOnce(&mut Budget) -> Attempt<T>) -> Attempt<T> {
        let (result, _) = self.aside_within(u128::MAX, search);
        result
    }

    /// A side search for routes of at most `max_moves`. Also returns the bound that it proved.
    pub fn aside_within<T>(
        &mut self,
        max_moves: u128,
        search: impl FnOnce(&mut Budget) -> T,
    ) -> (T, u128) {
        let limits = self.limits.clone().max_moves(max_moves);
        let mut side = Budget {
            limits: &limits,
            at_least: 0,
            observer: None,
            ..*self
        };
        let result = search(&mut side);
        self.take_over(&side);
        (result, side.at_least)
    }

    /// Runs the jobs on all cores, each with a budget of its own, and adds up what they have used.
    pub fn in_parallel<Job: Sync, T: Send>(
        &mut self,
        jobs: &[Job],
        run: impl Fn(&Job, &mut Budget) -> Attempt<T> + Sync,
    ) -> Attempt<Vec<T>> {
        if let [job] = jobs {
            return Ok(vec![run(job, self)?]);
        }
        let Budget {
            limits,
            deadline,
            max_nodes,
            visited,
            at_least,
            ..
        } = *self;
        let running_at_once = rayon::current_num_threads().min(jobs.len()).max(1);
        let max_memory = self.max_memory / running_at_once as u64;
        let run_one = |job| {
            let mut own = Budget {
                deadline,
                max_memory,
                max_nodes,
                visited,
                at_least,
                ..Budget::new(limits)
            };
            let result = run(job, &mut own)?;
            Ok((result, own.visited - visited, own.spent))
        };
        let finished: Attempt<Vec<_>> = jobs.par_iter().map(run_one).collect();
        let mut results = Vec::new();
        for (result, visits, work) in finished? {
            self.visit_at_once(visits as usize, work as usize)?;
            results.push(result);
        }
        Ok(results)
    }

    /// Goes on from what a copy of this budget has used.
    fn take_over(&mut self, copy: &Budget) {
        self.visited = copy.visited;
        self.spent = copy.spent;
        self.next_check = copy.next_check;
    }
}

/// The most bytes that a hash table with room for `capacity` entries holds while it doubles.
///
/// A slot is an entry and one control byte, and there are 8 slots for every 7 entries. The old
/// table and the new one together are three times that, which is just under 7/2 slots an entry.
#[inline]
pub fn table_bytes<Entry>(capacity: usize) -> usize {
    let slot_bytes = size_of::<Entry>() + 1;
    capacity.saturating_mul(slot_bytes * 7 / 2)
}
