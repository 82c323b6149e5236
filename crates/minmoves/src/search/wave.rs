//! The squares at distance 0, 1, 2... from an origin: the core of breadth-first search.

use rustc_hash::FxHashSet;

use super::cells::{Cells, Mark, Stride};
use crate::board::Square;
use crate::limits::Budget;
use crate::outcome::Attempt;
use crate::piece::Steps;

// A cell's bits. A wall has them all, so marking it changes nothing.
pub(crate) const FORWARD: u8 = 1;
pub(crate) const BACKWARD: u8 = 2;
/// Reached in the level that is being built.
const FRESH: u8 = 4;

impl Mark for u8 {
    const WALL: u8 = u8::MAX;
}

/// Leaps tried between two looks at the budget.
const BATCH: usize = 4096;

pub(crate) struct Wave<C: Cells<u8>> {
    /// [`FORWARD`] or [`BACKWARD`].
    bit: u8,
    strides: Vec<Stride<C::Shift>>,
    /// The shifts alone, if no step rides or is lame.
    plain_leaps: Option<Vec<C::Shift>>,
    /// Level after level.
    nodes: Vec<C::Node>,
    level_starts: Vec<usize>,
    scratch: Vec<C::Node>,
}

impl<C: Cells<u8>> Wave<C> {
    pub fn new(cells: &mut C, steps: &Steps, origin: Square, bit: u8) -> Wave<C> {
        let strides = cells.strides(steps);
        let is_plain = steps.iter().all(|step| step.range == 1 && step.block.is_none());
        let plain_leaps = is_plain.then(|| strides.iter().map(|stride| stride.shift).collect());
        let origin = cells.node(origin);
        *cells.cell(origin) |= bit;
        Wave { bit, strides, plain_leaps, nodes: vec![origin], level_starts: vec![0], scratch: Vec::new() }
    }

    pub fn depth(&self) -> usize {
        self.level_starts.len() - 1
    }

    /// The last level.
    pub fn front(&self) -> &[C::Node] {
        &self.nodes[self.level_starts[self.depth()]..]
    }

    pub fn nodes(&self) -> &[C::Node] {
        &self.nodes
    }

    /// Allows for the vectors doubling.
    pub fn bytes(&self) -> usize {
        2 * (size_of_val(&self.nodes[..]) + size_of_val(&self.level_starts[..]))
    }

    /// Drops all levels but the last, which then counts as level 0.
    pub fn forget(&mut self) {
        self.nodes.drain(..self.level_starts[self.depth()]);
        self.level_starts.truncate(1);
    }

    /// Adds the next level. `other_bytes` is what the search holds besides this wave and the cells.
    pub fn advance(&mut self, cells: &mut C, other_bytes: usize, budget: &mut Budget) -> Attempt<()> {
        let (start, end) = (self.level_starts[self.depth()], self.nodes.len());
        self.level_starts.push(end);
        let batch = if self.plain_leaps.is_some() { BATCH.div_ceil(self.strides.len() + 1) } else { 16 };
        for first in (start..end).step_by(batch) {
            let (sources, known) = (first..end.min(first + batch), self.nodes.len());
            if let Some(shifts) = &self.plain_leaps {
                let room = sources.len() * shifts.len();
                if self.scratch.len() < room {
                    self.scratch.resize(room, C::Node::default());
                }
                let found = leap(cells, shifts, self.bit, &self.nodes[sources.clone()], &mut self.scratch);
                self.nodes.extend_from_slice(&self.scratch[..found]);
            } else {
                sources.clone().for_each(|source| self.ride(cells, self.nodes[source]));
            }
            budget.visit(self.nodes.len() - known)?;
            budget.work(sources.len() * self.strides.len() / 8)?;
            budget.hold(cells.bytes() + self.bytes() + other_bytes)?;
        }
        if self.plain_leaps.is_none() {
            self.nodes[end..].iter().for_each(|&node| *cells.cell(node) &= !FRESH);
        }
        Ok(())
    }

    /// A ray ends at a square of an earlier level, whose own ray covers all that lies beyond. It
    /// must pass squares of the new level. So each square is passed once in each direction.
    #[inline]
    fn ride(&mut self, cells: &mut C, source: C::Node) {
        for stride in &self.strides {
            let mut node = source;
            for _ in 0..stride.step.range {
                let Some(next) = cells.leap(node, stride) else { break };
                node = next;
                let cell = cells.cell(node);
                if *cell & self.bit == 0 {
                    *cell |= self.bit | FRESH;
                    self.nodes.push(node);
                } else if *cell & FRESH == 0 || *cell == u8::WALL {
                    break;
                }
            }
        }
    }

    /// The squares from `end`, which is in the last level, back to the origin, by `steps_back`.
    pub fn trace(&self, cells: &mut C, steps_back: &Steps, end: Square) -> Vec<Square> {
        let strides = cells.strides(steps_back);
        let mut squares = vec![end];
        for level in self.level_starts.windows(2).rev() {
            let later = cells.node(squares[squares.len() - 1]);
            let before: FxHashSet<C::Node> = cells.targets(later, &strides).into_iter().collect();
            let parent = self.nodes[level[0]..level[1]].iter().find(|node| before.contains(node));
            squares.extend(parent.map(|&node| cells.square(node)));
        }
        squares
    }
}

/// Writes the new squares to `found` without a branch, which a processor could not predict.
#[inline]
fn leap<C: Cells<u8>>(
    cells: &mut C,
    shifts: &[C::Shift],
    bit: u8,
    sources: &[C::Node],
    found: &mut [C::Node],
) -> usize {
    let mut count = 0;
    for &source in sources {
        for &shift in shifts {
            let node = C::moved(source, shift);
            let cell = cells.cell(node);
            let is_new = *cell & bit == 0;
            *cell |= bit;
            found[count] = node;
            count += usize::from(is_new);
        }
    }
    count
}
