//! Attacks, the other side's replies, and what the rules make of them.

use super::bits::{Bits, Index};
use super::game::Game;
use super::state::State;
use crate::puzzle::Rules;

/// Why the rules forbid a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Breach {
    OwnKingInCheck,
    AllowsCapture,
}

impl<const W: usize> Game<W> {
    /// Whether one of the moving pieces on `attackers` attacks `square`.
    #[inline]
    fn units_attack(&self, state: &State<W>, attackers: Bits<W>, square: Index, occupied: Bits<W>) -> bool {
        state.units().iter().any(|unit| {
            self.kinds[unit.kind()].captures[usize::from(unit.square())].hits(square, occupied)
                && attackers.has(unit.square())
        })
    }

    #[inline]
    fn enemies_attack(&self, state: &State<W>, square: Index, occupied: Bits<W>) -> bool {
        let attacks = |from: Index| {
            self.enemy_on(from).is_some_and(|kind| kind.captures[usize::from(from)].hits(square, occupied))
        };
        (self.threats[usize::from(square)] & state.standing).any(attacks)
    }

    /// Whether any piece of the other colour than `colour` attacks `square`.
    pub fn is_attacked(&self, state: &State<W>, square: Index, colour: usize) -> bool {
        let occupied = self.occupied(state);
        self.enemies_attack(state, square, occupied)
            || self.units_attack(state, state.by_colour[1 - colour], square, occupied)
    }

    #[inline]
    pub fn gives_check(&self, state: &State<W>) -> bool {
        let units = state.by_colour[0] | state.by_colour[1];
        self.enemy_king.is_some_and(|king| {
            state.standing.has(king) && self.units_attack(state, units, king, self.occupied(state))
        })
    }

    /// Whether the other side has a legal move, or with `must_capture` a legal capture.
    pub fn has_reply(&self, state: &State<W>, must_capture: bool) -> bool {
        let (units, occupied) = (state.by_colour[0] | state.by_colour[1], self.occupied(state));
        let is_legal = |from: Index, to: Index, taken: Index| {
            self.enemy_king.is_none_or(|king| {
                let occupied = (occupied - Bits::of(from) - Bits::of(taken)) | Bits::of(to);
                !self.units_attack(
                    state,
                    units - Bits::of(taken),
                    if from == king { to } else { king },
                    occupied,
                )
            })
        };
        let mut enemies = state.standing - self.stars;
        if must_capture {
            let exposed = units.chain(state.passed.map(|(passed, _)| passed));
            enemies = enemies
                & exposed.fold(Bits::EMPTY, |threats, square| threats | self.threats[usize::from(square)]);
        }
        enemies.any(|from| {
            let Some(kind) = self.enemy_on(from) else { return false };
            let captures = &kind.captures[usize::from(from)];
            let mut targets = if must_capture {
                captures.among(occupied) & units
            } else {
                kind.targets(from, occupied, units)
            };
            let passing = state.passed.filter(|&(passed, _)| kind.is_pawn && captures.all.has(passed));
            targets.any(|to| is_legal(from, to, to))
                || passing.is_some_and(|(passed, pawn)| is_legal(from, passed, pawn))
        })
    }

    /// What is wrong with the move that led to `state`. That a series must not go on after a
    /// check is left to the caller.
    #[inline]
    pub fn breach(&self, state: &State<W>) -> Option<Breach> {
        if self.rules == Rules::Free {
            return None;
        }
        let king = state.units().iter().find(|unit| self.kinds[unit.kind()].is_king());
        if king.is_some_and(|king| self.enemies_attack(state, king.square(), self.occupied(state))) {
            return Some(Breach::OwnKingInCheck);
        }
        (self.rules == Rules::Safe && self.has_reply(state, true)).then_some(Breach::AllowsCapture)
    }
}
