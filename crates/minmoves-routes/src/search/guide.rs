//! A guide tells the moves that are left to the target, for each square of a shortest route.
//!
//! That is all that tracing, counting and listing routes need. A route is shortest just when each
//! move lowers the number by one. Here is the guide for a wazir, whose target is at the 0:
//!
//! ```text
//! 4 3 2
//! 3 # 1      From the 4, two routes count down 3, 2, 1, 0.
//! 2 1 0
//! ```
//!
//! The numbers come from a formula, or from one breadth-first search back from the target.
//!
//! **Checked by** `any_piece_on_any_rectangle` and `any_leaper_among_walls_on_a_vast_board`.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::Question;
use super::field::Field;
use crate::formula::Formula;
use crate::route::Route;
use minmoves_base::board::Square;
use minmoves_base::limits::{Budget, Limits, table_bytes};
use minmoves_base::outcome::Attempt;

/// The work of looking up one square, in the budget's units.
pub(crate) const WORK_PER_LOOKUP: usize = 4;

pub(crate) enum Guide<'a> {
    /// Works each number out when it is asked for.
    Formula {
        formula: &'a Formula,
        target: Square,
        /// The default ones. The formula is instant, but wants a budget like any other.
        limits: Limits,
    },
    /// Has a number for each square of a window that the search reached.
    Field(Arc<Field>),
    /// Has a number only for the squares that a shortest route might use.
    Table(FxHashMap<Square, u32>),
}

impl Guide<'_> {
    /// The moves from `square` to the target. This is exact on every shortest route. Elsewhere it
    /// may be too large or `None`, but is never too small.
    pub fn moves_left(&self, square: Square) -> Option<u128> {
        match self {
            Guide::Formula {
                formula,
                target,
                limits,
            } => {
                let mut budget = Budget::new(limits);
                formula.distance(square, *target, &mut budget).ok()
            }
            Guide::Field(field) => field.get(square).map(u128::from),
            Guide::Table(table) => table.get(&square).copied().map(u128::from),
        }
    }

    /// Whether `square` is in the part of the board that the guide was made for.
    fn covers(&self, square: Square) -> bool {
        match self {
            Guide::Field(field) => field.window().contains(square),
            Guide::Formula { .. } | Guide::Table(_) => true,
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            Guide::Formula { .. } => 0,
            Guide::Field(field) => field.bytes(),
            // A table holds three times its size while it doubles, and this one grows no more.
            Guide::Table(table) => table_bytes::<(Square, u32)>(table.capacity()) / 3,
        }
    }

    /// The shortest route that at each move lands as near to the target as it can, as the crow
    /// flies. `None` if the start has no route.
    pub fn straightest_route(
        &self,
        question: Question,
        budget: &mut Budget,
    ) -> Attempt<Option<Route>> {
        let Some(moves) = self.moves_left(question.from) else {
            return Ok(None);
        };
        let mut route = Route::at(question.from);
        for moves_left in (1..=moves).rev() {
            let next = self.straightest_move(question, route.end(), moves_left, budget)?;
            route.move_to(next);
        }
        Ok(Some(route))
    }

    /// The next square of that route after `square`, which has `moves_left` to go.
    pub fn straightest_move(
        &self,
        question: Question,
        square: Square,
        moves_left: u128,
        budget: &mut Budget,
    ) -> Attempt<Square> {
        // The square of the straight-line distance comes first, and the coordinates break ties.
        let mut best: Option<(i128, Square)> = None;
        let mut lookups = 0;
        for step in question.forward.iter() {
            for next in step.ray(question.board, square) {
                // On a huge board, a ride goes on far beyond the window that was searched.
                if !self.covers(next) {
                    break;
                }
                lookups += 1;
                if self.moves_left(next) != Some(moves_left - 1) {
                    continue;
                }
                let rest = question.to - next;
                let candidate = (rest.dot(rest), next);
                if best.is_none_or(|best| candidate < best) {
                    best = Some(candidate);
                }
            }
        }
        budget.work(WORK_PER_LOOKUP * lookups)?;
        let (_, next) = best.expect("each distance is one more than that of some next square");
        Ok(next)
    }
}
