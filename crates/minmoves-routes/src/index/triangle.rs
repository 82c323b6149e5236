//! The distances from each of some squares to those of higher rank, as rows of vectors.

use fearless_simd::{prelude::*, u32x16};

pub(super) const LANES: usize = 16;

/// Stands for no route. Two of these can be added.
pub(super) const FAR: u32 = 1 << 30;

/// Distances that fit one vector.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
pub(super) struct Lanes([u32; LANES]);

impl Lanes {
    pub const FAR: Lanes = Lanes([FAR; LANES]);

    #[inline(always)]
    pub fn load<S: Simd>(&self, simd: S) -> u32x16<S> {
        u32x16::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub fn at(row: &[Lanes], place: usize) -> u32 {
        row[place / LANES].0[place % LANES]
    }

    #[inline(always)]
    pub fn at_mut(row: &mut [Lanes], place: usize) -> &mut u32 {
        &mut row[place / LANES].0[place % LANES]
    }
}

/// Shortens each of `distances` by the way through a square that is `moves` away, and whose own
/// distances are `onward`.
#[inline(always)]
pub(super) fn relax<S: Simd>(simd: S, distances: &mut [Lanes], moves: u32, onward: &[Lanes]) {
    for (old, onward) in distances.iter_mut().zip(onward) {
        let through = onward.load(simd) + moves;
        through.min(old.load(simd)).store_array(&mut old.0);
    }
}

/// [`relax`] for each of the `ways`. A few vectors at a time stay in registers through all of them.
#[inline(always)]
pub(super) fn relax_by_all<S: Simd>(simd: S, distances: &mut [Lanes], ways: &[(u32, &[Lanes])]) {
    const BLOCK: usize = 4;
    for (first, block) in (0..).step_by(BLOCK).zip(distances.chunks_mut(BLOCK)) {
        let mut least = [u32x16::splat(simd, FAR); BLOCK];
        let last = first + block.len() - 1;
        for &(moves, onward) in ways {
            for (index, least) in (first..).zip(&mut least) {
                if let Some(onward) = onward.get(index.min(last)) {
                    *least = least.min(onward.load(simd) + moves);
                }
            }
        }
        for (old, least) in block.iter_mut().zip(least) {
            least.min(old.load(simd)).store_array(&mut old.0);
        }
    }
}

/// Row after row. Each begins with the vector that holds its own square, so it has a few entries
/// for lower ranks too. Those do no harm, as every entry is the length of some route.
pub(super) struct Triangle {
    pub lanes: Vec<Lanes>,
    /// The vectors in a whole row.
    width: usize,
}

impl Triangle {
    pub fn new(squares: usize) -> Triangle {
        let width = squares.div_ceil(LANES);
        Triangle {
            lanes: vec![Lanes::FAR; Triangle::length(width, squares)],
            width,
        }
    }

    /// The vectors in the first so many `rows`.
    #[inline(always)]
    pub fn length(width: usize, rows: usize) -> usize {
        let (groups, rest) = (rows / LANES, rows % LANES);
        let left_out = LANES * groups * groups.saturating_sub(1) / 2 + rest * groups;
        rows * width - left_out
    }

    /// A row that can be indexed by place, though it is right only from its own vector on.
    #[inline(always)]
    pub fn row(&self, place: usize) -> &[Lanes] {
        let start = Triangle::length(self.width, place) - place / LANES;
        &self.lanes[start..][..self.width]
    }

    #[inline(always)]
    pub fn row_mut(&mut self, place: usize) -> &mut [Lanes] {
        let start = Triangle::length(self.width, place) - place / LANES;
        &mut self.lanes[start..][..self.width]
    }
}
