//! Lists the final positions of one plan, by backtracking.
//!
//! A *draft* is a board with the enemy pieces that stay, and some of the movers on their last
//! squares. It starts with no movers. Each step picks the [defence](super::defences) that the
//! fewest placements stop, and tries each of those placements.
//!
//! With two moves to spend, and White's king and rook coming from c1 and d2:
//!
//! ```text
//!    4  k r r r         4  k . . R
//!    3  r . . .         3  x x . .
//!    2  r . . .         2  . K . .
//!    1  r . . .         1  . . . .
//!       a b c d            a b c d
//! ```
//!
//! On the left, the defence is that Black is not in check. Only the rook can stop it, on one of
//! the squares `r`. On the right it has spent a move on d4. Black's flights `x` are left, so the
//! king must guard both, from a2 or b2, and it has time only for b2.
//!
//! No final position is missed, since some piece of it stops the chosen defence. None comes up
//! twice, since a placement that has been tried is barred from the branches that follow it.
//! A draft is dropped as soon as its free pieces cannot stop all its defences in time.
//! Where the movers are the side to be trapped, they are also kept to their [`cages`].

mod cages;

use std::ops::ControlFlow;

use super::defences::{self, Remedy};
use super::plans::{Plan, Tour};
use super::replies::{self, Reply};
use super::tally::{FreePieces, MAX_DEFENCES, Tally};
use super::terrain::Terrain;
use super::{EarlyExit, MAX_PIECES, MAX_SLOTS, Problem};
use crate::engine::{Bits, Index, Man, State, ones};
use crate::goals::Trapping;
use minmoves_base::limits::Budget;

/// What judging a draft costs, in the budget's units.
const DRAFT_WORK: usize = 96;

/// The drafts with so many movers are dealt out among the stripes.
const STRIPE_DEPTH: usize = 2;

/// More than any number of spare moves, and small enough to add moves to.
const NEVER: u32 = u32::MAX / 2;

/// One thread's share of the drafts. Every thread makes the same first placements, and the drafts
/// that result are dealt round like cards.
#[derive(Clone, Copy)]
pub(super) struct Stripe {
    own: usize,
    stripes: usize,
    dealt: usize,
}

impl Stripe {
    pub fn new(own: usize, stripes: usize) -> Stripe {
        Stripe {
            own,
            stripes,
            dealt: 0,
        }
    }

    /// Deals a draft, and returns whether it falls to this stripe.
    fn deal(&mut self) -> bool {
        self.dealt += 1;
        self.dealt % self.stripes == self.own
    }
}

/// A piece's square, and which of its [forms](super::layers) it has there.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub form: u16,
    pub square: Index,
}

impl Place {
    #[inline]
    pub fn new(form: usize, square: Index) -> Place {
        let form = form as u16;
        Place { form, square }
    }
}

/// One piece in one form, such as "the b-pawn as a queen". A piece's slots are listed together.
#[derive(Clone, Copy)]
struct Slot {
    piece: usize,
    form: usize,
    man: Man,
}

#[derive(Clone, Copy)]
struct Draft<const W: usize> {
    /// The board after the mover's last move.
    before: State<W>,
    /// The board after the enemy's reply. It is unused if the goal has none.
    after: State<W>,
    /// A bit for each piece that has no place yet.
    free: u32,
    /// The moves that the free pieces have between them, beyond those that their captures take.
    spare: u32,
    /// By slot: the squares on which it may still be put.
    allowed: [Bits<W>; MAX_SLOTS],
}

impl<const W: usize> Draft<W> {
    #[inline]
    fn is_free(&self, piece: usize) -> bool {
        self.free >> piece & 1 == 1
    }
}

/// The placements to try next.
#[derive(Clone, Copy)]
enum Branch<const W: usize> {
    /// Each square of this piece.
    Piece(usize),
    /// Each placement of a free piece that stops one defence.
    Defence(Remedy<W>),
}

type Visit<'v> = dyn FnMut(&[Place], &mut Budget) -> Result<(), EarlyExit> + 'v;

/// What the plans of one terrain share.
pub(super) struct Drafter<'a, const W: usize> {
    problem: &'a Problem<W>,
    terrain: &'a Terrain<'a, W>,
    trapping: Trapping,
    stripe: Stripe,
    /// Listed when the first plan needs them.
    replies: Option<Vec<Reply<W>>>,
}

impl<'a, const W: usize> Drafter<'a, W> {
    pub fn new(
        problem: &'a Problem<W>,
        terrain: &'a Terrain<W>,
        trapping: Trapping,
        stripe: Stripe,
    ) -> Self {
        Drafter {
            problem,
            terrain,
            trapping,
            stripe,
            replies: None,
        }
    }

    /// Calls `visit` with the places of the pieces in each final position that `plan` has time for.
    pub fn for_each_final(
        &mut self,
        plan: &Plan<W>,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<(), EarlyExit> {
        let game = &self.problem.game;
        let standing = self.terrain.standing;
        let slots = slots_of(plan);
        let mut placer = Placer {
            problem: self.problem,
            trapping: self.trapping,
            plan,
            slots: &slots,
            reply: None,
            places: [Place::default(); MAX_PIECES],
            stripe: &mut self.stripe,
            visit,
        };
        let empty = Draft {
            before: standing,
            after: standing,
            free: (1 << plan.tours.len()) - 1,
            spare: plan.spare,
            allowed: [Bits::ALL - game.occupied(&standing); MAX_SLOTS],
        };
        if !self.trapping.has_reply(game) {
            return placer.complete(&empty, budget);
        }

        // The defences depend on the reply, so that is chosen first.
        let king = slots.iter().position(|slot| slot.man.is_king());
        let king = king.expect("the task has checked that the mover has a king");
        let replies = self
            .replies
            .get_or_insert_with(|| replies::all(self.terrain));
        for reply in replies {
            let mut draft = Draft {
                before: reply.before,
                after: reply.after,
                allowed: empty.allowed.map(|squares| squares - reply.must_be_empty),
                ..empty
            };
            draft.allowed[king] -= reply.victim;
            if self.trapping.in_check {
                draft.allowed[king] &= reply.attacked;
            }
            placer.reply = Some(*reply);
            placer.complete(&draft, budget)?;
        }
        Ok(())
    }
}

fn slots_of<const W: usize>(plan: &Plan<W>) -> Vec<Slot> {
    let mut slots = Vec::new();
    for (piece, tour) in plan.tours.iter().enumerate() {
        let forms = tour.layers.forms.iter().enumerate();
        slots.extend(forms.map(|(form, &man)| Slot { piece, form, man }));
    }
    slots
}

/// The backtracking search through the drafts of one plan.
struct Placer<'a, 'v, const W: usize> {
    problem: &'a Problem<W>,
    trapping: Trapping,
    plan: &'a Plan<'a, W>,
    slots: &'a [Slot],
    reply: Option<Reply<W>>,
    /// By piece, for those that have been placed.
    places: [Place; MAX_PIECES],
    stripe: &'a mut Stripe,
    visit: &'a mut Visit<'v>,
}

impl<'a, const W: usize> Placer<'a, '_, W> {
    /// Visits each final position that `draft` can be completed to.
    fn complete(&mut self, draft: &Draft<W>, budget: &mut Budget) -> Result<(), EarlyExit> {
        budget.visit_at_once(1, DRAFT_WORK)?;
        if draft.free == 0 {
            if self.is_final(draft) {
                (self.visit)(&self.places[..self.plan.tours.len()], budget)?;
            }
            return Ok(());
        }

        let mut draft = *draft;
        let Some(branch) = self.choose_branch(&mut draft) else {
            return Ok(());
        };
        for (number, slot) in self.slots.iter().enumerate() {
            let squares = match branch {
                Branch::Piece(piece) if slot.piece == piece => Bits::ALL,
                Branch::Defence(remedy) if draft.is_free(slot.piece) => {
                    remedy.squares_for(&self.problem.game, slot.man.kind())
                }
                _ => continue,
            };
            self.try_squares(&draft, number, squares, budget)?;
            // Every final position with one of these placements has now been seen.
            draft.allowed[number] -= squares;
        }
        Ok(())
    }

    /// Puts a slot's piece on each of `squares` that it has time for, and completes those drafts.
    fn try_squares(
        &mut self,
        draft: &Draft<W>,
        number: usize,
        squares: Bits<W>,
        budget: &mut Budget,
    ) -> Result<(), EarlyExit> {
        let slot = self.slots[number];
        let squares = squares & draft.allowed[number];
        let pieces = self.plan.tours.len();
        let depth = pieces - draft.free.count_ones() as usize + 1;
        let is_dealt_out = depth == STRIPE_DEPTH.min(pieces);
        for (spent, layer) in self.tour_of(slot).layers_within(draft.spare, slot.form) {
            for square in layer & squares {
                if is_dealt_out && !self.stripe.deal() {
                    continue;
                }
                let mut next = *draft;
                next.before.put(square, slot.man);
                if let Some(reply) = &self.reply
                    && !reply.victim.has(square)
                {
                    next.after.put(square, slot.man);
                }
                next.free ^= 1 << slot.piece;
                next.spare -= spent;
                self.places[slot.piece] = Place::new(slot.form, square);
                self.complete(&next, budget)?;
            }
        }
        Ok(())
    }

    /// Judges a board with all the movers on it, by the real rules.
    #[inline]
    fn is_final(&self, draft: &Draft<W>) -> bool {
        let (game, objective) = (&self.problem.game, &self.problem.objective);
        let board = &draft.before;
        if game.breach(board).is_some() {
            return false;
        }
        match self.reply {
            // The draft's own reply is quicker to judge than all of them.
            Some(_) => {
                game.is_trapped(&draft.after, game.side, self.trapping.in_check)
                    && !objective.replies(game, board).is_empty()
            }
            None => objective.is_met(game, board, None),
        }
    }

    /// Narrows the draft's allowed squares, and returns what to try next, or `None` at a dead end.
    #[inline]
    fn choose_branch(&self, draft: &mut Draft<W>) -> Option<Branch<W>> {
        for (number, slot) in self.free_slots(draft) {
            draft.allowed[number] &= self.in_time(slot, draft.spare) - draft.before.pieces();
        }
        if let Some(reply) = &self.reply {
            self.keep_to_cages(draft, reply)?;
            // The defences depend on the king's square too.
            if let Some((_, king)) = self.free_king(draft) {
                return Some(Branch::Piece(king.piece));
            }
        }

        let mut choices = [0; MAX_PIECES];
        for (number, slot) in self.free_slots(draft) {
            choices[slot.piece] += draft.allowed[number].len();
        }
        let most_constrained = ones(draft.free.into())
            .min_by_key(|&piece| choices[piece])
            .expect("a piece is free");
        if choices[most_constrained] <= 1 {
            return Some(Branch::Piece(most_constrained));
        }

        let mut tally = Tally::new();
        self.count_defences(draft, &mut tally);
        if tally.has_unstoppable_defence() || self.lower_bound(draft, &tally) > draft.spare {
            return None;
        }
        let Some(remedy) = tally.narrowest_remedy() else {
            // There is no defence, but the free pieces still need squares.
            return Some(Branch::Piece(most_constrained));
        };
        let is_last_piece = draft.free.is_power_of_two();
        if is_last_piece {
            for (number, slot) in self.free_slots(draft) {
                draft.allowed[number] &= tally.squares_stopping_all(slot.man.kind());
            }
        }
        Some(Branch::Defence(remedy))
    }

    /// The squares that a slot's piece can get to with so many `spare` moves.
    #[inline]
    fn in_time(&self, slot: Slot, spare: u32) -> Bits<W> {
        let layers = self.tour_of(slot).layers_within(spare, slot.form);
        layers.fold(Bits::EMPTY, |squares, (_, layer)| squares | layer)
    }

    /// Adds the draft's defences to `tally`, until that has seen enough.
    fn count_defences(&self, draft: &Draft<W>, tally: &mut Tally<W>) {
        let game = &self.problem.game;
        let mut free = FreePieces::new();
        for (number, slot) in self.free_slots(draft) {
            free.add(slot.man.kind(), draft.allowed[number]);
        }
        let mut count = |remedy| -> ControlFlow<()> { tally.add(game, remedy, &free) };

        // A reply that can only be a capture needs a mover to take.
        if let Some(reply) = &self.reply
            && reply.needs_victim
            && !draft.before.pieces().meets(reply.victim)
            && count(Remedy::stand_on(reply.victim)).is_break()
        {
            return;
        }
        let after = self.reply.is_some().then_some(&draft.after);
        let _ = defences::for_each(game, self.trapping, &draft.before, after, count);
    }

    /// Returns a lower bound on the spare moves that it takes to stop all the tally's defences.
    ///
    /// It is a knapsack problem: each free piece may pay some moves to stop some number of
    /// defences, and the numbers must add up to all of them. Two pieces that stop the same defence
    /// both count, which can only make the result smaller.
    fn lower_bound(&self, draft: &Draft<W>, tally: &Tally<W>) -> u32 {
        let defences = tally.defences();
        // At index n: the fewest moves in which the pieces so far stop n defences or more.
        let mut fewest = [NEVER; MAX_DEFENCES + 1];
        fewest[0] = 0;
        // The same without the current piece, so that only one of its forms and squares counts.
        let mut without_piece = fewest;
        for (number, slot) in self.free_slots(draft) {
            if slot.form == 0 {
                without_piece = fewest;
            }
            let stopping_more_than = tally.squares_stopping_more_than(slot.man.kind());
            let mut stopped = 0;
            for (spent, layer) in self.tour_of(slot).layers_within(draft.spare, slot.form) {
                let squares = layer & draft.allowed[number];
                let stopped_sooner = stopped;
                while stopped < defences && stopping_more_than[stopped].meets(squares) {
                    stopped += 1;
                }
                if stopped == stopped_sooner {
                    continue;
                }
                for (total, fewest) in fewest.iter_mut().enumerate().take(defences + 1) {
                    let by_others = without_piece[total.saturating_sub(stopped)];
                    *fewest = (*fewest).min(by_others + spent);
                }
            }
        }
        fewest[defences]
    }

    #[inline]
    fn tour_of(&self, slot: Slot) -> &'a Tour<'a, W> {
        self.plan.tours[slot.piece]
    }

    fn free_king(&self, draft: &Draft<W>) -> Option<(usize, Slot)> {
        self.free_slots(draft).find(|(_, slot)| slot.man.is_king())
    }

    /// The slots of the pieces that have no place yet, with their numbers.
    fn free_slots(&self, draft: &Draft<W>) -> impl Iterator<Item = (usize, Slot)> + use<'_, W> {
        let free = draft.free;
        let slots = self.slots.iter().copied().enumerate();
        slots.filter(move |(_, slot)| free >> slot.piece & 1 == 1)
    }
}
