//! The queue for a piece that can be stopped on its way, a level at a time.
//!
//! A ride passes over squares of the level that it builds, and stops at an earlier one, for the
//! reason that [`wave`](crate::search::support::wave) gives.

use super::{BATCH, CLOSED, IN_NEXT_LEVEL, LEAPS_PER_WORK, List, Search};
use crate::search::support::numbers::Layout;
use minmoves_base::board::Board;
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;
use minmoves_base::piece::Step;

/// `strides` has each step with what it adds to a node.
pub(super) fn search(
    search: Search,
    board: &Board,
    layout: Layout,
    strides: &[(Step, u32)],
    budget: &mut Budget,
) -> Attempt<()> {
    let (marks, states, mut distance) = (search.marks, search.states, search.distance);
    let (mut level, mut next) = (search.level, List::default());
    let batch = BATCH.div_ceil(strides.len() + 1);
    let mut rider = Rider {
        board,
        layout,
        riding: Vec::new(),
    };
    while distance < search.last && marks[search.wanted as usize] == 0 {
        for sources in level.nodes().chunks(batch) {
            let leaps = rider.ride(strides, sources, states, &mut next);
            budget.work(1 + leaps / LEAPS_PER_WORK)?;
            budget.hold(search.fixed_bytes + level.bytes() + next.bytes())?;
        }
        if next.count == 0 {
            break;
        }
        distance += 1;
        budget.prove(distance.into())?;
        budget.visit_at_once(next.count, 0)?;
        for &node in next.nodes() {
            marks[node as usize] = distance + 1;
            states[node as usize] = CLOSED;
        }
        std::mem::swap(&mut level, &mut next);
        next.count = 0;
    }
    Ok(())
}

/// Makes the moves of a piece that can be stopped on its way. A leap counts as a ride of range 1.
struct Rider<'a> {
    board: &'a Board,
    layout: Layout,
    /// Where the rides that have not ended stand.
    riding: Vec<u32>,
}

impl Rider<'_> {
    /// Adds the new squares that are one move from the `sources`, and returns how many leaps it tried.
    /// All rides in one direction go on together, a leap at a time.
    fn ride(
        &mut self,
        strides: &[(Step, u32)],
        sources: &[u32],
        states: &mut [u8],
        next: &mut List,
    ) -> usize {
        self.riding.resize(self.riding.len().max(sources.len()), 0);
        let mut leaps = 0;
        for &(step, shift) in strides {
            let has_guards = step.block.is_some() || self.board.is_gated(step.offset);
            // In a corridor most rides end at once, so those are never begun.
            let mut begun = 0;
            for &source in sources {
                self.riding[begun] = source;
                begun += usize::from(states[source.wrapping_add(shift) as usize] & IN_NEXT_LEVEL);
            }
            leaps += sources.len();
            let mut riding = &mut self.riding[..begun];
            let mut leaps_left = step.range;
            while leaps_left > 0 && !riding.is_empty() {
                let (slots, mut found, mut going_on) = (next.room_for(riding.len()), 0, 0);
                for index in 0..riding.len() {
                    let node = riding[index].wrapping_add(shift);
                    let mut state = states[node as usize];
                    if has_guards
                        && state != CLOSED
                        && !step.is_clear(self.board, self.layout.square(riding[index]))
                    {
                        continue;
                    }
                    (riding[going_on], slots[found]) = (node, node);
                    found += usize::from(state >> 1);
                    state &= IN_NEXT_LEVEL;
                    going_on += usize::from(state);
                    states[node as usize] = state;
                }
                next.count += found;
                leaps += riding.len();
                leaps_left -= 1;
                riding = &mut riding[..going_on];
            }
        }
        leaps
    }
}
