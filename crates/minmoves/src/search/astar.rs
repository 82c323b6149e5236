//! A*: squares in order of the moves made plus a lower bound on the moves left.
//!
//! The bound never overestimates, so the target comes up with its true distance. Among equals
//! the newest square goes first, which runs straight to the target where the bound is exact.

use std::collections::VecDeque;

use super::cells::{Cells, Mark, Stride};
use super::{Found, Question};
use crate::board::{Offset, Square};
use crate::formula::bound::Bound;
use crate::limits::Budget;
use crate::outcome::{Attempt, Halt};

/// A reached cell holds its moves plus [`START`]. Less one, with wrapping, the marks are in order:
/// a wall is better than any number of moves, and an untouched cell is worse.
const START: u32 = 2;

impl Mark for u32 {
    const WALL: u32 = 1;
}

/// Squares expanded between two looks at the budget.
const BATCH: usize = 64;

/// `None` if there is no route. Leaves the cells clear unless it meets a limit.
pub(crate) fn search<C: Cells<u32>>(
    cells: &mut C,
    question: Question,
    bound: &Bound,
    budget: &mut Budget,
) -> Attempt<Option<Found>> {
    let mut search = AStar::new(cells, question, false, bound);
    let found = loop {
        match search.run(0, budget) {
            Ok(None) => {}
            Err(Halt::Exhausted) => break None,
            verdict => break verdict?,
        }
    };
    search.cells.clear(&search.touched);
    Ok(found)
}

/// One search from each end, in turn, so that a detour or a pocket at either end shows early.
/// `None` if `max_visits` did not suffice.
pub(crate) fn from_both_ends<C: Cells<u32>>(
    [ahead, behind]: &mut [C; 2],
    question: Question,
    bound: &Bound,
    max_visits: u64,
    budget: &mut Budget,
) -> Attempt<Option<Found>> {
    let mut searches = [AStar::new(ahead, question, false, bound), AStar::new(behind, question, true, bound)];
    let last_visit = budget.visited.saturating_add(max_visits);
    while budget.visited <= last_visit {
        for turn in 0..2 {
            let other_bytes = searches[1 - turn].bytes();
            if let found @ Some(_) = searches[turn].run(other_bytes, budget)? {
                return Ok(found);
            }
        }
    }
    Ok(None)
}

struct AStar<'a, C: Cells<u32>> {
    cells: &'a mut C,
    question: Question<'a>,
    is_backward: bool,
    bound: &'a Bound,
    strides: Vec<Stride<C::Shift>>,
    /// The total of moves made and left that is being worked through.
    total: u128,
    /// Squares with their marks: those of this total, and those of each greater one.
    now: Vec<(Square, u32)>,
    later: VecDeque<Vec<(Square, u32)>>,
    touched: Vec<C::Node>,
}

impl<'a, C: Cells<u32>> AStar<'a, C> {
    fn new(cells: &'a mut C, question: Question<'a>, is_backward: bool, bound: &'a Bound) -> Self {
        let total = bound.at_least(question.to - question.from).unwrap_or(0);
        let Question { from, forward, .. } = if is_backward { question.reversed() } else { question };
        let (start, strides) = (cells.node(from), cells.strides(forward));
        *cells.cell(start) = START;
        let (now, later, touched) = (vec![(from, START)], VecDeque::new(), vec![start]);
        AStar { cells, question, is_backward, bound, strides, total, now, later, touched }
    }

    /// Each touch queued one square, and vectors double.
    fn bytes(&self) -> usize {
        let per_touch = size_of::<C::Node>() + size_of::<(Square, u32)>();
        self.cells.bytes() + 2 * (self.touched.len() * per_touch + self.later.len() * size_of::<Vec<()>>())
    }

    /// The way that is left from `square`, in the direction that the piece moves.
    #[inline]
    fn left(&self, square: Square) -> Offset {
        if self.is_backward { square - self.question.from } else { self.question.to - square }
    }

    /// Expands a batch of squares. `None` if the search is not over.
    fn run(&mut self, other_bytes: usize, budget: &mut Budget) -> Attempt<Option<Found>> {
        budget.hold(self.bytes() + other_bytes)?;
        budget.work(BATCH * self.strides.len() / 2)?;
        for _ in 0..BATCH {
            let Some((square, mark)) = self.now.pop() else {
                self.now = self.later.pop_front().ok_or(Halt::Exhausted)?;
                self.total += 1;
                budget.prove(self.total)?;
                continue;
            };
            let node = self.cells.node(square);
            if *self.cells.cell(node) < mark {
                continue;
            }
            if self.left(square) == Offset::ZERO {
                let question = self.question;
                return Ok(Some(question.found((mark - START) as usize, || self.trace(node))));
            }
            budget.visit(1)?;
            self.expand(square, node, mark);
        }
        Ok(None)
    }

    #[inline]
    fn expand(&mut self, from: Square, source: C::Node, mark: u32) {
        for stride in &self.strides {
            let (mut square, mut node) = (from, source);
            for _ in 0..stride.step.range {
                let Some(next) = self.cells.leap(node, stride) else { break };
                (square, node) = (square + stride.step.offset, next);
                let known = self.cells.cell(node).wrapping_sub(1);
                // A square that is no further than this one has its own ray.
                if known < mark {
                    break;
                }
                if known == mark {
                    continue;
                }
                let Some(left) = self.bound.at_least(self.left(square)) else { break };
                *self.cells.cell(node) = mark + 1;
                self.touched.push(node);
                match (u128::from(mark + 1 - START) + left - self.total) as usize {
                    0 => self.now.push((square, mark + 1)),
                    extra => {
                        if self.later.len() < extra {
                            self.later.resize_with(extra, Vec::new);
                        }
                        self.later[extra - 1].push((square, mark + 1));
                    }
                }
            }
        }
    }

    /// The route's squares, found by walking down the marks from the end of this search.
    fn trace(&mut self, end: C::Node) -> Vec<Square> {
        let steps_back = if self.is_backward { self.question.forward } else { self.question.backward };
        let strides = self.cells.strides(steps_back);
        let mut nodes = vec![end];
        for mark in (START..*self.cells.cell(end)).rev() {
            let before = self.cells.targets(nodes[nodes.len() - 1], &strides);
            nodes.extend(before.into_iter().find(|&node| *self.cells.cell(node) == mark));
        }
        if !self.is_backward {
            nodes.reverse();
        }
        nodes.into_iter().map(|node| self.cells.square(node)).collect()
    }
}
