//! Where a mover could stand if its own side is to have no move after the enemy's reply.
//!
//! A piece's *exits* are the nearest squares that it could move to. It is *caged* if other movers
//! fill them all, so there must be enough of those, and they must get there in time.
//!
//! ```text
//!    4  k x . .        The king's exits are the squares `x`, since the rook guards b3. The
//!    3  x . o .        bishop's are the squares `o`. With just one more mover to place, neither
//!    2  . . . b        can be caged here.
//!    1  . R o .
//!       a b c d
//! ```
//!
//! In a mate the king is caged. In a stalemate so is every other mover that is neither captured nor
//! pinned, which leaves most of them very few squares.

use super::{Draft, MAX_PIECES, NEVER, Placer, Reply, Slot};
use crate::engine::{Bits, ones};

impl<const W: usize> Placer<'_, '_, W> {
    /// Keeps the free pieces to squares where they might have no move. `None` is a dead end.
    pub(super) fn keep_to_cages(&self, draft: &mut Draft<W>, reply: &Reply<W>) -> Option<()> {
        let game = &self.problem.game;
        let empty = Bits::ALL - game.occupied(&draft.after);
        let prey = game.capturable_by(&draft.after, game.side);
        let fillers = draft.free.count_ones() as usize - 1;
        // Those of `squares` where the other free pieces could fill all exits but the `barred`.
        let cages = |slot: Slot, squares: Bits<W>, fillable: Bits<W>, barred| -> Bits<W> {
            let kind = &game.kinds[slot.man.kind()];
            let mut cages = Bits::EMPTY;
            for from in squares {
                let quiet = kind.moves(from).nearest & empty;
                let exits = (quiet | (kind.captures(from).nearest & prey)) - barred;
                if exits.len() <= fillers && (exits - (fillable & empty)).is_empty() {
                    cages |= Bits::of(from);
                }
            }
            cages
        };

        let others = |draft: &Draft<W>| self.free_slots(draft).filter(|(_, s)| !s.man.is_king());
        let mut fillable = Bits::EMPTY;
        for (number, _) in others(draft) {
            fillable |= draft.allowed[number];
        }
        let mut kings = draft.after.kings & draft.after.of(game.side);
        if let Some((number, king)) = self.free_king(draft) {
            kings = cages(king, draft.allowed[number], fillable, reply.attacked);
            draft.allowed[number] = kings;
            fillable |= kings;
        }
        if self.trapping.in_check || kings.is_empty() {
            return (!kings.is_empty()).then_some(());
        }

        let exempt = reply.victim | self.pin_lines(reply, kings);
        for (number, slot) in others(draft) {
            let allowed = draft.allowed[number];
            draft.allowed[number] &= exempt | cages(slot, allowed - exempt, fillable, Bits::EMPTY);
        }
        self.leave_time_for_all(draft)
    }

    /// The squares on which a mover might be pinned, if its king is on one of the squares `kings`.
    fn pin_lines(&self, reply: &Reply<W>, kings: Bits<W>) -> Bits<W> {
        let (game, enemies) = (&self.problem.game, &reply.after);
        let mut lines = Bits::EMPTY;
        for from in enemies.pieces() {
            let captures = game.kind_on(enemies, from).captures(from);
            for king in captures.all & kings & reply.attacked {
                lines |= captures.way_to(king);
            }
        }
        lines
    }

    /// Keeps each free piece to squares that leave the others time to get to their nearest ones.
    fn leave_time_for_all(&self, draft: &mut Draft<W>) -> Option<()> {
        let mut least = [NEVER; MAX_PIECES];
        for (number, slot) in self.free_slots(draft) {
            let mut layers = self.tour_of(slot).layers_within(draft.spare, slot.form);
            if let Some((spent, _)) = layers.find(|(_, layer)| layer.meets(draft.allowed[number])) {
                least[slot.piece] = least[slot.piece].min(spent);
            }
        }
        let mut slack = draft.spare;
        for piece in ones(draft.free.into()) {
            slack = slack.checked_sub(least[piece])?;
        }
        for (number, slot) in self.free_slots(draft) {
            draft.allowed[number] &= self.in_time(slot, least[slot.piece] + slack);
        }
        Some(())
    }
}
