//! When each goal is met, and how many moves it takes at least. A new goal is a file and a line.

mod arrange;
mod collect;
mod king;
mod reach;
mod travel;
mod visit;

use super::Goal;
use super::engine::game::{Game, low_bits};
use super::engine::state::State;
use super::task::Task;
use crate::outcome::Attempt;
pub(super) use travel::Travel;

/// A lower bound on the moves left, or `None` if the goal can no longer be met.
pub(super) type Estimate<const W: usize> = Box<dyn Fn(&State<W>) -> Option<u32>>;

pub(super) trait Aim<const W: usize>: Send + Sync {
    fn is_met(&self, game: &Game<W>, state: &State<W>) -> bool;

    /// It may count castling as two moves, and need not allow for en passant.
    fn estimate(&self, travel: &mut Travel<W>) -> Attempt<Estimate<W>>;
}

pub(super) fn aim<const W: usize>(task: &Task, game: &Game<W>) -> Box<dyn Aim<W>> {
    let stars = low_bits(game.stars.count());
    let enemies = game.start.alive & !stars;
    match &task.goal {
        &Goal::Capture(square) => {
            Box::new(reach::TakeOne(1 << game.fixture_on[usize::from(game.grid.index(square))]))
        }
        Goal::CaptureAny => Box::new(reach::TakeOne(enemies)),
        Goal::CaptureAll => Box::new(collect::TakeAll(enemies)),
        Goal::Stars => Box::new(collect::TakeAll(stars)),
        &Goal::Reach(square) => Box::new(reach::Reach(game.grid.index(square))),
        Goal::Visit(_) => Box::new(visit::Visit),
        Goal::Arrange(target) => Box::new(arrange::Arrange::new(task, game, target)),
        Goal::Check => Box::new(king::Hunt { checks: true, traps: false }),
        Goal::Mate => Box::new(king::Hunt { checks: true, traps: true }),
        Goal::Stalemate => Box::new(king::Hunt { checks: false, traps: true }),
    }
}
