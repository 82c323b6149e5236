//! Lets many questions share work.
//!
//! One map from a square answers every question that starts there, but costs as much as many
//! searches, and a solver cannot know how many will come. This is the ski rental problem: rent
//! until the rent adds up to the price, and then buy. Each end has an account of what its searches
//! have cost, and gets a map once that would have paid for one. If a map costs 20 searches:
//!
//! ```text
//! questions with that end     5    20    1000
//! we pay                      5    40      40
//! the least possible          5    20      20
//! ```
//!
//! **Cost.** A few questions never pay for a map, and many pay at most about twice the least
//! possible. On a small board the same reasoning buys a table of all pairs, and on a board with
//! small cuts the [`Index`](crate::index), which is paid for by the searches of all ends together.
//!
//! **Why it is right.** A map is used only if it covers the question's whole window, which is all
//! that a search would have looked at.
//!
//! This file answers from what is kept. `maps`, `table` and `index_account` each decide when to buy.
//!
//! **Checked by** `maps_and_tables_change_no_answer_and_no_reason` and
//! `depots_cost_a_few_maps_and_a_named_method_still_searches`.

mod accounts;
mod cache;
mod index_account;
mod maps;
mod order;
mod signposts;
mod table;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use crate::near::Direction;
use crate::pair;
use crate::route::Route;
use crate::setting::Setting;
use accounts::Accounts;
use cache::Cache;
use index_account::IndexAccount;
use minmoves_base::Method;
use minmoves_base::board::{Rect, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::{Attempt, Cause, Halt};
pub(crate) use order::Upcoming;
use signposts::Signposts;

/// Neither a map nor the table is made for fewer questions than this.
pub(crate) const MIN_QUESTIONS: u64 = 8;

/// What a search costs before it has visited anything, in the budget's units.
const SETUP_WORK: u64 = 64;

/// A flood maps this many squares, and a table gets this many pairs, for one unit of work.
const SQUARES_PER_WORK: u128 = 3;

/// One end of a question: the square that a map is made from, or to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct End {
    square: Square,
    direction: Direction,
}

/// What the maps and the table say about a question.
enum Lookup {
    Moves(u128),
    NoRoute,
    Unknown,
}

/// What the questions to one solver share, on any number of threads.
#[derive(Debug, Default)]
pub(crate) struct Shared {
    cache: RwLock<Cache>,
    /// Those of the last map that a route was traced on.
    signposts: Mutex<Option<Signposts>>,
    accounts: Mutex<Accounts>,
    /// Questions since the last try to make the table.
    asked: AtomicU64,
    /// What the last map cost. In a maze that is far more than its size suggests.
    last_price: AtomicU64,
    index_account: Mutex<IndexAccount>,
    /// The searches for a distance so far, and their work.
    searches: AtomicU64,
    search_work: AtomicU64,
}

impl Shared {
    fn cache(&self) -> RwLockReadGuard<'_, Cache> {
        self.cache.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn cache_mut(&self) -> RwLockWriteGuard<'_, Cache> {
        self.cache.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn accounts(&self) -> MutexGuard<'_, Accounts> {
        self.accounts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn signposts(&self) -> MutexGuard<'_, Option<Signposts>> {
        self.signposts
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Drops all that it keeps. Returns whether there were any.
    pub fn clear(&self) -> bool {
        *self.signposts() = None;
        let dropped = std::mem::take(&mut *self.cache_mut());
        dropped.bytes() > 0
    }

    /// The memory that it keeps.
    pub fn bytes(&self) -> u64 {
        let signposts = self.signposts().as_ref().map_or(0, Signposts::bytes);
        (self.cache().bytes() + signposts) as u64
    }

    /// The fewest moves, from a map if there is one. Otherwise it searches, and may then make one.
    pub fn find_moves(
        &self,
        setting: &Setting,
        from: Square,
        to: Square,
        upcoming: Option<Upcoming>,
        budget: &mut Budget,
    ) -> Attempt<u128> {
        if upcoming.is_none() {
            self.warn_index(1, budget)?;
        }
        let window = setting.window(from, to);
        // The outcome must be the one that a search would give. Where that might be the limit on
        // moves, or a formula's own reason, the question is passed on.
        match self.look_up(setting, from, to, window) {
            Lookup::Moves(moves) if moves <= setting.limits.max_moves => return Ok(moves),
            Lookup::NoRoute if !setting.limits_moves() && setting.exact_formula().is_none() => {
                pair::lower_bound_without_walls(setting, from, to, budget)?;
                return Err(Halt::Exhausted);
            }
            _ => {}
        }

        let attempt = self.beside_maps(setting, budget, |budget| {
            pair::find_moves(setting, from, to, budget)
        });
        if let Err(Halt::Limit(_)) = attempt {
            return attempt;
        }
        self.searches.fetch_add(1, Ordering::Relaxed);
        self.search_work
            .fetch_add(SETUP_WORK + budget.spent, Ordering::Relaxed);
        self.charge_ends(setting, [from, to], upcoming, budget)?;
        // The questions of a slice were all counted before the first was answered.
        if upcoming.is_none() {
            self.count_toward_table(setting, 1, budget)?;
            self.consider_index(setting, 0, budget)?;
        }
        attempt
    }

    /// A shortest route, traced on a map if there is one. Otherwise it searches, and may then make one.
    pub fn find_route(
        &self,
        setting: &Setting,
        from: Square,
        to: Square,
        budget: &mut Budget,
    ) -> Attempt<Route> {
        let [start, target] = ends(setting, from, to);
        let question = setting.question(from, to, true);
        for (end, question) in [(target, question), (start, question.reversed())] {
            let Some(map) = self.cache().map(end).cloned() else {
                continue;
            };
            let window = map.window();
            if window.covers(setting.window(from, to))
                && let Some(moves) = map.get(question.from)
                && u128::from(moves) <= setting.limits.max_moves
                && budget.can_hold(window.area() + self.cache().bytes() as u128)
            {
                let kept = self.signposts().take();
                let kept = kept.filter(|kept| kept.are_for(end, window));
                let mut signposts = kept.unwrap_or_else(|| Signposts::new(end, window));
                let mut steps = signposts.follow(map, question, moves, budget)?;
                *self.signposts() = Some(signposts);
                if question.from != from {
                    steps = steps.into_iter().rev().map(|step| -step).collect();
                }
                return Ok(Route::of_steps(from, &steps));
            }
        }
        let attempt = self.beside_maps(setting, budget, |budget| {
            pair::find_route(setting, from, to, budget)
        });
        if attempt.is_ok() {
            self.charge_ends(setting, [from, to], None, budget)?;
        }
        attempt
    }

    /// The queries at `indices` in the order that is quickest, each with what follows it. They may
    /// pay for the index, with so many `rounds` like them in all. Fails only if the user cancels.
    pub fn plan(
        &self,
        setting: &Setting,
        queries: &[[i64; 4]],
        indices: &[usize],
        rounds: usize,
    ) -> Attempt<Vec<(usize, Upcoming)>> {
        let mut order = order::group_by_busier_end(setting, queries, indices);
        let searches = order
            .iter()
            .filter(|(_, upcoming)| upcoming.are_few())
            .count();
        self.consider_index(setting, (searches * rounds) as u64, &mut setting.budget())?;
        self.warn_index((indices.len() * rounds) as u64, &mut setting.budget())?;
        if let Some(index) = &self.cache().index {
            order.sort_by_cached_key(|&(query, _)| {
                let [x1, y1, x2, y2] = queries[query];
                index.locality(Square::new(x1, y1), Square::new(x2, y2))
            });
        }
        Ok(order)
    }

    /// Searches in the memory that the maps leave. If that is too little, it drops them and
    /// retries.
    fn beside_maps<T>(
        &self,
        setting: &Setting,
        budget: &mut Budget,
        search: impl Fn(&mut Budget) -> Attempt<T>,
    ) -> Attempt<T> {
        let all_memory = budget.max_memory;
        let beside_maps = setting.limits.max_memory.saturating_sub(self.bytes());
        budget.max_memory = all_memory.min(beside_maps);
        let attempt = search(budget);

        let maps_were_in_the_way =
            matches!(attempt, Err(Halt::Limit(Cause::Memory))) && budget.max_memory < all_memory;
        if maps_were_in_the_way && self.clear() {
            budget.max_memory = all_memory;
            return search(budget);
        }
        attempt
    }

    fn look_up(&self, setting: &Setting, from: Square, to: Square, window: Rect) -> Lookup {
        let cache = self.cache();
        if let Some(table) = &cache.table {
            match table.get(from, to) {
                Some(moves) => return Lookup::Moves(moves.into()),
                None if table.is_complete => return Lookup::NoRoute,
                None => {}
            }
        }
        let [start, target] = ends(setting, from, to);
        for (end, other_square) in [(start, to), (target, from)] {
            if let Some(map) = cache.map(end)
                && map.window().covers(window)
            {
                return match map.get(other_square) {
                    Some(moves) => Lookup::Moves(moves.into()),
                    None => Lookup::NoRoute,
                };
            }
        }
        match cache.index.as_ref().map(|index| index.distance(from, to)) {
            Some(Some(moves)) => Lookup::Moves(moves.into()),
            Some(None) => Lookup::NoRoute,
            None => Lookup::Unknown,
        }
    }
}

/// Whether distances may come from maps. A method that was asked for by name, or a question
/// with a limit on visits, must really search. So must one that has something to spend.
pub(crate) fn shares_work(setting: &Setting) -> bool {
    let can_gain = match setting.exact_formula() {
        Some(formula) => !formula.is_instant() && setting.is_held_whole(),
        None => !setting.has_far_rides(),
    };
    can_gain
        && !setting.spends()
        && setting.method == Method::Auto
        && setting.limits.max_nodes.is_none()
}

/// The two ends whose maps would answer the question. For a piece that can take back each move,
/// a map from the target is also a map to it.
fn ends(setting: &Setting, from: Square, to: Square) -> [End; 2] {
    let start = End {
        square: from,
        direction: Direction::From,
    };
    let direction = if setting.prepared().is_reversible {
        Direction::From
    } else {
        Direction::To
    };
    let target = End {
        square: to,
        direction,
    };
    [start, target]
}

fn max_cache_bytes(setting: &Setting) -> usize {
    usize::try_from(setting.limits.max_memory / 2).unwrap_or(usize::MAX)
}

/// A map or a table that meets a limit is simply not made. Only the user's wish to stop is passed
/// on.
fn ignore_limits(attempt: Attempt<()>) -> Attempt<()> {
    match attempt {
        Err(Halt::Limit(Cause::Cancelled)) => attempt,
        _ => Ok(()),
    }
}
