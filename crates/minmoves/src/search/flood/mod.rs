//! Breadth-first search on 512 squares at a time, for any piece with short leaps.
//!
//! The front is a bit a square. One leap for a whole tile is a shift, so a level costs a few
//! vector operations for each tile that the front touches, and no branch depends on the walls.

mod front;
mod kernel;

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

use super::planes::{Plane, Planes, Tiling, Until};
use crate::board::{Board, Rect, Square};
use crate::limits::Budget;
use crate::outcome::{Attempt, Cause, Halt};
use front::Front;
pub(crate) use kernel::Kernel;

/// The open squares of a window, and the fronts that have flooded it, kept for the next question.
#[derive(Debug)]
pub(crate) struct Flood {
    level: Level,
    tiling: Tiling,
    open: Plane,
    fronts: Vec<Front>,
}

impl Flood {
    /// What a flood from both ends holds.
    pub fn bytes(window: Rect) -> u128 {
        Tiling::plane_bytes(window) * (1 + 2 * Front::PLANES)
    }

    pub fn new(level: Level, board: &Board, window: Rect, budget: &Budget) -> Attempt<Flood> {
        budget.reserve(Flood::bytes(window))?;
        if window.area() > i32::MAX as u128 * 4 {
            return Err(Halt::Limit(Cause::Memory));
        }
        let tiling = Tiling::new(window);
        Ok(Flood { level, tiling, open: tiling.open_squares(board), fronts: Vec::new() })
    }

    /// Floods from both ends, always growing the smaller front. `None` if there is no route.
    /// `kernels` holds the leaps forward and backward.
    pub fn distance(
        &mut self,
        kernels: &[Kernel; 2],
        ends: [Square; 2],
        budget: &mut Budget,
    ) -> Attempt<Option<u128>> {
        self.fronts.resize_with(2, || Front::new(&self.tiling));
        dispatch!(self.level, simd => self.meet(simd, kernels, ends, budget))
    }

    #[inline(always)]
    fn meet<S: Simd>(
        &mut self,
        simd: S,
        kernels: &[Kernel; 2],
        ends: [Square; 2],
        budget: &mut Budget,
    ) -> Attempt<Option<u128>> {
        for end in 0..2 {
            self.fronts[end].start(simd, &self.tiling, &kernels[end], ends[end]);
        }
        let mut moves = 0;
        loop {
            moves += 1;
            budget.prove(moves)?;
            let end = usize::from(self.fronts[1].size() < self.fronts[0].size());
            let [smaller, larger] =
                self.fronts.get_disjoint_mut([end, 1 - end]).expect("there are two fronts");
            let (across, mut shared) = (larger.seen.tiles(), u32x16::splat(simd, 0));
            let found = smaller.advance(
                simd,
                &kernels[end],
                &self.open,
                #[inline(always)]
                |tile, fresh| shared |= fresh & u32x16::load_array_ref(simd, &across[tile]),
            );
            budget.visit(found)?;
            if found == 0 || shared.simd_ne(0).any_true() {
                return Ok((found > 0).then_some(moves));
            }
        }
    }

    /// The distance of every square from `origin`, out to the limit `until`.
    pub fn map(
        &mut self,
        kernel: &Kernel,
        origin: Square,
        until: Until,
        budget: &mut Budget,
    ) -> Attempt<Planes> {
        if self.fronts.is_empty() {
            self.fronts.push(Front::new(&self.tiling));
        }
        dispatch!(self.level, simd => self.spread(simd, kernel, origin, until, budget))
    }

    #[inline(always)]
    fn spread<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        origin: Square,
        until: Until,
        budget: &mut Budget,
    ) -> Attempt<Planes> {
        let fixed_bytes = self.open.bytes() * (2 + self.fronts.len() * Front::PLANES as usize);
        let front = &mut self.fronts[0];
        front.start(simd, &self.tiling, kernel, origin);
        let mut planes = Planes::new(self.tiling.window);
        planes.record(0, [origin].into_iter());
        let mut distance = 0;
        while !until.is_met(&planes, distance) {
            distance += 1;
            budget.hold(fixed_bytes + planes.bytes())?;
            let mut digits: Vec<_> = planes.planes_for(distance).map(Plane::tiles_mut).collect();
            let found = front.advance(
                simd,
                kernel,
                &self.open,
                #[inline(always)]
                |tile, fresh| {
                    for plane in &mut digits {
                        (u32x16::load_array_ref(simd, &plane[tile]) | fresh).store_array(&mut plane[tile]);
                    }
                },
            );
            if found == 0 {
                break;
            }
            budget.prove(distance.into())?;
            budget.visit(found)?;
        }
        Ok(planes)
    }
}
