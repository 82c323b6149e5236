//! Breadth-first search for a whole map, a square at a time.
//!
//! A [flood](super::flood) gains nothing in corridors, where a tile has only a square or two of the
//! frontier. Nor can it make long leaps. This maps those, and can take over where a flood left off.
//!
//! Which way a corridor turns is too hard for the processor to predict, so the inner loops have no
//! branch: each square is written to the queue, and counted only if it is new. They read only a byte
//! for each square, which stays in the cache longer than the distances would.
//!
//! **Checked by** `any_piece_on_any_rectangle` and `every_back_end_agrees_with_breadth_first_search`.

mod leaps;
mod rides;

use fearless_simd::Level;

use super::planes::{Planes, Until};
use super::support::numbers::{Layout, Numbers, WORD_BITS};
use super::support::words::Words;
use minmoves_base::board::{Board, Obstacle, Rect, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::{Attempt, Cause, Halt};
use minmoves_base::piece::{Step, Steps};

/// Leaps tried between two looks at the budget.
const BATCH: usize = 8192;

/// So many leaps are one unit of the budget's work.
const LEAPS_PER_WORK: usize = 2;

// What the byte of a node says. The lower bit lets a ride pass, and the upper bit makes it new.
const CLOSED: u8 = 0b00;
const IN_NEXT_LEVEL: u8 = 0b01;
const UNSEEN: u8 = 0b11;

/// A node that lies outside the window, and is never reached.
const OUTSIDE: u32 = 0;

/// Where the search begins.
pub(crate) enum Start<'a> {
    Origins(&'a [Square]),
    /// What a flood has mapped, and its last distance.
    Flooded(Planes, u32),
}

/// What a search of `window` holds beside its levels: a word and a byte for each node.
pub(crate) fn bytes_for(window: Rect, steps: &Steps) -> Option<usize> {
    let nodes = Layout::new(window, steps.leap_reach())?.nodes;
    nodes.checked_mul(size_of::<u32>() + 1)
}

/// The distance of every square of `window` from the nearest origin, out to the limit `until`.
pub(crate) fn map(
    board: &Board,
    window: Rect,
    steps: &Steps,
    start: Start,
    until: Until,
    budget: &mut Budget,
) -> Attempt<Numbers> {
    let sized = Layout::new(window, steps.leap_reach()).zip(bytes_for(window, steps));
    let (layout, fixed_bytes) = sized.ok_or(Halt::Limit(Cause::Memory))?;
    budget.hold(fixed_bytes)?;
    let mut numbers = Numbers {
        layout,
        marks: Words::zeroed(layout.nodes),
    };
    let mut states = Words::zeroed(layout.nodes.div_ceil(size_of::<u32>()));
    let (last, wanted) = match until {
        Until::Distance(last) => (last, OUTSIDE),
        Until::Reached(square) => (u128::MAX, layout.node(square)),
    };
    let mut search = Search {
        marks: numbers.marks.get_mut(),
        states: bytemuck::cast_slice_mut(states.get_mut()),
        level: List::default(),
        distance: 0,
        last: last.min(budget.too_many_moves()).min(u32::MAX.into()) as u32,
        wanted,
        fixed_bytes,
    };
    open_nodes(board, layout, search.states);
    search.distance = start.record(layout, search.marks, search.states, &mut search.level);

    let with_shift = |&step: &Step| Some((step, layout.shift(step.offset)?));
    let strides = Vec::from_iter(steps.iter().filter_map(with_shift));
    if steps.are_plain_leaps(board) {
        leaps::search(search, &strides, budget)?;
    } else {
        rides::search(search, board, layout, &strides, budget)?;
    }
    Ok(numbers)
}

struct Search<'a> {
    marks: &'a mut [u32],
    states: &'a mut [u8],
    /// The squares at `distance`, from which the search goes on.
    level: List,
    distance: u32,
    /// The last level to map, unless the `wanted` node lies in an earlier one.
    last: u32,
    wanted: u32,
    fixed_bytes: usize,
}

impl Start<'_> {
    /// Enters the squares that are reached already, and lists the last of them. Returns their distance.
    fn record(self, layout: Layout, marks: &mut [u32], states: &mut [u8], level: &mut List) -> u32 {
        let last = if let Start::Flooded(_, last) = self {
            last
        } else {
            0
        };
        let mut enter = |node: u32, distance: u32| {
            marks[node as usize] = distance + 1;
            states[node as usize] = CLOSED;
            level.room_for(1)[0] = node;
            level.count += usize::from(distance == last);
        };
        match self {
            Start::Origins(origins) => origins
                .iter()
                .for_each(|&origin| enter(layout.node(origin), 0)),
            Start::Flooded(planes, _) => {
                let reached = planes.reached().expect("it has its origins");
                let mut distances = Vec::new();
                for row in
                    (reached.min.y..=reached.max.y).map(|y| (y - layout.window.min.y) as usize)
                {
                    planes.read_row(Level::new(), row, &mut distances);
                    for (node, &distance) in (layout.row_start(row)..).zip(&distances) {
                        if let Ok(distance) = u32::try_from(distance) {
                            enter(node as u32, distance);
                        }
                    }
                }
            }
        }
        last
    }
}

/// Marks each open square of the window as unseen.
fn open_nodes(board: &Board, layout: Layout, states: &mut [u8]) {
    /// The states of eight squares, by their walls.
    const STATES: [[u8; 8]; 256] = {
        let mut states = [[UNSEEN; 8]; 256];
        let mut index = 0;
        while index < 8 * 256 {
            if (index / 8) >> (index % 8) & 1 == 1 {
                states[index / 8][index % 8] = CLOSED;
            }
            index += 1;
        }
        states
    };
    for row in 0..layout.window.height() as usize {
        states[layout.row_start(row)..][..layout.window.width() as usize].fill(UNSEEN);
    }
    board.for_each_word(Obstacle::Wall, layout.window, |word, row, walls| {
        let open = walls.to_le_bytes().map(|walls| STATES[usize::from(walls)]);
        let first = layout.row_start(row) + word * WORD_BITS;
        for (state, open) in states[first..][..WORD_BITS]
            .iter_mut()
            .zip(open.as_flattened())
        {
            *state &= open;
        }
    });
}

/// A list that may be written past its end.
#[derive(Default)]
struct List {
    slots: Vec<u32>,
    count: usize,
}

impl List {
    #[inline(always)]
    fn nodes(&self) -> &[u32] {
        &self.slots[..self.count]
    }

    #[inline(always)]
    fn room_for(&mut self, more: usize) -> &mut [u32] {
        if self.slots.len() < self.count + more {
            self.slots.resize(self.count + more, 0);
        }
        &mut self.slots[self.count..]
    }

    #[inline(always)]
    fn bytes(&self) -> usize {
        self.slots.capacity() * size_of::<u32>()
    }
}
