//! The moves of the side that plays.

use std::ops::ControlFlow;

use super::bits::{Bits, Index};
use super::game::Game;
use super::state::{MAY_TAKE_PASSING, State, Unit};
use crate::puzzle::line::{Move, Special};

/// For each castling right on 8x8: the king's move, and the rook's.
pub(crate) const CASTLINGS: [[(Index, Index); 2]; 4] =
    [[(60, 62), (63, 61)], [(60, 58), (56, 59)], [(4, 6), (7, 5)], [(4, 2), (0, 3)]];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Ply {
    before: Unit,
    after: Unit,
    special: Special,
}

impl<const W: usize> Game<W> {
    /// Shows `visit` each move and the state after it, whether or not the rules allow it.
    #[inline]
    pub fn for_each_move<B>(
        &self,
        state: &State<W>,
        mut visit: impl FnMut(Ply, &State<W>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let occupied = self.occupied(state);
        for (slot, &before) in state.units().iter().enumerate() {
            let (kind, from) = (&*self.kinds[before.kind()], before.square());
            let mut prey = state.standing & self.prey;
            if self.units_fight {
                prey |= state.by_colour[1 - kind.colour()];
            }
            let passed = self.passed.filter(|&passed| {
                state.rights & MAY_TAKE_PASSING != 0
                    && kind.is_pawn
                    && self.takes_passing(state, before, passed)
            });
            for to in kind.targets(from, occupied, prey) | passed.into_iter().collect() {
                let special = if Some(to) == passed { Special::EnPassant } else { Special::None };
                let same = [before.kind()];
                for &new_kind in
                    if self.promotes(before.kind(), to) { &self.promotions[kind.colour()][..] } else { &same }
                {
                    let (ply, mut next) = (Ply { before, after: Unit::new(new_kind, to), special }, *state);
                    self.play(&mut next, slot, ply);
                    visit(ply, &next)?;
                }
            }
        }
        for [(king, king_to), (rook, rook_to)] in
            super::game::ones((state.rights & 15).into()).map(|right| CASTLINGS[right])
        {
            let Some(slot) = state.slot_on(king) else { continue };
            let (before, mut next) = (state.units()[slot], *state);
            let colour = self.kinds[before.kind()].colour();
            if (king.min(rook) + 1..king.max(rook)).any(|square| occupied.has(square))
                || [king, rook_to].into_iter().any(|square| self.is_attacked(state, square, colour))
            {
                continue;
            }
            let ply = Ply { before, after: Unit::new(before.kind(), king_to), special: Special::Castling };
            self.play(&mut next, slot, ply);
            if let Some(slot) = next.slot_on(rook) {
                next.shift(slot, Unit::new(next.units()[slot].kind(), rook_to), colour);
            }
            if !self.is_attacked(&next, king_to, colour) {
                visit(ply, &next)?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    pub fn promotes(&self, kind: usize, to: Index) -> bool {
        let kind = &self.kinds[kind];
        kind.is_pawn
            && if kind.colour() == 0 {
                to < self.grid.width
            } else {
                to >= self.grid.squares - self.grid.width
            }
    }

    /// The square of the pawn that a capture en passant takes.
    fn passed_pawn(&self, from: Index, to: Index) -> Index {
        from - from % self.grid.width + to % self.grid.width
    }

    fn takes_passing(&self, state: &State<W>, pawn: Unit, passed: Index) -> bool {
        let (kind, victim) = (&self.kinds[pawn.kind()], self.passed_pawn(pawn.square(), passed));
        let is_enemy_pawn = match state.slot_on(victim) {
            Some(slot) => {
                self.kinds[state.units()[slot].kind()].is_pawn
                    && state.by_colour[1 - kind.colour()].has(victim)
            }
            None => state.standing.has(victim),
        };
        kind.captures[usize::from(pawn.square())].all.has(passed) && is_enemy_pawn
    }

    #[inline]
    fn play(&self, state: &mut State<W>, mut slot: usize, Ply { before, after, special }: Ply) {
        let (kind, from, to) = (&self.kinds[after.kind()], before.square(), after.square());
        let taken = if special == Special::EnPassant { self.passed_pawn(from, to) } else { to };
        if state.standing.has(taken) {
            state.standing = state.standing - Bits::of(taken);
            state.alive &= !(1 << self.fixture_on[usize::from(taken)]);
        } else if let Some(victim) = self.units_fight.then(|| state.slot_on(taken)).flatten() {
            state.remove(victim);
            slot -= usize::from(victim < slot);
        }
        state.shift(slot, after, kind.colour());
        state.passed =
            (kind.is_pawn && from.abs_diff(to) == 2 * self.grid.width).then(|| (from.midpoint(to), to));
        state.visited += u16::from(self.visits.get(usize::from(state.visited)) == Some(&to));
        if state.rights != 0 {
            let is_kept =
                |&right: &usize| CASTLINGS[right].iter().all(|&(square, _)| square != from && square != to);
            state.rights &= (0..4).filter(is_kept).fold(0, |kept, right| kept | 1 << right);
        }
    }

    pub fn to_move(&self, Ply { before, after, special }: Ply) -> Move {
        let promotion =
            (before.kind() != after.kind()).then(|| self.kinds[after.kind()].letter.to_ascii_uppercase());
        Move {
            from: self.grid.square(before.square()),
            to: self.grid.square(after.square()),
            promotion,
            special,
        }
    }
}
