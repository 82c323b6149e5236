//! An index that answers any distance on one board in a few microseconds.
//!
//! A row or a column with few open squares cuts the board in two, and each part is cut again. This
//! is nested dissection. Every route between the two parts must cross the cut:
//!
//! ```text
//! . . # . .
//! . S a . .      d(S, T) is the less of d(S, a) + d(a, T)
//! . . # . T                         and d(S, b) + d(b, T).
//! . . b . .
//! ```
//!
//! The squares are *ranked*: the two parts first, and then their cut. Taking squares away in that
//! order, and joining the neighbours of each by shortcuts, gives a contraction hierarchy (Dibbelt,
//! Strasser and Wagner, 2016). A square's *label* is its distances up the ranks, to the cuts around
//! it.
//!
//! **Why it is right.** Take the square of highest rank on a shortest route. It is in a cut that
//! lies around both ends, or is an end. With the shortcuts, the way to it from either end only
//! climbs. So the least sum over the cuts that two labels share is the distance.
//!
//! **Cost.** With cuts of c squares, building takes about c³ operations, and a question some dozens
//! of times c, 16 at a time. A board with no small cuts gets no index.
//!
//! **Checked by** `every_back_end_of_the_index_agrees_with_search`.
//!
//! | File | Job |
//! | --- | --- |
//! | `dissection` | Chooses the cuts |
//! | `price` | Says what an index would cost, and which labels are worth keeping |
//! | `shortcuts` | Takes the squares of a cut away |
//! | `labels` | Keeps some labels, and works out the others |
//! | `triangle` | The distances among the squares at hand |

mod dissection;
mod labels;
mod price;
mod shortcuts;
#[cfg(test)]
mod tests;
mod triangle;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use fearless_simd::{Level, dispatch, prelude::*, u32x16};

pub(crate) use dissection::Dissection;
use dissection::Part;
use minmoves_base::board::Square;
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;
use triangle::FAR;

/// Labels cost as much as a question without them does, for each so many open squares.
const SQUARES_PER_QUESTION: usize = 100;

#[derive(Debug)]
pub(crate) struct Index {
    /// Which vector instructions to use.
    simd_level: Level,
    dissection: Dissection,
    questions: AtomicU64,
    /// Until it has, a question climbs all the way to the outermost cut.
    has_labels: AtomicBool,
}

impl Index {
    /// Finds the shortcuts, on all cores.
    pub fn new(simd_level: Level, dissection: Dissection, budget: &mut Budget) -> Attempt<Index> {
        budget.reserve(dissection.price.bytes_to_build())?;
        shortcuts::find(simd_level, &dissection, &dissection.whole, budget)?;
        Ok(Index {
            simd_level,
            dissection,
            questions: AtomicU64::new(0),
            has_labels: AtomicBool::new(false),
        })
    }

    /// Counts so many `more` questions, and makes the labels as soon as there are enough to pay.
    pub fn expect(&self, more: u64, budget: &mut Budget) -> Attempt<()> {
        if self.has_labels.load(Ordering::Relaxed) {
            return Ok(());
        }
        let price = (self.dissection.whole.ranks.len() / SQUARES_PER_QUESTION) as u64;
        let before = self.questions.fetch_add(more, Ordering::Relaxed);
        // Only one thread passes the price.
        if (before..before + more).contains(&price) {
            labels::keep(self.simd_level, &[&self.dissection.whole], budget)?;
            self.has_labels.store(true, Ordering::Release);
        }
        Ok(())
    }

    pub fn bytes(&self) -> usize {
        self.dissection.price.bytes as usize
    }

    /// A key that sorts questions so that those in a row read the same memory.
    pub fn locality(&self, from: Square, to: Square) -> (u32, u32) {
        /// The shortcuts of so many squares fit the cache.
        const NEIGHBOURS: u32 = 2048;
        (
            self.dissection.rank(from) / NEIGHBOURS,
            self.dissection.rank(to),
        )
    }

    /// The fewest moves between two open squares, or `None` if there is no route.
    pub fn distance(&self, from: Square, to: Square) -> Option<u32> {
        let ranks = [from, to].map(|square| self.dissection.rank(square));
        let paths = ranks.map(|rank| self.dissection.whole.down_to(rank));
        let shared = paths[0]
            .iter()
            .take_while(|part| part.ranks.contains(&ranks[1]));
        let has_labels = self.has_labels.load(Ordering::Acquire);
        let is_labelled = |part: &Part| has_labels && part.keeps_labels;
        let (mut label_length, mut fronts_length) = (0, 0);
        for part in shared {
            if is_labelled(part) {
                label_length = part.label_length;
            } else {
                fronts_length += part.width();
            }
        }
        let last_side = self.dissection.sides.len() - 1;
        let [out, home] = paths
            .each_ref()
            .map(|path| path.split_at(path.partition_point(|part| is_labelled(part))));
        let moves = dispatch!(self.simd_level, simd => {
            let there = labels::work_out(simd, out, ranks[0], 0, label_length);
            let back = labels::work_out(simd, home, ranks[1], last_side, label_length);
            let mut least = u32x16::splat(simd, FAR);
            for (there, back) in there.iter().zip(&back).take(label_length + fronts_length) {
                least = least.min(there.load(simd) + back.load(simd));
            }
            least.as_slice().iter().copied().fold(FAR, u32::min)
        });
        (moves < FAR).then_some(moves)
    }
}
