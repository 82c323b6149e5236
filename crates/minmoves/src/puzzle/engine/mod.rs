//! Move generation and search, compiled for three sizes of board.

pub(super) mod bits;
pub(super) mod game;
mod kind;
pub(super) mod moves;
mod rules;
mod search;
pub(super) mod state;
mod table;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;
use std::sync::{Arc, LazyLock};

use num_bigint::BigUint;

use super::goals::{self, Aim};
use super::task::Task;
use super::{Move, Position};
use crate::board::Board;
use crate::limits::Budget;
use crate::outcome::Attempt;
use game::Game;
use kind::Kind;
pub(super) use rules::Breach;
use search::Search;
use state::State;

/// A puzzle, whatever the size of its board.
pub(super) trait Engine: Send + Sync {
    fn solve(&self, uses_bounds: bool, budget: &mut Budget) -> Attempt<Vec<Move>>;
    fn solve_all(&self, uses_bounds: bool, budget: &mut Budget) -> Attempt<Box<dyn Shortest + '_>>;
    fn walk(&self) -> Box<dyn Walk + '_>;
    /// Whether the other side could capture something, if it were to move at the start.
    fn starts_exposed(&self) -> bool;
}

/// All shortest lines.
pub(super) trait Shortest: Send + Sync {
    fn moves(&self) -> usize;
    fn count(&self) -> BigUint;
    fn lines(&self) -> Box<dyn Iterator<Item = Vec<Move>> + Send + '_>;
}

/// A position that is played through move by move.
pub(super) trait Walk {
    fn choices(&self) -> Vec<Choice>;
    /// Plays one of the choices.
    fn play(&mut self, played: Move);
    fn is_met(&self) -> bool;
}

/// A move that a piece can make, whether or not the rules allow it.
pub(super) struct Choice {
    pub played: Move,
    pub breach: Option<Breach>,
    pub checks: bool,
    pub mates: bool,
}

pub(super) fn for_task(task: &Task) -> Box<dyn Engine> {
    const LETTERS: &str = "KQRBNPkqrbnp";
    static CHESS: LazyLock<Vec<Arc<Kind<1>>>> = LazyLock::new(|| {
        let empty = Position::of_pieces(Board::default(), []);
        LETTERS.chars().map(|letter| Arc::new(Kind::new(letter, &empty))).collect()
    });
    let position = &task.position;
    let shared = |letter| {
        LETTERS.find(letter).filter(|_| position.board.size() == Some((8, 8)) && !position.is_defined(letter))
    };
    match position.board.rect().area() {
        ..=64 => Played::boxed(task, |letter| {
            shared(letter)
                .map_or_else(|| Arc::new(Kind::new(letter, position)), |index| Arc::clone(&CHESS[index]))
        }),
        65..=256 => Played::<4>::boxed(task, |letter| Arc::new(Kind::new(letter, position))),
        _ => Played::<16>::boxed(task, |letter| Arc::new(Kind::new(letter, position))),
    }
}

struct Played<const W: usize> {
    game: Game<W>,
    aim: Box<dyn Aim<W>>,
}

impl<const W: usize> Played<W> {
    fn boxed(task: &Task, make_kind: impl Fn(char) -> Arc<Kind<W>>) -> Box<dyn Engine> {
        let game = Game::new(task, make_kind);
        Box::new(Played { aim: goals::aim(task, &game), game })
    }
}

impl<const W: usize> Engine for Played<W> {
    fn solve(&self, uses_bounds: bool, budget: &mut Budget) -> Attempt<Vec<Move>> {
        Ok(Search::run(self, uses_bounds, false, budget)?.line())
    }

    fn solve_all(&self, uses_bounds: bool, budget: &mut Budget) -> Attempt<Box<dyn Shortest + '_>> {
        let mut search = Search::run(self, uses_bounds, true, budget)?;
        search.count_ways(budget)?;
        Ok(Box::new(search))
    }

    fn walk(&self) -> Box<dyn Walk + '_> {
        Box::new((self, self.game.start))
    }

    fn starts_exposed(&self) -> bool {
        self.game.has_reply(&self.game.start, true)
    }
}

impl<const W: usize> Walk for (&Played<W>, State<W>) {
    fn choices(&self) -> Vec<Choice> {
        let (game, mut choices) = (&self.0.game, Vec::new());
        let _ = game.for_each_move::<()>(&self.1, |ply, next| {
            let checks = game.gives_check(next);
            choices.push(Choice {
                played: game.to_move(ply),
                breach: game.breach(next),
                checks,
                mates: checks && !game.has_reply(next, false),
            });
            ControlFlow::Continue(())
        });
        choices
    }

    fn play(&mut self, played: Move) {
        let game = &self.0.game;
        let found = game.for_each_move(&self.1, |ply, next| {
            if game.to_move(ply) == played { ControlFlow::Break(*next) } else { ControlFlow::Continue(()) }
        });
        self.1 = found.break_value().unwrap_or(self.1);
    }

    fn is_met(&self) -> bool {
        self.0.aim.is_met(&self.0.game, &self.1)
    }
}
