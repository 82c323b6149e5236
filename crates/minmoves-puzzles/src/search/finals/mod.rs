//! Mates and stalemates, from the end: list the final positions, and then ask whether the pieces
//! can get to one in the moves allowed.
//!
//! In a *series*, one side makes all the moves, and may give check only with its last. Call its
//! pieces the *movers*. A *final position* is a set of captured pieces and a square for each mover,
//! such that the goal is met. Its *cost* is the sum of the moves that each mover would need if its
//! own side were not in the way.
//!
//! # Example
//!
//! White is to mate the black king `k`. There is nothing to capture, and eight final positions.
//!
//! ```text
//!        start           cheapest final        king  rook  cost      king  rook  cost
//!    4  k . . .           4  k . . R            b2    d4   1 + 1      a2    c4   2 + 2
//!    3  . . . .           3  . . . .            b2    c4   1 + 2      c3    a1   2 + 2
//!    2  . . . R           2  . K . .            a2    d4   2 + 1      c4    a2   3 + 1
//!    1  . . K .           1  . . . .            c3    a2   2 + 1      c4    a1   3 + 2
//!       a b c d              a b c d
//! ```
//!
//! None costs less than 2, so there is no mate in one. For two moves, only the first is listed, and
//! only its moves are tried. Rd4 and then Kb2 fails, as it checks too early. Kb2 and then Rd4 is
//! the solution.
//!
//! # Method
//!
//! To look for solutions in n moves,
//!
//! 1. choose the captured pieces, which fixes each mover's distances: the [`terrain`];
//! 2. say which mover captures what, and whether the king castles: the [`plans`];
//! 3. place the movers one by one, in [`drafts`]. Each time, take one of the enemy's [`defences`],
//!    such as a square that its king can flee to, and try every placement that might stop it;
//! 4. try to reach each final position that results by the real rules, in [`journey`].
//!
//! # Why it is right
//!
//! A distance in the terrain is never more than the real one, and a plan counts castling as one
//! move for both its pieces. So a solution in n moves ends in a final position that costs at most
//! n. Steps 1 to 3 list all of those: a final position leaves no defence, so whichever one step 3
//! takes, some mover stands where it is stopped. Step 4 accepts only legal lines. If there is no
//! final position at any cost, there is no solution.
//!
//! Forward search with A* takes turns with this one, and the first to finish gives the answer.
//!
//! # Cost
//!
//! Exponential at worst. But it grows with the number of cheap final positions, where a forward
//! search pays for every position on the way, whether or not it leads anywhere.
//!
//! The tests `final_positions_give_every_solution`, `cages_keep_every_helpstalemate` and
//! `final_positions_allow_for_castling_and_en_passant` compare it with breadth-first search.

mod defences;
mod drafts;
mod journey;
mod layers;
mod needs;
mod plans;
mod replies;
mod tally;
mod terrain;

use rustc_hash::FxHashSet;

use super::Problem;
use super::race::{Interrupt, Scheduler, SpecialSearch};
use super::table::Table;
use crate::engine::Bits;
use crate::goals::Trapping;
use crate::guarantees::{
    CAPTURES_ARE_FINAL, ENEMIES_STAND_STILL, Guarantees, MOVERS_SURVIVE, MOVES_ARE_PLAIN,
};
use drafts::{Drafter, Stripe};
use journey::Journeys;
use minmoves_base::limits::Budget;
use minmoves_base::outcome::{Attempt, Cause, Halt};
use terrain::Terrain;

/// A final position has every mover, and each enemy piece is on its own square or gone.
const NEEDS: Guarantees =
    MOVES_ARE_PLAIN | ENEMIES_STAND_STILL | MOVERS_SURVIVE | CAPTURES_ARE_FINAL;

/// The most movers: those of a game of chess.
const MAX_PIECES: usize = 16;
/// The most *forms* of all movers, which are what each is or may become: 16 pieces,
/// and 4 promotions for each of 8 pawns.
const MAX_SLOTS: usize = 48;
/// The most kinds of mover.
const MAX_KINDS: usize = 12;

/// More moves than any final position costs.
const ANY_COST: u32 = 1 << 24;

/// So many jobs run at once, on all cores, between two turns of A*.
const BATCH: usize = 16;

/// Below about a millisecond's work, threads cost more than they save.
const PARALLEL_WORK: u64 = 1 << 18;

/// After so many visits comes the first attempt to prove that there is no final position.
const FIRST_PROOF: u64 = 256;

/// `W` is the number of 64-bit words in a set of squares.
pub(super) struct Finals<'a, const W: usize> {
    problem: &'a Problem<W>,
    /// Whether the goal is mate or stalemate.
    trapping: Trapping,
    finds_all: bool,
    /// After how many visits to attempt that proof again. `None` once a final position is known.
    next_proof: Option<u64>,
}

/// What a pass over the final positions is for.
#[derive(Clone, Copy)]
enum Purpose {
    /// To find solutions of so many moves.
    Solve(u32),
    /// To learn whether there is a final position at all.
    FindAny,
}

/// One thread's work: the final positions in which exactly `taken` is captured, or a share of
/// them, which is called a stripe.
struct Job<const W: usize> {
    taken: Bits<W>,
    stripe: Stripe,
}

#[derive(Default)]
struct Findings {
    /// Whether the moves suffice for the job's captures.
    is_feasible: bool,
    has_final: bool,
    /// Every position that a solution passes through.
    solutions: Option<Table>,
}

/// Why a job ends before it has seen all its final positions.
enum EarlyExit {
    /// It has found what it was looking for.
    Found,
    Halt(Halt),
}

impl From<Halt> for EarlyExit {
    fn from(halt: Halt) -> EarlyExit {
        EarlyExit::Halt(halt)
    }
}

impl<'a, const W: usize> Finals<'a, W> {
    /// Returns `None` for a puzzle that this search does not suit.
    pub fn new(problem: &'a Problem<W>, finds_all: bool) -> Option<Self> {
        let (game, start) = (&problem.game, &problem.game.start);
        let trapping = problem.objective.trapping(game)?;
        if !game.guarantees(NEEDS) {
            return None;
        }

        let movers = game.movers(start);
        let forms_on = |square| game.forms(start.man(square)).len();
        let slots: usize = movers.map(forms_on).sum();
        if movers.len() > MAX_PIECES || slots > MAX_SLOTS || game.mover_kinds > MAX_KINDS {
            return None;
        }
        // A grasshopper needs a piece in its way.
        if game.kinds.iter().any(|kind| kind.is_hopper) {
            return None;
        }
        // The plans know of neither stars to collect nor a first move that captures en passant.
        if !start.stars.is_empty() || game.can_capture_en_passant(start) {
            return None;
        }
        Some(Finals {
            problem,
            trapping,
            finds_all,
            next_proof: Some(FIRST_PROOF),
        })
    }

    /// Goes through the sets of captured pieces, smallest first.
    ///
    /// A set is grown by another piece only if the moves suffice to capture it. That misses no
    /// solution: whoever can capture three pieces could also have stopped after the first two.
    fn pass(
        &self,
        purpose: Purpose,
        budget: &mut Budget,
        mut after_batch: impl FnMut(&mut Budget) -> Result<(), Interrupt>,
    ) -> Result<Findings, Interrupt> {
        let game = &self.problem.game;
        let prey = game.prey(&game.start, game.side);
        let mut all = Findings::default();
        let mut sets = vec![Bits::EMPTY];
        while !sets.is_empty() {
            let is_parallel = matches!(purpose, Purpose::Solve(_)) && budget.spent > PARALLEL_WORK;
            let batch_size = if is_parallel { BATCH } else { 1 };
            let jobs = jobs_for(&sets, batch_size);
            let mut larger_sets = Vec::new();
            let mut known = FxHashSet::default();
            for batch in jobs.chunks(batch_size) {
                let results =
                    budget.in_parallel(batch, |job, budget| self.run(job, purpose, budget))?;
                for (job, findings) in batch.iter().zip(results) {
                    if findings.is_feasible {
                        let grown = (prey - job.taken).map(|victim| job.taken | Bits::of(victim));
                        larger_sets.extend(grown.filter(|&set| known.insert(set)));
                    }
                    self.merge(&mut all, findings);
                }
                let is_done = match purpose {
                    Purpose::Solve(_) => all.solutions.is_some() && !self.finds_all,
                    Purpose::FindAny => all.has_final,
                };
                if is_done {
                    return Ok(all);
                }
                // The factor allows for `known`, and for the spare room of the vectors.
                let job_bytes = 3 * size_of::<Job<W>>() * (jobs.len() + larger_sets.len());
                let solution_bytes = all.solutions.as_ref().map_or(0, Table::bytes);
                budget.reserve(job_bytes as u128 + solution_bytes)?;
                after_batch(budget)?;
            }
            sets = larger_sets;
        }
        Ok(all)
    }

    fn merge(&self, all: &mut Findings, of_job: Findings) {
        all.has_final |= of_job.has_final;
        if let Some(solutions) = of_job.solutions {
            let table = all
                .solutions
                .get_or_insert_with(|| self.problem.table_with_start());
            table.absorb(&solutions);
        }
    }

    /// Takes the four steps of the method for one set of captured pieces.
    fn run(&self, job: &Job<W>, purpose: Purpose, budget: &mut Budget) -> Attempt<Findings> {
        let terrain = Terrain::new(&self.problem.game, job.taken, budget)?;
        let mut drafter = Drafter::new(self.problem, &terrain, self.trapping, job.stripe);
        let mut journeys = Journeys::new(self.problem, &terrain, self.finds_all);
        let max_cost = match purpose {
            Purpose::Solve(moves) => moves,
            Purpose::FindAny => ANY_COST,
        };
        let mut is_feasible = false;
        let mut has_final = false;
        let ended = plans::for_each(&terrain, max_cost, budget, &mut |plan, budget| {
            is_feasible = true;
            drafter.for_each_final(plan, budget, &mut |places, budget| {
                has_final = true;
                match purpose {
                    Purpose::Solve(moves) => journeys.try_to_reach(plan, places, moves, budget),
                    Purpose::FindAny => Err(EarlyExit::Found),
                }
            })
        });
        if let Err(EarlyExit::Halt(halt)) = ended {
            return Err(halt);
        }
        Ok(Findings {
            is_feasible,
            has_final,
            solutions: journeys.into_solutions(),
        })
    }

    /// Ends the search with [`Halt::Exhausted`] if there is no final position at any cost.
    ///
    /// An attempt may make as many visits as the search has made so far. The next one waits until
    /// those have grown fourfold, so attempts that give up take a bounded share of the work.
    fn try_to_disprove(&mut self, budget: &mut Budget) -> Result<(), Interrupt> {
        let is_due = self
            .next_proof
            .is_some_and(|visits| budget.visited >= visits);
        if !is_due {
            return Ok(());
        }
        self.next_proof = Some(4 * budget.visited);

        let max_nodes = budget.max_nodes;
        budget.max_nodes = max_nodes.min(2 * budget.visited);
        let findings = self.pass(Purpose::FindAny, budget, |_| Ok(()));
        budget.max_nodes = max_nodes;

        match findings {
            Ok(findings) if findings.has_final => self.next_proof = None,
            Ok(_) => return Err(Halt::Exhausted.into()),
            Err(Interrupt::Halt(Halt::Limit(Cause::Nodes | Cause::Memory))) => {}
            Err(interrupt) => return Err(interrupt),
        }
        Ok(())
    }
}

/// Returns a job for each set of captured pieces, or several where that is needed to fill half a
/// batch. More stripes would not pay, as each repeats its set's terrain and plans.
fn jobs_for<const W: usize>(sets: &[Bits<W>], batch_size: usize) -> Vec<Job<W>> {
    let stripes = (batch_size / 2 / sets.len()).max(1);
    let mut jobs = Vec::with_capacity(sets.len() * stripes);
    for &taken in sets {
        for own in 0..stripes {
            let stripe = Stripe::new(own, stripes);
            jobs.push(Job { taken, stripe });
        }
    }
    jobs
}

impl<const W: usize> SpecialSearch<W> for Finals<'_, W> {
    fn try_length(
        &mut self,
        moves: u32,
        scheduler: &mut Scheduler<W>,
        budget: &mut Budget,
    ) -> Result<Option<Table>, Interrupt> {
        self.try_to_disprove(budget)?;
        // Between batches this search holds next to no memory.
        let bytes = 0;
        let after_batch = |budget: &mut Budget| scheduler.give_astar_a_turn(moves, bytes, budget);
        let findings = self.pass(Purpose::Solve(moves), budget, after_batch)?;
        if findings.has_final {
            self.next_proof = None;
        }
        Ok(findings.solutions)
    }
}
