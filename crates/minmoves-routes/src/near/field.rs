//! The distance of every square of a window. Maps, routes, counts and strips build on this.

use fearless_simd::Level;

use crate::search::field::Field;
use crate::search::flood::{Flood, Flooded};
use crate::search::planes::Until;
use crate::search::queue::{self, Start};
use crate::setting::Setting;
use crate::setting::window::SMALL_AREA;
use minmoves_base::board::{Rect, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;

/// Lets a search go on until it runs out of squares.
pub(crate) const EVERYWHERE: Until = Until::Distance(u128::MAX);

/// To set up the queue takes about a unit of work for so many squares, and this much besides.
const SQUARES_PER_SETUP_WORK: u128 = 24;
const LEAST_SETUP_WORK: u128 = 2000;

/// Whether distances are counted from some squares or to them. That differs for a one-way piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Direction {
    From,
    To,
}

/// The distances from or to the nearest of `origins`, by one breadth-first search of `window`. It
/// is a flood for as long as that pays, and then a queue.
pub(crate) fn field(
    setting: &Setting,
    window: Rect,
    direction: Direction,
    origins: &[Square],
    until: Until,
    budget: &mut Budget,
) -> Attempt<Field> {
    let prepared = setting.prepared();
    let (side, steps) = match direction {
        Direction::From => (0, &setting.forward),
        Direction::To => (1, &prepared.backward),
    };
    let mut start = Start::Origins(origins);
    if let Some(kernels) = &prepared.kernels {
        let is_reusable = window == setting.board.rect();
        let new_flood = || Flood::new(Level::new(), &setting.board, steps, window, budget);
        let mut flood = prepared.floods.take(is_reusable, new_flood)?;
        let patience = patience(setting, window, budget);
        let flooded = flood.map(&kernels[side], origins, until, patience, budget)?;
        // Setting up is much of the cost of a small flood, while a large one costs much to keep.
        let is_route = matches!(until, Until::Reached(_));
        let is_worth_keeping = is_reusable && (is_route || window.area() <= SMALL_AREA);
        prepared.floods.keep(is_worth_keeping, flood);
        match flooded {
            Flooded::Whole(planes) => return Ok(Field::Planes(planes)),
            Flooded::Thin((planes, last)) => start = Start::Flooded(planes, last),
        }
    }
    queue::map(&setting.board, window, steps, start, until, budget).map(Field::Numbers)
}

/// The work that a flood may waste in corridors before a queue takes over: what that costs to set
/// up. It is endless if there is no room for the queue beside the flood and its map.
pub(super) fn patience(setting: &Setting, window: Rect, budget: &Budget) -> usize {
    let flood_bytes = Flood::bytes(&setting.board, &setting.forward, window);
    let queue_bytes = queue::bytes_for(window, &setting.forward);
    if queue_bytes.is_some_and(|bytes| budget.can_hold(2 * bytes as u128 + 4 * flood_bytes)) {
        (LEAST_SETUP_WORK + window.area() / SQUARES_PER_SETUP_WORK) as usize
    } else {
        usize::MAX
    }
}
