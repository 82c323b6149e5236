//! One-piece distances, from which every lower bound is built.
//!
//! A piece travels alone, stopped only by what can never be taken. A pawn may promote on the way.

use crate::limits::Budget;
use crate::outcome::Attempt;
use crate::puzzle::engine::bits::{Bits, Index};
use crate::puzzle::engine::game::{Game, ones};
use crate::puzzle::engine::moves::CASTLINGS;
use crate::puzzle::engine::state::{State, Unit};

/// Stands for "never" in sums, which it cannot make overflow.
pub(super) const NEVER: u32 = u16::MAX as u32;

/// The fewest moves for each kind of piece, from each square.
pub(super) struct MovesLeft {
    moves: Vec<u16>,
    squares: usize,
}

impl MovesLeft {
    /// [`NEVER`] if there is no way.
    #[inline]
    pub fn of(&self, unit: Unit) -> u32 {
        self.moves[unit.kind() * self.squares + usize::from(unit.square())].into()
    }

    /// For the nearest of the pieces.
    #[inline]
    pub fn nearest<const W: usize>(&self, state: &State<W>) -> u32 {
        state.units().iter().map(|&unit| self.of(unit)).fold(NEVER, u32::min)
    }

    /// From `square`, for the best of `kinds`.
    pub fn from(&self, square: Index, kinds: &[usize]) -> u32 {
        kinds.iter().map(|&kind| self.of(Unit::new(kind, square))).fold(NEVER, u32::min)
    }
}

pub(super) fn possible(moves: u32) -> Option<u32> {
    (moves < NEVER).then_some(moves)
}

pub(crate) struct Travel<'a, 'b, const W: usize> {
    pub(super) game: &'a Game<W>,
    pub(super) budget: &'a mut Budget<'b>,
    /// Walls, and enemies that may not be taken.
    blockers: Bits<W>,
    /// By kind and square: where a move can end, and from where one can come.
    targets: Vec<Bits<W>>,
    sources: Vec<Vec<u16>>,
}

impl<'a, 'b, const W: usize> Travel<'a, 'b, W> {
    pub fn new(game: &'a Game<W>, budget: &'a mut Budget<'b>) -> Attempt<Self> {
        let (squares, blockers) =
            (usize::from(game.grid.squares), game.walls | (game.start.standing - game.prey));
        let prey =
            if game.units_fight { (0..game.grid.squares).collect::<Bits<W>>() - blockers } else { game.prey };
        let castlings: Vec<_> = ones((game.start.rights & 15).into()).map(|right| CASTLINGS[right]).collect();
        let (mut targets, mut sources, mut edges) =
            (Vec::new(), vec![Vec::new(); game.kinds.len() * squares], 0);
        for (index, kind) in game.kinds.iter().enumerate() {
            let role = "KR".find(kind.letter.to_ascii_uppercase());
            for from in 0..game.grid.squares {
                let castled = castlings
                    .iter()
                    .filter_map(|moves| Some(moves[role?]))
                    .filter(|&(start, _)| start == from);
                let ends = kind.targets(from, blockers, prey) | castled.map(|(_, to)| to).collect();
                for to in ends {
                    let same = [index];
                    for &new_kind in
                        if game.promotes(index, to) { &game.promotions[kind.colour()][..] } else { &same }
                    {
                        sources[new_kind * squares + usize::from(to)].push(targets.len() as u16);
                        edges += 1;
                    }
                }
                targets.push(ends);
            }
            budget.hold(4 * edges)?;
        }
        Ok(Travel { game, budget, blockers, targets, sources })
    }

    /// Breadth-first search back from the kinds and squares that are `first` moves from the end.
    fn back_from(&mut self, first: u16, is_seed: impl Fn(&Self, usize, usize) -> bool) -> Attempt<MovesLeft> {
        let squares = usize::from(self.game.grid.squares);
        let mut moves = vec![u16::MAX; self.targets.len()];
        let mut queue: Vec<usize> =
            (0..moves.len()).filter(|node| is_seed(self, node / squares, node % squares)).collect();
        queue.iter().for_each(|&seed| moves[seed] = first);
        for head in 0.. {
            let Some(&node) = queue.get(head) else { break };
            self.budget.work(1)?;
            for source in self.sources[node].iter().map(|&source| usize::from(source)) {
                if moves[source] == u16::MAX {
                    moves[source] = moves[node] + 1;
                    queue.push(source);
                }
            }
        }
        Ok(MovesLeft { moves, squares })
    }

    /// To stand as `unit` does.
    pub(super) fn until_being(&mut self, unit: Unit) -> Attempt<MovesLeft> {
        self.back_from(0, |_, kind, square| Unit::new(kind, square as Index) == unit)
    }

    /// To end a move on `target`, which takes at least one.
    pub(super) fn until_landing(&mut self, target: Index) -> Attempt<MovesLeft> {
        self.back_from(1, |travel, kind, square| {
            travel.targets[kind * usize::from(travel.game.grid.squares) + square].has(target)
        })
    }

    /// To attack one of `targets`, plus `extra` moves.
    pub(super) fn until_attacking(&mut self, targets: Bits<W>, extra: u16) -> Attempt<MovesLeft> {
        // The enemy king does not shield the squares that it could flee to.
        let blockers = self.blockers - self.game.enemy_king.filter(|_| extra == 0).into_iter().collect();
        self.back_from(extra, |travel, kind, square| {
            !(travel.game.kinds[kind].captures[square].among(blockers) & targets).is_empty()
        })
    }

    /// The kinds that a piece of this kind is or can become.
    pub(super) fn forms(&self, kind: usize) -> Vec<usize> {
        let piece = &self.game.kinds[kind];
        self.game.promotions[piece.colour()].iter().copied().filter(|_| piece.is_pawn).chain([kind]).collect()
    }

    pub(super) fn all_kinds(&self) -> Vec<usize> {
        (0..self.game.kinds.len()).collect()
    }
}
