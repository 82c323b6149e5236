//! Many distances in one call.

use std::sync::atomic::{AtomicBool, Ordering};

use fearless_simd::Level;
use rayon::prelude::*;

use super::Solver;
use crate::board::Square;
use crate::error::{Error, Place};
use crate::formula::knight_slice;
use crate::outcome::{Cause, Halt, Outcome, Stop};

const QUERIES_PER_CHECK: usize = 64;

/// The answers to a slice of queries, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Distances {
    /// -1 where `others` has the answer.
    moves: Vec<i64>,
    /// By index: every outcome but a number that fits an `i64`.
    others: Vec<(usize, Outcome<u128>)>,
}

impl Distances {
    /// The answers as numbers, with -1 for unreachable. `None` if a query met a limit, or takes
    /// more moves than an `i64` holds.
    pub fn as_numbers(&self) -> Option<&[i64]> {
        self.others
            .iter()
            .all(|(_, outcome)| matches!(outcome, Outcome::Unreachable(_)))
            .then_some(&self.moves)
    }

    /// Each answer in full.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Outcome<u128>> + '_ {
        let mut others = self.others.iter().peekable();
        self.moves.iter().enumerate().map(move |(index, &moves)| {
            others.next_if(|other| other.0 == index).map_or(Outcome::Solved(moves as u128), |other| other.1)
        })
    }
}

/// Writes the numbers, and returns the outcomes that are none.
fn sort_out(
    outcomes: impl Iterator<Item = Outcome<u128>>,
    numbers: &mut [i64],
) -> Vec<(usize, Outcome<u128>)> {
    let mut others = Vec::new();
    for ((index, outcome), number) in outcomes.enumerate().zip(numbers) {
        *number = outcome.solved().and_then(|moves| moves.try_into().ok()).unwrap_or_else(|| {
            others.push((index, outcome));
            -1
        });
    }
    others
}

impl Solver {
    /// The fewest moves for each `[x1, y1, x2, y2]`. An error's [`Place::Index`] is the first bad query.
    ///
    /// The knight's formula runs on vector instructions. Long slices and searches run on all cores.
    ///
    /// ```
    /// use minmoves::{Board, Piece, Solver};
    ///
    /// let solver = Solver::new(&Piece::knight(), &Board::new(1000, 1000)?);
    /// let answers = solver.distances(&[[0, 0, 999, 999], [0, 0, 1, 1]])?;
    /// assert_eq!(answers.as_numbers(), Some(&[666, 4][..]));
    /// # Ok::<(), minmoves::Error>(())
    /// ```
    pub fn distances(&self, queries: &[[i64; 4]]) -> Result<Distances, Error> {
        let mut moves = vec![0; queries.len()];
        let others = self.distances_into(queries, &mut moves)?;
        Ok(Distances { moves, others })
    }

    /// [`distances`](Solver::distances) into the caller's memory, which has a number for each query.
    /// Returns the index and the outcome behind each -1.
    pub fn distances_into(
        &self,
        queries: &[[i64; 4]],
        numbers: &mut [i64],
    ) -> Result<Vec<(usize, Outcome<u128>)>, Error> {
        if numbers.len() != queries.len() {
            return Err(Error::unsupported(format!(
                "there is room for {} answers; make it {}",
                numbers.len(),
                queries.len()
            )));
        }
        let (formula, board) = (self.open_formula(), self.board.rect());
        let is_plain = board.width().min(board.height()) >= 5 && self.limits.max_moves == u128::MAX;
        if is_plain
            && formula.is_some_and(|formula| formula.is_knight())
            && knight_slice::distances(Level::new(), board, self.board.nameable(), queries, numbers).is_some()
        {
            return Ok(Vec::new());
        }
        let ends = |&[x1, y1, x2, y2]: &[i64; 4]| (Square::new(x1, y1), Square::new(x2, y2));
        for (index, (from, to)) in queries.iter().map(ends).enumerate() {
            self.checked(from, to).map_err(|error| error.at(Place::Index(index)))?;
        }
        let is_cancelled = AtomicBool::new(false);
        let answer = |index: usize, sharers: usize| {
            let ((from, to), mut budget) = (ends(&queries[index]), self.budget());
            budget.max_memory /= sharers as u64;
            // A quick query ends before it would ask the watcher, so ask for it now and then.
            let is_due = index % QUERIES_PER_CHECK == QUERIES_PER_CHECK - 1;
            let outcome = match is_cancelled.load(Ordering::Relaxed)
                || is_due && budget.check_clock() == Err(Halt::Limit(Cause::Cancelled))
            {
                true => Outcome::Limit(Stop { cause: Cause::Cancelled, at_least: 0 }),
                false => self.fewest_moves(from, to, &mut budget),
            };
            if matches!(outcome, Outcome::Limit(stop) if stop.cause() == Cause::Cancelled) {
                is_cancelled.store(true, Ordering::Relaxed);
            }
            outcome
        };
        let indices = 0..queries.len();
        if queries.len() < 2
            || formula.is_some_and(|formula| formula.is_instant())
            || rayon::current_num_threads() == 1
        {
            return Ok(sort_out(indices.map(|index| answer(index, 1)), numbers));
        }
        // The threads share the memory. A query that needs more than its share gets it afterwards.
        let threads = rayon::current_num_threads();
        let shared: Vec<Outcome<u128>> =
            indices.into_par_iter().map(|index| answer(index, threads)).collect();
        let finish = |(index, outcome)| match outcome {
            Outcome::Limit(stop) if stop.cause() == Cause::Memory => {
                self.release_memory();
                answer(index, 1)
            }
            _ => outcome,
        };
        Ok(sort_out(shared.into_iter().enumerate().map(finish), numbers))
    }

    fn release_memory(&self) {
        let prepared = self.prepared();
        prepared.byte_cells.clear();
        prepared.word_cells.clear();
        prepared.floods.clear();
    }
}
