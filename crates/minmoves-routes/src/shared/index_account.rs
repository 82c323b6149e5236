//! When to make the [`Index`]: once the searches so far, and those that are known to follow, cost as
//! much as it would.

use std::sync::atomic::Ordering;

use fearless_simd::Level;

use super::cache::Cache;
use super::{MIN_QUESTIONS, Shared, ignore_limits, max_cache_bytes};
use crate::index::{Dissection, Index};
use crate::setting::Setting;
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;

/// In the budget's units: what even a cheap index costs for each open square, and for each square.
const WORK_PER_OPEN_SQUARE: u128 = 110;
const WORK_PER_SQUARE: u128 = 1;

/// Distances must stay far below 2^30.
const MAX_AREA: u128 = 1 << 28;

#[derive(Debug, Default)]
pub(super) enum IndexAccount {
    #[default]
    Unopened,
    /// The least that an index costs on this board.
    Estimated(u128),
    /// The cuts are chosen, and with them the price.
    Priced(Box<Dissection>),
    /// The index has been made, or cannot be.
    Closed,
}

/// What searches have cost, and how many more are known to follow.
struct Demand {
    searches: u64,
    work: u64,
    still_to_come: u64,
}

impl Demand {
    /// The work that an index would save, if a question to it took `question_work`.
    fn saving(&self, question_work: u128) -> u128 {
        let mean_work = u128::from(self.work / self.searches);
        mean_work.saturating_sub(question_work) * u128::from(self.searches + self.still_to_come)
    }
}

impl Shared {
    /// Makes the index if it pays, with so many searches `still_to_come`. Fails only if the user cancels.
    pub(super) fn consider_index(
        &self,
        setting: &Setting,
        still_to_come: u64,
        budget: &mut Budget,
    ) -> Attempt<()> {
        // While one thread makes it, the others go on searching.
        let Ok(mut account) = self.index_account.try_lock() else {
            return Ok(());
        };
        if self.cache().table.is_some() {
            return Ok(());
        }
        let demand = Demand {
            searches: self.searches.load(Ordering::Relaxed),
            work: self.search_work.load(Ordering::Relaxed),
            still_to_come,
        };
        let bought = budget.aside(|budget| {
            budget.max_memory = budget.max_memory.min(max_cache_bytes(setting) as u64);
            if let Some(index) = account.buy(setting, demand, budget)? {
                *self.cache_mut() = Cache::with_index(index);
            }
            Ok(())
        });
        ignore_limits(bought)
    }

    /// Tells the index of so many `questions`, if there is one. Fails only if the user cancels.
    pub(super) fn warn_index(&self, questions: u64, budget: &mut Budget) -> Attempt<()> {
        let Some(index) = self.cache().index.clone() else {
            return Ok(());
        };
        ignore_limits(budget.aside(|budget| index.expect(questions, budget)))
    }
}

impl IndexAccount {
    /// The index, if now is the time for it. After a limit there is no second try.
    fn buy(
        &mut self,
        setting: &Setting,
        demand: Demand,
        budget: &mut Budget,
    ) -> Attempt<Option<Index>> {
        if demand.searches < MIN_QUESTIONS {
            return Ok(None);
        }
        loop {
            *self = match std::mem::replace(self, IndexAccount::Closed) {
                IndexAccount::Unopened if suits(setting) => {
                    let open = setting.board.open_squares().unwrap_or(0);
                    let area = setting.board.rect().area();
                    IndexAccount::Estimated(WORK_PER_OPEN_SQUARE * open + WORK_PER_SQUARE * area)
                }
                IndexAccount::Unopened => return Ok(None),
                IndexAccount::Estimated(least) if demand.saving(0) >= least => {
                    IndexAccount::Priced(Box::new(Dissection::new(setting, budget)?))
                }
                IndexAccount::Priced(cuts)
                    if demand.saving(cuts.price.question_work) >= cuts.price.work =>
                {
                    return Index::new(Level::new(), *cuts, budget).map(Some);
                }
                // Cuts that would save nothing are not worth their memory.
                IndexAccount::Priced(cuts) if demand.saving(cuts.price.question_work) == 0 => {
                    return Ok(None);
                }
                not_yet => {
                    *self = not_yet;
                    return Ok(None);
                }
            };
        }
    }
}

fn suits(setting: &Setting) -> bool {
    setting.is_held_whole()
        && setting.board.rect().area() <= MAX_AREA
        && !setting.forward.rides_endlessly()
}
