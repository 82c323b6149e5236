//! Bringing the pieces to given places.
//!
//! Each place needs its own piece. The bound is the first step of the Hungarian method: each
//! place's nearest piece, plus what each piece needs beyond that for its best place.

use super::travel::{NEVER, Travel, possible};
use super::{Aim, Estimate};
use crate::outcome::Attempt;
use crate::puzzle::Position;
use crate::puzzle::engine::game::Game;
use crate::puzzle::engine::state::{State, Unit};
use crate::puzzle::task::{MAX_MOVERS, Task};

/// Sorted. `None` if there are pieces that cannot come about.
pub(super) struct Arrange(Option<Vec<Unit>>);

impl Arrange {
    pub fn new<const W: usize>(task: &Task, game: &Game<W>, target: &Position) -> Arrange {
        let unit = |(square, letter)| {
            Some(Unit::new(
                game.kinds.iter().position(|kind| kind.letter == letter)?,
                game.grid.index(square),
            ))
        };
        let mut places: Option<Vec<Unit>> =
            target.pieces().filter(|&(_, letter)| task.moves(letter)).map(unit).collect();
        places.iter_mut().for_each(|places| places.sort_unstable());
        Arrange(places.filter(|places| places.len() <= game.start.units().len()))
    }
}

impl<const W: usize> Aim<W> for Arrange {
    fn is_met(&self, _: &Game<W>, state: &State<W>) -> bool {
        self.0.as_deref() == Some(state.units())
    }

    fn estimate(&self, travel: &mut Travel<W>) -> Attempt<Estimate<W>> {
        let Some(places) = &self.0 else { return Ok(Box::new(|_| None)) };
        let ways = places.iter().map(|&place| travel.until_being(place)).collect::<Attempt<Vec<_>>>()?;
        let may_lose_pieces = travel.game.units_fight;
        Ok(Box::new(move |state| {
            let units = state.units();
            let spare = units.len().checked_sub(ways.len()).filter(|&spare| spare == 0 || may_lose_pieces)?;
            let (mut total, mut beyond) = (0, [NEVER; MAX_MOVERS]);
            for way in &ways {
                let nearest = possible(way.nearest(state))?;
                total += nearest;
                for (beyond, &unit) in beyond.iter_mut().zip(units) {
                    *beyond = (*beyond).min(possible(way.of(unit)).map_or(NEVER, |moves| moves - nearest));
                }
            }
            // Spare pieces need no place, but each takes a move to capture.
            if spare > 0 {
                Some(total.max(spare as u32))
            } else {
                Some(
                    total
                        + beyond[..units.len()].iter().map(|&moves| possible(moves)).sum::<Option<u32>>()?,
                )
            }
        }))
    }
}
