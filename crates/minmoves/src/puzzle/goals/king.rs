//! Check, mate and stalemate.
//!
//! In the end some piece attacks the king (unless it is stalemate), and each square that it could
//! flee to (unless it is a mere check). The hardest of those squares gives the bound.

use super::travel::{Travel, possible};
use super::{Aim, Estimate};
use crate::outcome::Attempt;
use crate::puzzle::engine::bits::Bits;
use crate::puzzle::engine::game::Game;
use crate::puzzle::engine::state::State;

pub(super) struct Hunt {
    /// Whether the king must be in check, or must not.
    pub checks: bool,
    /// Whether the other side must have no move.
    pub traps: bool,
}

impl<const W: usize> Aim<W> for Hunt {
    fn is_met(&self, game: &Game<W>, state: &State<W>) -> bool {
        game.gives_check(state) == self.checks && !(self.traps && game.has_reply(state, false))
    }

    fn estimate(&self, travel: &mut Travel<W>) -> Attempt<Estimate<W>> {
        let game = travel.game;
        let Some((king, kind)) = game.enemy_king.and_then(|king| Some((king, game.enemy_on(king)?))) else {
            return Ok(Box::new(|_| None));
        };
        let flights =
            (kind.moves[usize::from(king)].leaps & kind.captures[usize::from(king)].leaps) - game.walls;
        let squares = flights.filter(|_| self.traps).chain(self.checks.then_some(king));
        let attacks = squares
            .map(|square| Ok((square, travel.until_attacking(Bits::of(square), 0)?)))
            .collect::<Attempt<Vec<_>>>()?;
        Ok(Box::new(move |state| {
            let to_cover =
                attacks.iter().filter(|&&(square, _)| square == king || !state.standing.has(square));
            possible(to_cover.map(|(_, distances)| distances.nearest(state)).fold(0, u32::max))
        }))
    }
}
