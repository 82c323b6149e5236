//! Goals that one piece meets by getting somewhere. The nearest piece gives the bound.

use super::travel::{Travel, possible};
use super::{Aim, Estimate};
use crate::outcome::Attempt;
use crate::puzzle::engine::bits::Index;
use crate::puzzle::engine::game::{Game, ones};
use crate::puzzle::engine::state::State;

pub(super) struct Reach(pub Index);

impl<const W: usize> Aim<W> for Reach {
    fn is_met(&self, _: &Game<W>, state: &State<W>) -> bool {
        state.by_colour.iter().any(|squares| squares.has(self.0))
    }

    fn estimate(&self, travel: &mut Travel<W>) -> Attempt<Estimate<W>> {
        let distances = travel.until_landing(self.0)?;
        Ok(Box::new(move |state| possible(distances.nearest(state))))
    }
}

/// Take any of these fixtures.
pub(super) struct TakeOne(pub u128);

impl<const W: usize> Aim<W> for TakeOne {
    fn is_met(&self, _: &Game<W>, state: &State<W>) -> bool {
        state.alive & self.0 != self.0
    }

    fn estimate(&self, travel: &mut Travel<W>) -> Attempt<Estimate<W>> {
        let distances = travel
            .until_attacking(ones(self.0).map(|index| travel.game.fixtures[index].square).collect(), 1)?;
        Ok(Box::new(move |state| possible(distances.nearest(state))))
    }
}
