//! Routes of any length in little memory.
//!
//! A route is a list of legs, and a leg is a pattern of steps with the number of rounds that it is
//! played. A knight's way along a row is one leg, however long: (2,1) (2,-1), so many times.

mod all;

pub use all::{Count, Routes, Tally};

use minmoves_base::Error;
use minmoves_base::board::{Board, Offset, Rect, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;
use minmoves_base::piece::Steps;

/// A way from one square to another, held as repeated patterns of steps.
///
/// A route of 10^18 moves has a handful of legs, and [`squares`](Route::squares) walks it lazily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    start: Square,
    end: Square,
    moves: u128,
    legs: Vec<Leg>,
}

/// A pattern of steps, and how often it repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leg {
    steps: Vec<Offset>,
    times: u128,
}

impl Leg {
    /// The moves of the pattern, in order.
    pub fn steps(&self) -> &[Offset] {
        &self.steps
    }

    /// How often the pattern is played.
    pub fn times(&self) -> u128 {
        self.times
    }

    /// The rounds that may meet an edge or a wall, if the leg begins on `first`. It runs straight,
    /// so only its first and last round can meet an edge, and a wall matters only to those that
    /// pass it.
    fn rounds_at_risk(
        &self,
        first: Square,
        board: &Board,
        budget: &mut Budget,
    ) -> Attempt<Vec<i64>> {
        let times = self.times as i64;
        if times <= FEW_ROUNDS || board.is_grid() {
            return Ok((0..times).collect());
        }
        let period = sum(&self.steps);
        let period_reach = i128::from(period.reach());
        // No square of a round is further than this from its first, along either axis.
        let span = i128::from(self.steps.iter().map(|step| step.reach()).sum::<i64>());
        // So a wall that a round meets lies this near the leg's line, and this near that round.
        let most_cross_product = 2 * span * period_reach;
        let most_rounds_away = 2 * span / period_reach + 1;

        let mut rounds = vec![0, times - 1];
        budget.work(board.wall_count() as usize)?;
        for wall in board.walls() {
            let to_wall = wall - first;
            if to_wall.cross(period).abs() > most_cross_product {
                continue;
            }
            let nearest_round = to_wall.dot(period) / period.dot(period);
            let earliest = (nearest_round - most_rounds_away).max(0);
            let latest = (nearest_round + most_rounds_away).min(i128::from(times) - 1);
            rounds.extend((earliest..=latest).map(|round| round as i64));
        }
        Ok(rounds)
    }
}

/// A leg with no more rounds than this is checked in full.
const FEW_ROUNDS: i64 = 64;

/// The most work that is charged for the length of one step. A longer ride is not walked.
const MAX_WORK_PER_RIDE: i64 = 64;

/// Fewer equal moves than this take less memory in a list than as a leg.
const MIN_RUN: usize = 8;

pub fn sum(steps: &[Offset]) -> Offset {
    steps.iter().fold(Offset::ZERO, |sum, &step| sum + step)
}

/// `from + step * times`, unless that leaves [`Rect::PLANE`].
fn checked_move(from: Square, step: Offset, times: i64) -> Option<Square> {
    let x = from.x.checked_add(step.dx.checked_mul(times)?)?;
    let y = from.y.checked_add(step.dy.checked_mul(times)?)?;
    let to = Square::new(x, y);
    Rect::PLANE.contains(to).then_some(to)
}

/// The square after playing `steps` once, unless one of them leaves [`Rect::PLANE`].
fn checked_round(from: Square, steps: &[Offset]) -> Option<Square> {
    let mut square = from;
    for &step in steps {
        square = checked_move(square, step, 1)?;
    }
    Some(square)
}

/// The square after playing `steps` so many `times`, at least once, unless the way leaves
/// [`Rect::PLANE`]. All rounds lie between the first and the last, so only those are checked.
fn checked_leg(from: Square, steps: &[Offset], times: u128) -> Option<Square> {
    let period = checked_round(from, steps)? - from;
    let times = i64::try_from(times).ok()?;
    let last_round_start = checked_move(from, period, times - 1)?;
    checked_round(last_round_start, steps)
}

impl Route {
    /// The longest route that is laid out move by move, to look as straight as it can.
    pub(crate) const SHORT: u128 = 10_000;

    /// The route of no moves.
    pub(crate) fn at(start: Square) -> Route {
        Route {
            start,
            end: start,
            moves: 0,
            legs: Vec::new(),
        }
    }

    /// The route from `start` that moves to each of `squares` in turn.
    pub(crate) fn through(start: Square, squares: impl IntoIterator<Item = Square>) -> Route {
        let mut route = Route::at(start);
        for square in squares {
            route.move_to(square);
        }
        route
    }

    /// The route from `start` that makes these moves, with the legs that [`move_to`](Self::move_to)
    /// would give it.
    pub(crate) fn of_steps(start: Square, steps: &[Offset]) -> Route {
        let mut route = Route::at(start);
        let mut first_unwritten = 0;
        let mut first = 0;
        for run in steps.chunk_by(|one, other| one == other) {
            if run.len() >= MIN_RUN {
                route.repeat(&steps[first_unwritten..first], 1);
                route.repeat(&run[..1], run.len() as u128);
                first_unwritten = first + run.len();
            }
            first += run.len();
        }
        route.repeat(&steps[first_unwritten..], 1);
        route
    }

    /// The route that plays each pattern of steps so many times, as [`legs`](Route::legs) gave
    /// them. Fails if it goes far beyond 10^18.
    pub fn from_legs(
        start: impl Into<Square>,
        legs: impl IntoIterator<Item = (Vec<Offset>, u128)>,
    ) -> Result<Route, Error> {
        let too_far = || Error::too_large("the route goes too far out; coordinates go up to 10^18");
        let mut route = Route::at(start.into());
        if !Rect::PLANE.contains(route.start) {
            return Err(too_far());
        }
        for (steps, times) in legs.into_iter().filter(|&(_, times)| times > 0) {
            checked_leg(route.end, &steps, times).ok_or_else(too_far)?;
            route.repeat(&steps, times);
        }
        Ok(route)
    }

    /// Appends a move. Equal moves in a row become a leg of their own once there are [`MIN_RUN`].
    pub(crate) fn move_to(&mut self, square: Square) {
        let step = square - self.end;
        self.repeat(&[step], 1);
        let Some(Leg { steps, times: 1 }) = self.legs.last_mut() else {
            return;
        };
        if steps.ends_with(&[step; MIN_RUN]) {
            steps.truncate(steps.len() - MIN_RUN);
            if steps.is_empty() {
                self.legs.pop();
            }
            self.legs.push(Leg {
                steps: vec![step],
                times: MIN_RUN as u128,
            });
        }
    }

    /// Appends a pattern. The caller keeps the end within the range of `i64`.
    pub(crate) fn repeat(&mut self, steps: &[Offset], times: u128) {
        if times == 0 || steps.is_empty() {
            return;
        }
        self.end = self.end + sum(steps) * times as i64;
        self.moves += steps.len() as u128 * times;
        match self.legs.last_mut() {
            Some(last) if last.times == 1 && times == 1 => last.steps.extend(steps),
            Some(last) if last.steps == steps => last.times += times,
            _ => self.legs.push(Leg {
                steps: steps.to_vec(),
                times,
            }),
        }
    }

    /// The same squares, from the end to the start.
    pub(crate) fn reversed(&self) -> Route {
        let mut route = Route::at(self.end);
        for leg in self.legs.iter().rev() {
            route.repeat(
                &Vec::from_iter(leg.steps.iter().rev().map(|&step| -step)),
                leg.times,
            );
        }
        route
    }

    pub(crate) fn append(&mut self, other: &Route) {
        for leg in &other.legs {
            self.repeat(&leg.steps, leg.times);
        }
    }

    /// The number of moves.
    pub fn moves(&self) -> u128 {
        self.moves
    }

    /// The first square.
    pub fn start(&self) -> Square {
        self.start
    }

    /// The last square.
    pub fn end(&self) -> Square {
        self.end
    }

    /// The patterns that make up the route, in order.
    pub fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// Every square from the start to the end, lazily.
    pub fn squares(&self) -> impl Iterator<Item = Square> + '_ {
        let steps = self
            .legs
            .iter()
            .flat_map(|leg| (0..leg.times).flat_map(|_| &leg.steps));
        let later = steps.scan(self.start, |square, &step| {
            *square = *square + step;
            Some(*square)
        });
        std::iter::once(self.start).chain(later)
    }

    /// Whether a route made for an open board also keeps within these edges and clear of these
    /// walls. The time follows the walls and the legs, not the moves.
    pub(crate) fn is_legal_on(
        &self,
        steps: &Steps,
        board: &Board,
        budget: &mut Budget,
    ) -> Attempt<bool> {
        let mut first = self.start;
        for leg in &self.legs {
            let period = sum(&leg.steps);
            for round in leg.rounds_at_risk(first, board, budget)? {
                let mut from = first + period * round;
                for &step in &leg.steps {
                    budget.work(steps.len() + step.reach().min(MAX_WORK_PER_RIDE) as usize)?;
                    let to = from + step;
                    if !board.is_open(to) || !steps.connects(board, from, to) {
                        return Ok(false);
                    }
                    from = to;
                }
            }
            first = first + period * leg.times as i64;
        }
        Ok(true)
    }
}

#[test]
fn a_route_of_steps_has_the_legs_of_one_made_move_by_move() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let run = |_| vec![Offset::new(random.i64(0..3), 1); random.usize(1..12)];
        let steps = Vec::from_iter((0..6).flat_map(run));
        let route = Route::of_steps(Square::new(0, 0), &steps);
        assert_eq!(route, Route::through(route.start, route.squares().skip(1)));
    }
}
