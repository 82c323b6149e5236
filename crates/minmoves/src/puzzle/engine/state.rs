//! A position in the search, and its packed form.

use super::bits::{Bits, Index};
use crate::puzzle::task::MAX_MOVERS;

/// A piece that moves: its kind in the high six bits and its square in the low ten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Unit(u16);

impl Unit {
    #[inline]
    pub fn new(kind: usize, square: Index) -> Unit {
        Unit((kind as u16) << 10 | square)
    }

    #[inline]
    pub fn kind(self) -> usize {
        usize::from(self.0 >> 10)
    }

    #[inline]
    pub fn square(self) -> Index {
        self.0 & 1023
    }
}

/// In [`State::rights`], above the four castling rights: the FEN's en passant capture is still open.
pub(crate) const MAY_TAKE_PASSING: u8 = 16;

#[derive(Clone, Copy, Debug)]
pub(crate) struct State<const W: usize> {
    /// Sorted, so that identical pieces are interchangeable.
    units: [Unit; MAX_MOVERS],
    count: usize,
    /// A bit for each enemy piece and star that has not been taken.
    pub alive: u128,
    pub rights: u8,
    /// How many of the squares to visit have been.
    pub visited: u16,
    /// The rest follows from the above, or from the last move, and is not packed.
    pub standing: Bits<W>,
    pub by_colour: [Bits<W>; 2],
    /// The square that a pawn has just passed, and the one that it stands on.
    pub passed: Option<(Index, Index)>,
}

impl<const W: usize> State<W> {
    pub fn empty() -> Self {
        let (units, none) = ([Unit(0); MAX_MOVERS], Bits::EMPTY);
        State {
            units,
            count: 0,
            alive: 0,
            rights: 0,
            visited: 0,
            standing: none,
            by_colour: [none; 2],
            passed: None,
        }
    }

    #[inline]
    pub fn units(&self) -> &[Unit] {
        &self.units[..self.count]
    }

    pub fn add(&mut self, unit: Unit, colour: usize) {
        self.count += 1;
        self.replace(self.count - 1, unit);
        self.by_colour[colour] |= Bits::of(unit.square());
    }

    pub fn slot_on(&self, square: Index) -> Option<usize> {
        self.units().iter().position(|unit| unit.square() == square)
    }

    pub fn remove(&mut self, slot: usize) {
        self.by_colour = self.by_colour.map(|squares| squares - Bits::of(self.units[slot].square()));
        self.units.copy_within(slot + 1..self.count, slot);
        self.count -= 1;
    }

    #[inline]
    pub fn shift(&mut self, slot: usize, unit: Unit, colour: usize) {
        self.by_colour[colour] =
            (self.by_colour[colour] - Bits::of(self.units[slot].square())) | Bits::of(unit.square());
        self.replace(slot, unit);
    }

    #[inline]
    fn replace(&mut self, mut slot: usize, unit: Unit) {
        while slot > 0 && self.units[slot - 1] > unit {
            (self.units[slot], slot) = (self.units[slot - 1], slot - 1);
        }
        while slot + 1 < self.count && self.units[slot + 1] < unit {
            (self.units[slot], slot) = (self.units[slot + 1], slot + 1);
        }
        self.units[slot] = unit;
    }
}

/// How many bits each part of a state takes. What cannot change takes none.
#[derive(Clone, Debug)]
pub(crate) struct Packing {
    /// The kinds at the start, by slot.
    pub kinds: Vec<usize>,
    pub square_bits: u32,
    /// Zero unless a unit can be promoted or captured. Then kinds count from 1, and 0 is no unit.
    pub kind_bits: u32,
    pub alive_bits: u32,
    pub rights_bits: u32,
    pub visited_bits: u32,
}

impl Packing {
    pub fn words(&self) -> usize {
        let bits = self.kinds.len() as u32 * (self.square_bits + self.kind_bits)
            + self.alive_bits
            + self.rights_bits
            + self.visited_bits;
        bits as usize / 64 + 1
    }

    #[inline]
    pub fn pack<const W: usize>(&self, state: &State<W>, key: &mut [u64]) {
        let (mut word, mut pending, mut filled) = (0, 0u128, 0);
        let mut put = |value: u64, bits: u32| {
            pending |= u128::from(value) << filled;
            filled += bits;
            if filled >= 64 {
                (key[word], word, pending, filled) = (pending as u64, word + 1, pending >> 64, filled - 64);
            }
        };
        put(state.alive as u64, self.alive_bits.min(64));
        put((state.alive >> 64) as u64, self.alive_bits.saturating_sub(64));
        put(
            u64::from(state.rights) << self.visited_bits | u64::from(state.visited),
            self.rights_bits + self.visited_bits,
        );
        for unit in state.units() {
            let kind = if self.kind_bits == 0 { 0 } else { unit.kind() as u64 + 1 };
            put(kind << self.square_bits | u64::from(unit.square()), self.square_bits + self.kind_bits);
        }
        key[word] = pending as u64;
        key[word + 1..].fill(0);
    }

    /// Leaves [`State::standing`] empty.
    #[inline]
    pub fn unpack<const W: usize>(&self, key: &[u64], colour_of: impl Fn(usize) -> usize) -> State<W> {
        let mut at = 0;
        let mut take = |bits: u32| {
            let pair =
                u128::from(key[at / 64]) | u128::from(key.get(at / 64 + 1).copied().unwrap_or(0)) << 64;
            let value = pair >> (at % 64) & !(u128::MAX << bits);
            at += bits as usize;
            value
        };
        let mut state = State::empty();
        state.alive = take(self.alive_bits.min(64)) | take(self.alive_bits.saturating_sub(64)) << 64;
        (state.visited, state.rights) = (take(self.visited_bits) as u16, take(self.rights_bits) as u8);
        for &first_kind in &self.kinds {
            let square = take(self.square_bits) as Index;
            let kind = if self.kind_bits == 0 {
                Some(first_kind)
            } else {
                (take(self.kind_bits) as usize).checked_sub(1)
            };
            kind.into_iter().for_each(|kind| state.add(Unit::new(kind, square), colour_of(kind)));
        }
        state
    }
}
