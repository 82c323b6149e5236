//! Breadth-first search from both ends, always growing the smaller frontier by a whole level.
//!
//! While the waves are apart, every route is longer than their two depths together. So when a
//! new level touches the other wave, the sum of the depths is the minimum.

use super::cells::Cells;
use super::wave::{BACKWARD, FORWARD, Wave, is_shared};
use super::{Found, Question};
use crate::limits::Budget;
use crate::outcome::Attempt;

/// `None` if there is no route. Leaves the cells clear unless it meets a limit.
pub(crate) fn search<C: Cells<u8>>(
    cells: &mut C,
    question: Question,
    budget: &mut Budget,
) -> Attempt<Option<Found>> {
    let mut ahead = Wave::new(cells, question.forward, question.from, FORWARD);
    let mut behind = Wave::new(cells, question.backward, question.to, BACKWARD);
    let meeting = loop {
        budget.prove((ahead.depth() + behind.depth() + 1) as u128)?;
        let (smaller, larger) = match ahead.front().len() <= behind.front().len() {
            true => (&mut ahead, &behind),
            false => (&mut behind, &ahead),
        };
        if !question.wants_route {
            smaller.lighten(cells);
        }
        smaller.advance(cells, larger.bytes(), budget)?;
        let meeting = smaller.front().iter().find(|&&node| is_shared(*cells.cell(node)));
        if meeting.is_some() || smaller.front().is_empty() {
            break meeting.map(|&node| cells.square(node));
        }
    };
    let found = meeting.map(|meeting| {
        question.found(ahead.depth() + behind.depth(), || {
            let first_half = ahead.trace(cells, question.backward, meeting).into_iter().rev();
            first_half.chain(behind.trace(cells, question.forward, meeting).into_iter().skip(1)).collect()
        })
    });
    ahead.clear(cells);
    behind.clear(cells);
    Ok(found)
}
