//! One-sided puzzles: only one side moves, so how few moves reach the goal?

mod capture;
mod compose;
mod engine;
mod fen;
mod goal;
mod goals;
mod line;
mod position;
mod san;
mod task;

use std::fmt;

use num_bigint::BigUint;

pub use capture::{CaptureMethod, QueenCapture};
pub use compose::Composer;
pub use goal::{Conditions, Goal, Rules};
pub use line::{Line, Move};
pub use position::Position;

use crate::error::{Error, Place, quoted};
use crate::limits::{Budget, Limits};
use crate::outcome::{Attempt, Halt, Outcome, Reason, Stop};
use crate::solver::Method;
use engine::{Breach, Engine, Shortest};
use task::Task;

/// A position with a goal, ready to be solved.
///
/// ```
/// use minmoves::{Conditions, Goal, Puzzle, Square};
///
/// let position = "q7/8/8/8/B7/8/8/R7".parse()?;
/// let puzzle = Puzzle::new(position, Goal::Capture(Square::new(0, 0)), Conditions::default())?;
/// let solutions = puzzle.solutions().solved().unwrap();
/// assert_eq!((solutions.moves(), solutions.count().to_string()), (2, "8".into()));
/// # Ok::<(), minmoves::Error>(())
/// ```
pub struct Puzzle {
    task: Task,
    engine: Box<dyn Engine>,
    uses_bounds: bool,
    limits: Limits,
}

/// All shortest solutions of a puzzle, counted but not yet listed.
pub struct Solutions<'a> {
    puzzle: &'a Puzzle,
    shortest: Box<dyn Shortest + 'a>,
}

/// What is to be said of someone's line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LineVerdict {
    /// It meets the goal in this many moves, and no line is shorter.
    Shortest(usize),
    /// The first move that cannot be played, counting from 0, and why.
    Illegal(usize, String),
    /// It is legal, but does not meet the goal.
    Unfinished,
    /// It meets the goal in this many moves, but the other line is shorter.
    Beaten(usize, Line),
}

impl Puzzle {
    /// Fails if the goal or the rules make no sense in the position.
    ///
    /// There may be 64 pieces that move, and 128 other pieces and stars.
    pub fn new(position: Position, goal: Goal, conditions: Conditions) -> Result<Puzzle, Error> {
        Task::new(position, goal, conditions).map(Puzzle::of_task)
    }

    fn of_task(task: Task) -> Puzzle {
        Puzzle { engine: engine::for_task(&task), task, uses_bounds: true, limits: Limits::default() }
    }

    /// Applies `limits` to each search.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Puzzle {
        Puzzle { limits, ..self }
    }

    /// Searches by A* (the default) or by plain [`Method::Bfs`]. Fails for any other method.
    pub fn with_method(self, method: Method) -> Result<Puzzle, Error> {
        match method {
            Method::Auto | Method::AStar | Method::Bfs => {
                Ok(Puzzle { uses_bounds: method != Method::Bfs, ..self })
            }
            _ => Err(Error::unsupported(format!("puzzles have no method {method}; use auto, astar or bfs"))),
        }
    }

    /// The position before the first move.
    pub fn position(&self) -> &Position {
        &self.task.position
    }

    /// The goal.
    pub fn goal(&self) -> &Goal {
        &self.task.goal
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.task.rules
    }

    /// The fewest moves. Time and space follow the positions that the lower bounds cannot rule out.
    pub fn moves(&self) -> Outcome<u128> {
        self.run(|budget| self.engine.solve(self.uses_bounds, budget)).map(|moves| moves.len() as u128)
    }

    /// One shortest solution.
    pub fn solve(&self) -> Outcome<Line> {
        self.run(|budget| self.engine.solve(self.uses_bounds, budget)).map(|moves| self.line(moves))
    }

    /// Counts the shortest solutions without listing them.
    pub fn solutions(&self) -> Outcome<Solutions<'_>> {
        self.run(|budget| self.engine.solve_all(self.uses_bounds, budget))
            .map(|shortest| Solutions { puzzle: self, shortest })
    }

    /// Judges a line in SAN or coordinates, such as `Nc3 Ne2` or `1. b1c3 2. c3e2`.
    /// Fails at a word that is no move, or could be several.
    pub fn verify(&self, line: &str) -> Result<Outcome<LineVerdict>, Error> {
        let (mut walk, mut position, words) =
            (self.engine.walk(), self.task.position.clone(), san::words(line));
        let mut is_met = walk.is_met();
        for (index, word) in words.iter().enumerate() {
            let choices = walk.choices();
            let mut meant = san::matches(&position, &choices, word);
            if meant.iter().any(|choice| choice.breach.is_none()) {
                meant.retain(|choice| choice.breach.is_none());
            }
            let fail = |problem: String| {
                Err(Error::syntax(format!("{} {problem}", quoted(word))).at(Place::Index(index)))
            };
            let problem = match meant[..] {
                [] if !san::is_like_move(word) => {
                    return fail("is not a move; write it as Nc3 or b1c3".into());
                }
                [] => "is not a possible move",
                [one, other, ..] if one.breach.is_none() => {
                    let [one, other] = [one, other].map(|choice| san::write(&position, &choices, choice));
                    return fail(format!("could be {one} or {other}; say which"));
                }
                [choice, ..] => match choice.breach {
                    Some(Breach::OwnKingInCheck) => "leaves the mover's king in check",
                    Some(Breach::AllowsCapture) => "lets the other side capture",
                    None if self.task.rules == Rules::Series && choice.checks && index + 1 < words.len() => {
                        "gives check before the last move"
                    }
                    None => {
                        walk.play(choice.played);
                        position.play(choice.played);
                        is_met |= walk.is_met();
                        continue;
                    }
                },
            };
            return Ok(Outcome::Solved(LineVerdict::Illegal(index, format!("{} {problem}", quoted(word)))));
        }
        let played = words.len();
        Ok(match is_met.then(|| self.solve()) {
            None => Outcome::Solved(LineVerdict::Unfinished),
            Some(Outcome::Limit(stop)) if stop.at_least() == played as u128 => {
                Outcome::Solved(LineVerdict::Shortest(played))
            }
            Some(best) => best.map(|best| {
                if best.moves.len() < played {
                    LineVerdict::Beaten(played, best)
                } else {
                    LineVerdict::Shortest(played)
                }
            }),
        })
    }

    fn run<T>(&self, search: impl FnOnce(&mut Budget) -> Attempt<T>) -> Outcome<T> {
        let mut budget = Budget::new(&self.limits);
        match search(&mut budget) {
            Ok(answer) => Outcome::Solved(answer),
            Err(Halt::Unreachable(reason)) => Outcome::Unreachable(reason),
            Err(Halt::Exhausted) => Outcome::Unreachable(Reason::AllLinesFail),
            Err(Halt::Limit(cause)) => Outcome::Limit(Stop { cause, at_least: budget.at_least }),
        }
    }

    fn line(&self, moves: Vec<Move>) -> Line {
        let (mut walk, mut position) = (self.engine.walk(), self.task.position.clone());
        let mut write = |&played: &Move| {
            let choices = walk.choices();
            let san = choices
                .iter()
                .find(|choice| choice.played == played)
                .map(|choice| san::write(&position, &choices, choice));
            walk.play(played);
            position.play(played);
            san
        };
        Line { start: self.task.position.clone(), san: moves.iter().filter_map(&mut write).collect(), moves }
    }
}

impl Solutions<'_> {
    /// The length of each solution.
    pub fn moves(&self) -> usize {
        self.shortest.moves()
    }

    /// The number of different sequences of moves.
    pub fn count(&self) -> BigUint {
        self.shortest.count()
    }

    /// Each solution, found when it is asked for.
    pub fn lines(&self) -> impl Iterator<Item = Line> + '_ {
        self.shortest.lines().map(|moves| self.puzzle.line(moves))
    }
}

impl fmt::Display for Puzzle {
    /// The task in words, such as `White to give check`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Task { position, goal, both_sides, .. } = &self.task;
        let side = if *both_sides {
            "Both sides"
        } else if position.white_moves {
            "White"
        } else {
            "Black"
        };
        write!(f, "{side} to {}", goal.describe(position))
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Puzzle").field("task", &self.task).finish_non_exhaustive()
    }
}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("moves", &self.moves()).field("count", &self.count()).finish()
    }
}
