//! A* over positions, and the counting and listing of its shortest lines.
//!
//! Meeting the goal is a property of a move, not of a state: a mate can depend on whether a pawn
//! came by a double step. Every state is at least one move from the goal, so the first goal move
//! seen while a total is being worked through has that total. Bounds need not be consistent, as
//! a state that is reached by a shorter line is expanded again.

use std::ops::ControlFlow;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::moves::Ply;
use super::state::{MAY_TAKE_PASSING, State};
use super::table::{Id, Node, Table};
use super::{Played, Shortest};
use crate::limits::Budget;
use crate::outcome::{Attempt, Halt, Reason};
use crate::puzzle::goals::{Estimate, Travel};
use crate::puzzle::{Move, Rules};

pub(super) struct Search<'a, const W: usize> {
    played: &'a Played<W>,
    table: Table,
    /// The length of the shortest lines, and the state before the last move of one.
    moves: u32,
    last: Id,
    /// The number of shortest ways to the goal, for each state that has any.
    ways: FxHashMap<Id, BigUint>,
}

/// Where a move leads.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Next {
    Goal,
    State(Id),
}

impl<'a, const W: usize> Search<'a, W> {
    /// Finds the length. With `finds_all`, it then meets every state of every shortest line.
    pub fn run(
        played: &'a Played<W>,
        uses_bounds: bool,
        finds_all: bool,
        budget: &mut Budget,
    ) -> Attempt<Self> {
        let (game, words) = (&played.game, played.game.packing.words());
        let mut search =
            Search { played, table: Table::new(words), moves: 0, last: 0, ways: FxHashMap::default() };
        if played.aim.is_met(game, &game.start) {
            return Ok(search);
        }
        budget.prove(1)?;
        let estimate: Estimate<W> = if uses_bounds {
            played.aim.estimate(&mut Travel::new(game, budget)?)?
        } else {
            Box::new(|_| Some(1))
        };
        let at_least = |state: &State<W>| match state.rights {
            0 => estimate(state).map(|left| left.max(1)),
            // The one-piece distances know nothing of en passant.
            MAY_TAKE_PASSING.. => Some(1),
            // Castling moves two pieces at once.
            rights => estimate(state).map(|left| {
                left.saturating_sub(u32::from(rights & 3 != 0) + u32::from(rights & 12 != 0)).max(1)
            }),
        };
        let mut total = at_least(&game.start).ok_or(Halt::Unreachable(Reason::NoPieceGetsThere))?;
        let (table, mut key) = (&mut search.table, vec![0; words]);
        game.packing.pack(&game.start, &mut key);
        // States with the moves made to them, by the total of moves made and left.
        let mut queues = vec![Vec::new(); total as usize];
        queues.push(vec![(table.add(&key, Node { made: 0, parent: 0, left: total }), 0)]);
        budget.prove(total.into())?;
        loop {
            let Some((parent, made)) = queues[total as usize].pop() else {
                if search.moves > 0 {
                    return Ok(search);
                }
                queues[total as usize] = Vec::new();
                total += queues[total as usize..]
                    .iter()
                    .position(|queue| !queue.is_empty())
                    .ok_or(Halt::Exhausted)? as u32;
                budget.prove(total.into())?;
                continue;
            };
            if table.nodes[parent as usize].made < made {
                continue;
            }
            let mut work = 0;
            let stop = played.for_each_allowed(&game.unpack(table.key(parent)), |_, state| {
                let Some(state) = state else {
                    (search.moves, search.last) = (made + 1, parent);
                    return if finds_all { ControlFlow::Continue(()) } else { ControlFlow::Break(()) };
                };
                work += 16;
                game.packing.pack(state, &mut key);
                let id = match table.find(&key) {
                    Some(id) if table.nodes[id as usize].made <= made + 1 => return ControlFlow::Continue(()),
                    Some(id) => id,
                    None => match at_least(state) {
                        Some(left) if search.moves == 0 || made + left < search.moves => {
                            table.add(&key, Node { made, parent, left })
                        }
                        _ => return ControlFlow::Continue(()),
                    },
                };
                let node = &mut table.nodes[id as usize];
                (node.made, node.parent) = (made + 1, parent);
                let due = total.max(node.made + node.left) as usize;
                queues.resize_with(queues.len().max(due + 1), Vec::new);
                queues[due].push((id, made + 1));
                ControlFlow::Continue(())
            });
            if stop.is_break() {
                return Ok(search);
            }
            budget.visit(1)?;
            budget.work(work)?;
            budget.reserve(table.bytes())?;
        }
    }

    /// The moves from a state that keep pace with a shortest line.
    fn onward(&self, id: Id) -> Vec<(Ply, Next)> {
        let (game, made) = (&self.played.game, self.table.nodes[id as usize].made + 1);
        let (mut key, mut onward) = (vec![0; game.packing.words()], Vec::new());
        let _ = self.played.for_each_allowed::<()>(&game.unpack(self.table.key(id)), |ply, state| {
            let next = match state {
                None => Some(Next::Goal),
                Some(_) if made >= self.moves => None,
                Some(state) => {
                    game.packing.pack(state, &mut key);
                    self.table
                        .find(&key)
                        .filter(|&next| self.table.nodes[next as usize].made == made)
                        .map(Next::State)
                }
            };
            onward.extend(next.map(|next| (ply, next)));
            ControlFlow::Continue(())
        });
        onward
    }

    /// One shortest line.
    pub fn line(&self) -> Vec<Move> {
        let (mut line, mut id, mut next) = (Vec::new(), self.last, Next::Goal);
        for _ in 0..self.moves {
            line.extend(
                self.onward(id)
                    .into_iter()
                    .find(|&(_, to)| to == next)
                    .map(|(ply, _)| self.played.game.to_move(ply)),
            );
            (id, next) = (self.table.nodes[id as usize].parent, Next::State(id));
        }
        line.reverse();
        line
    }

    /// Adds up the ways to the goal, from the last move back to the first.
    pub fn count_ways(&mut self, budget: &mut Budget) -> Attempt<()> {
        let node = |id: Id| self.table.nodes[id as usize];
        let mut ids: Vec<Id> = (0..self.table.nodes.len() as Id)
            .filter(|&id| node(id).made + node(id).left <= self.moves)
            .collect();
        ids.sort_unstable_by_key(|&id| std::cmp::Reverse(node(id).made));
        let one = BigUint::from(1u8);
        for id in ids {
            let onward = self.onward(id);
            let ways: BigUint = onward
                .iter()
                .filter_map(
                    |(_, next)| if let Next::State(next) = next { self.ways.get(next) } else { Some(&one) },
                )
                .sum();
            budget.work(64)?;
            budget.reserve(
                self.table.bytes() + self.ways.capacity() as u128 * u128::from(128 + ways.bits() / 8),
            )?;
            if ways != BigUint::ZERO {
                self.ways.insert(id, ways);
            }
        }
        Ok(())
    }
}

impl<const W: usize> Shortest for Search<'_, W> {
    fn moves(&self) -> usize {
        self.moves as usize
    }

    fn count(&self) -> BigUint {
        self.ways.get(&0).cloned().unwrap_or(1u8.into())
    }

    fn lines(&self) -> Box<dyn Iterator<Item = Vec<Move>> + Send + '_> {
        if self.moves == 0 {
            return Box::new(std::iter::once(Vec::new()));
        }
        let (mut line, mut untried) = (Vec::new(), vec![self.onward(0).into_iter()]);
        Box::new(std::iter::from_fn(move || {
            loop {
                let Some((ply, next)) = untried.last_mut()?.next() else {
                    untried.pop();
                    continue;
                };
                line.truncate(untried.len() - 1);
                line.push(self.played.game.to_move(ply));
                match next {
                    Next::Goal => return Some(line.clone()),
                    Next::State(id) if self.ways.contains_key(&id) => {
                        untried.push(self.onward(id).into_iter())
                    }
                    Next::State(_) => {}
                }
            }
        }))
    }
}

impl<const W: usize> Played<W> {
    /// Shows `visit` each move that the rules allow, with the state after it, or `None` if it meets the goal.
    #[inline]
    fn for_each_allowed<B>(
        &self,
        state: &State<W>,
        mut visit: impl FnMut(Ply, Option<&State<W>>) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let game = &self.game;
        game.for_each_move(state, |ply, next| match game.breach(next) {
            None if self.aim.is_met(game, next) => visit(ply, None),
            None if game.rules != Rules::Series || !game.gives_check(next) => visit(ply, Some(next)),
            _ => ControlFlow::Continue(()),
        })
    }
}
