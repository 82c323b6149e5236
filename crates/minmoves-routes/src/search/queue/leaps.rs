//! The queue for a piece that nothing stops on its way.
//!
//! A level of a corridor has only a few squares, and a branch at its end would cost more than they
//! do. So all levels share one queue, and the distance rises without a branch.

use std::hint::select_unpredictable;

use super::{BATCH, CLOSED, LEAPS_PER_WORK, Search, UNSEEN};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;
use minmoves_base::piece::Step;

/// Leaps that are tried together.
const GROUP: usize = 4;

/// `strides` has each step with what it adds to a node.
pub(super) fn search(search: Search, strides: &[(Step, u32)], budget: &mut Budget) -> Attempt<()> {
    let mut shifts = Vec::from_iter(strides.iter().map(|&(_, shift)| shift));
    // Shifts that go nowhere fill the last group.
    shifts.resize(shifts.len().next_multiple_of(GROUP), 0);
    match shifts.as_chunks().0 {
        // Four leaps are so common that they get a loop of their own.
        &[only] => search_by_groups(search, [only], budget),
        groups => search_by_groups(search, groups, budget),
    }
}

fn search_by_groups(
    search: Search,
    groups: impl AsRef<[[u32; GROUP]]>,
    budget: &mut Budget,
) -> Attempt<()> {
    let (marks, states, mut queue) = (search.marks, search.states, search.level);
    let (mut distance, mut last) = (search.distance, search.last);
    let leaps = groups.as_ref().len() * GROUP;
    let batch = BATCH.div_ceil(leaps + 1);
    let (mut head, mut level_end) = (0, queue.count);
    loop {
        // What has left the queue makes room, once that is most of it.
        if head > queue.count / 2 {
            queue.slots.copy_within(head..queue.count, 0);
            queue.count -= head;
            level_end -= head;
            head = 0;
        }
        queue.room_for(batch * leaps);
        budget.hold(search.fixed_bytes + queue.bytes())?;

        let (slots, first, mut tail) = (&mut queue.slots[..], head, queue.count);
        while head < tail && head < first + batch {
            let is_next_level = head == level_end;
            if distance + u32::from(is_next_level) > last {
                break;
            }
            distance += u32::from(is_next_level);
            level_end = select_unpredictable(is_next_level, tail, level_end);

            let source = slots[head];
            head += 1;
            marks[source as usize] = distance + 1;
            if source == search.wanted {
                last = distance;
            }
            // All reads of a group come before its writes, so that none waits for another.
            for shifts in groups.as_ref() {
                let nodes = shifts.map(|shift| source.wrapping_add(shift));
                let before = nodes.map(|node| states[node as usize]);
                for (node, state) in nodes.into_iter().zip(before) {
                    states[node as usize] = CLOSED;
                    slots[tail] = node;
                    tail += usize::from(state == UNSEEN);
                }
            }
        }
        queue.count = tail;
        budget.prove(distance.into())?;
        budget.visit_at_once(head - first, (head - first) * leaps / LEAPS_PER_WORK)?;
        if head < first + batch {
            return Ok(());
        }
    }
}
