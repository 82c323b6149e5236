//! Endless riders on boards too large to hold, where no search can try every move.
//!
//! Each tool here raises the lower bound or finds a legal route. The answer stands when they meet.

use super::{Method, Solver};
use crate::board::Rect;
use crate::limits::Budget;
use crate::outcome::{Attempt, Cause, Halt};
use crate::route::Route;
use crate::search::lines::{self, Directions};
use crate::search::{Found, Question, open_rides, two_moves};

/// The largest window that is searched for a route when that alone can prove nothing.
const MAX_WINDOW: u128 = 1 << 26;

impl Solver {
    /// The piece's lines, if a search over them is exact on this board.
    pub(super) fn exact_lines(&self) -> Option<Directions> {
        Directions::new(&self.forward).filter(|lines| self.board.is_infinite() || lines.follow_edges())
    }

    /// Whether a cell for every square fits the budget, with room for the search.
    pub(super) fn fits_whole(&self, budget: &Budget) -> bool {
        let area = self.board.rect().area();
        area <= i32::MAX as u128 && budget.can_hold(9 * area)
    }

    pub(super) fn ride_far(&self, question: Question, budget: &mut Budget) -> Attempt<Found> {
        if let Some(route) = self.ride_by_reasoning(question, budget)? {
            return Ok(route.into());
        }
        let question = Question { wants_route: true, ..question };
        if self.fits_whole(budget) {
            return self.search_window(Method::Bidirectional, question, self.board.rect(), 0, budget);
        }
        // A ride is only a string of leaps, so it reaches no square that leaps do not.
        let leaper = Solver::for_steps(self.forward.single_leaps(), &self.board);
        match budget.aside(|budget| leaper.find(question.from, question.to, false, budget)) {
            Ok(_) | Err(Halt::Limit(Cause::Memory)) => {}
            Err(halt) => return Err(halt),
        }
        let ends = Rect::spanning(question.from, question.to);
        let near =
            self.prepared().walled.map_or(ends, |walled| walled.including(ends.min).including(ends.max));
        let window = near.grown(near.width().max(near.height()).min(1 << 20) + 16).clipped(self.board.rect());
        if window.area() <= MAX_WINDOW {
            match budget
                .aside(|budget| self.search_window(Method::Bidirectional, question, window, 0, budget))
            {
                Ok(found) if found.moves == budget.at_least => return Ok(found),
                Ok(_) | Err(Halt::Exhausted) => {}
                Err(halt) => return Err(halt),
            }
        }
        let could_fit = self.board.rect().area() <= i32::MAX as u128;
        Err(Halt::Limit(if could_fit { Cause::Memory } else { Cause::EndlessRides }))
    }

    fn ride_by_reasoning(&self, question: Question, budget: &mut Budget) -> Attempt<Option<Route>> {
        let Question { board, forward, from, to, .. } = question;
        if forward.connects(board, from, to) {
            return Ok(Some(Route::through(from, [to])));
        }
        budget.prove(2)?;
        if let Some(midpoints) = two_moves::midpoints(question) {
            if let Some(&midpoint) =
                midpoints.iter().min_by_key(|&&square| square.x.abs().max(square.y.abs()))
            {
                return Ok(Some(Route::through(from, [midpoint, to])));
            }
            budget.prove(3)?;
        }
        if let Some(formula) = &self.formula {
            let route = formula.route(from, to, budget)?;
            budget.prove(route.moves())?;
            if route.is_legal_on(forward, board) {
                return Ok(Some(route));
            }
        }
        if let Some(lines) = self.exact_lines() {
            return Ok(lines::search(&lines, question, board.rect(), budget)?.routes().next());
        }
        if let Some(lines) = Directions::new(forward) {
            lines::search(&lines, question, Rect::PLANE, budget)?;
            match budget.aside(|budget| lines::search(&lines, question, board.rect(), budget)) {
                Ok(chains) if chains.moves() == budget.at_least => return Ok(chains.routes().next()),
                Ok(_) | Err(Halt::Exhausted) => {}
                Err(halt) => return Err(halt),
            }
        }
        open_rides::search(question, budget)
    }
}
