//! All shortest routes: how many there are, and each in turn.

use std::fmt;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::Solver;
use super::guide::Guide;
use crate::board::Square;
use crate::formula::route_count;
use crate::limits::{Budget, table_bytes};
use crate::outcome::{Attempt, Cause, Halt, Outcome};
use crate::piece::Step;
use crate::search::lines::{self, Chains};
use crate::search::{Question, two_moves};
use crate::{Error, Route};

/// The longest routes that are counted or listed on a board too large to hold.
const MAX_MOVES: u128 = 1_000_000;

/// Words of big integers added: a few minutes. A count that is foreseen to need more is given up at once.
const DEFAULT_MAX_WORK: u128 = 30_000_000_000;

/// A number of routes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Count {
    /// Exactly this many.
    Finite(BigUint),
    /// A rider on the infinite board can turn at endlessly many squares.
    Infinite,
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Count::Finite(count) => count.fmt(f),
            Count::Infinite => f.pad("infinite"),
        }
    }
}

/// The fewest moves, and how many routes have that many.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The fewest moves.
    pub moves: u128,
    /// The number of different sequences of squares.
    pub routes: Count,
}

/// Every shortest route, each found when it is asked for. There may be endlessly many.
pub struct Routes<'a> {
    moves: u128,
    routes: Box<dyn Iterator<Item = Route> + Send + 'a>,
}

impl Routes<'_> {
    /// The length of each route.
    pub fn moves(&self) -> u128 {
        self.moves
    }
}

impl Iterator for Routes<'_> {
    type Item = Route;

    fn next(&mut self) -> Option<Route> {
        self.routes.next()
    }
}

impl fmt::Debug for Routes<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Routes").field("moves", &self.moves).finish_non_exhaustive()
    }
}

/// What the shortest routes are known by.
enum Family<'a> {
    Listed(Vec<Route>),
    Chains(Chains),
    Guided(Guide<'a>),
}

impl Solver {
    /// Counts the shortest routes without listing them: by a formula for most leapers away from
    /// the edges, and otherwise in one big addition for each of their moves.
    ///
    /// Fails for routes of more than a million moves, unless the board is a grid or small.
    ///
    /// ```
    /// use minmoves::{Board, Piece, Solver};
    ///
    /// let tally = Solver::new(&Piece::knight(), &Board::default()).count((0, 7), (7, 0))?.solved().unwrap();
    /// assert_eq!((tally.moves, tally.routes.to_string()), (6, "108".into()));
    /// # Ok::<(), minmoves::Error>(())
    /// ```
    pub fn count(&self, from: impl Into<Square>, to: impl Into<Square>) -> Result<Outcome<Tally>, Error> {
        self.with_moves(from, to, |question, moves, budget| {
            if let Some(routes) = self.count_by_formula(question, moves, budget)? {
                return Ok(Tally { moves, routes: Count::Finite(routes) });
            }
            let routes = match self.family(question, moves, budget)? {
                Family::Listed(routes) => Count::Finite(routes.len().into()),
                Family::Chains(chains) => chains.count(budget)?.map_or(Count::Infinite, Count::Finite),
                Family::Guided(guide) => {
                    let is_bounded = self.is_held_whole() || self.limits.max_nodes.is_some();
                    let max_work = if is_bounded { u128::MAX } else { DEFAULT_MAX_WORK };
                    Count::Finite(count_guided(&guide, question, moves, max_work, budget)?)
                }
            };
            Ok(Tally { moves, routes })
        })
    }

    fn count_by_formula(
        &self,
        question: Question,
        moves: u128,
        budget: &mut Budget,
    ) -> Attempt<Option<BigUint>> {
        if self.board.has_walls() || self.forward.rides_endlessly() || !(2..=MAX_MOVES).contains(&moves) {
            return Ok(None);
        }
        let ends = [question.from, question.to];
        route_count::count(&self.forward.bounded_offsets(), self.board.rect(), ends, moves as u64, budget)
    }

    /// Lists the shortest routes lazily. Fails where [`count`](Self::count) does.
    pub fn paths(
        &self,
        from: impl Into<Square>,
        to: impl Into<Square>,
    ) -> Result<Outcome<Routes<'_>>, Error> {
        self.with_moves(from, to, |question, moves, budget| {
            let routes: Box<dyn Iterator<Item = Route> + Send> = match self.family(question, moves, budget)? {
                Family::Listed(routes) => Box::new(routes.into_iter()),
                Family::Chains(chains) => Box::new(chains.routes()),
                Family::Guided(guide) => Box::new(list_guided(guide, question, moves)),
            };
            Ok(Routes { moves, routes })
        })
    }

    fn with_moves<'a, T>(
        &'a self,
        from: impl Into<Square>,
        to: impl Into<Square>,
        answer: impl FnOnce(Question<'a>, u128, &mut Budget) -> Attempt<T>,
    ) -> Result<Outcome<T>, Error> {
        let [from, to] = self.checked(from, to)?;
        let (question, mut budget) = (self.question(from, to, false), self.budget());
        let moves = self.find(from, to, false, &mut budget).map(|found| found.moves);
        if let Ok(moves) = moves
            && moves > MAX_MOVES
            && !self.is_held_whole()
        {
            let message = format!(
                "routes of {moves} moves are too long to count or list; choose squares at most {MAX_MOVES} moves apart"
            );
            return Err(Error::too_large(message));
        }
        let attempt = moves.and_then(|moves| answer(question, moves, &mut budget));
        Ok(self.conclude(attempt, from, to, &budget))
    }

    fn family(&self, question: Question, moves: u128, budget: &mut Budget) -> Attempt<Family<'_>> {
        let Question { from, to, .. } = question;
        if moves <= 1 {
            return Ok(Family::Listed(vec![Route::through(from, (from != to).then_some(to))]));
        }
        if self.forward.rides_endlessly() && !self.is_held_whole() {
            if let Some(midpoints) = (moves == 2).then(|| two_moves::midpoints(question)).flatten() {
                return Ok(Family::Listed(
                    midpoints.into_iter().map(|turn| Route::through(from, [turn, to])).collect(),
                ));
            }
            if let Some(lines) = self.exact_lines() {
                return Ok(Family::Chains(lines::search(&lines, question, self.board.rect(), budget)?));
            }
            if !self.fits_whole(budget) {
                return Err(Halt::Limit(Cause::EndlessRides));
            }
        }
        self.guide(question, moves, budget).map(Family::Guided)
    }
}

/// Carries the number of ways to each square forward, a move at a time.
fn count_guided(
    guide: &Guide,
    question: Question,
    moves: u128,
    max_work: u128,
    budget: &mut Budget,
) -> Attempt<BigUint> {
    let Question { board, forward, .. } = question;
    // Steps in one direction may reach the same square, which must count once.
    let is_alone = |step: &Step| {
        forward.iter().all(|other| {
            other == step || step.offset.cross(other.offset) != 0 || step.offset.dot(other.offset) < 0
        })
    };
    let (sweeps, others): (Vec<Step>, Vec<Step>) =
        forward.iter().partition(|step| step.is_endless() && is_alone(step));
    let mut ways = FxHashMap::from_iter([(question.from, BigUint::from(1u8))]);
    let mut targets = Vec::new();
    for left in (1..=moves).rev() {
        let mut next: FxHashMap<Square, BigUint> =
            FxHashMap::with_capacity_and_hasher(ways.len(), Default::default());
        let words = ways.values().map(|count| count.bits() as usize / 64 + 4).max().unwrap_or(0);
        if (ways.len() * (words + 32)) as u128 * left / 2 > max_work {
            return Err(Halt::Limit(Cause::Nodes));
        }
        let mut add = |square: Square, count: &BigUint, budget: &mut Budget| {
            *next.entry(square).or_default() += count;
            budget.work(words / 4)?;
            budget.hold(
                guide.bytes()
                    + table_bytes::<(Square, BigUint)>(next.capacity())
                    + 16 * words * (ways.len() + next.len()),
            )
        };
        budget.visit(ways.len())?;
        for (&square, count) in &ways {
            targets.extend(
                others
                    .iter()
                    .flat_map(|step| step.ray(board, square))
                    .filter(|&to| guide.left(to) == Some(left - 1)),
            );
            targets.sort_unstable();
            targets.dedup();
            targets.drain(..).try_for_each(|target| add(target, count, budget))?;
        }
        // One pass along each line gathers the counts that it meets, so no square is passed twice.
        for step in &sweeps {
            let mut unswept: FxHashMap<Square, &BigUint> =
                ways.iter().map(|(&square, count)| (square, count)).collect();
            let mut sources: Vec<Square> = ways.keys().copied().collect();
            sources.sort_unstable_by_key(|&square| (square - question.from).dot(step.offset));
            for source in sources {
                let Some(mut carried) = unswept.remove(&source).cloned() else { continue };
                for square in step.ray(board, source) {
                    budget.work(1)?;
                    match guide.left(square) {
                        Some(there) if there + 1 == left => add(square, &carried, budget)?,
                        Some(there) if there == left => {
                            carried += unswept.remove(&square).unwrap_or(&BigUint::ZERO)
                        }
                        _ => {}
                    }
                }
            }
        }
        ways = next;
    }
    Ok(ways.into_values().sum())
}

/// Backtracks over the squares that lead on, so it never meets a dead end.
fn list_guided<'a>(
    guide: Guide<'a>,
    question: Question<'a>,
    moves: u128,
) -> impl Iterator<Item = Route> + 'a {
    let mut squares = vec![question.from];
    let mut untried = vec![guide.onward(question, question.from, moves).into_iter()];
    std::iter::from_fn(move || {
        loop {
            squares.truncate(untried.len());
            let Some(square) = untried.last_mut()?.next() else {
                untried.pop();
                continue;
            };
            squares.push(square);
            match moves - untried.len() as u128 {
                0 => return Some(Route::through(question.from, squares[1..].iter().copied())),
                left => untried.push(guide.onward(question, square, left).into_iter()),
            }
        }
    })
}
