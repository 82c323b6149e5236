//! The squares that a piece can move to, or capture on, from one square.
//!
//! What is in reach depends on the *blockers*: the pieces, stars and walls on the board. Going
//! right from `P`, with blockers `#`:
//!
//! ```text
//!                   P . . # . . # .
//!    rider            x x x              up to and with the first blocker
//!    grasshopper            x            just behind it
//!    cannon's capture       x x x        behind it, up to and with the next
//! ```
//!
//! A leap cannot be blocked, and a lame leap is blocked by one square on its way. Whether the piece
//! may land on a square in reach, empty or not, is for the caller to say.

use super::bits::{Bits, Index, Numbering};
use minmoves_base::board::{Board, Square};
use minmoves_base::piece::{Hop, Step};

#[derive(Clone, Copy, Debug)]
struct Ray<const W: usize> {
    squares: Bits<W>,
    /// Whether the squares' numbers rise along it.
    rises: bool,
}

impl<const W: usize> Ray<W> {
    fn new(step: Step, board: &Board, from: Square) -> Self {
        let grid = Numbering::new(board);
        let squares = step
            .ray(board, from)
            .map(|square| grid.index(square))
            .collect();
        Ray {
            squares,
            rises: (step.offset.dy, step.offset.dx) > (0, 0),
        }
    }

    /// Up to and with the first blocker.
    #[inline]
    fn until(self, blockers: Bits<W>) -> Bits<W> {
        self.squares.ray_until(blockers, self.rises)
    }

    /// What follows the first blocker.
    #[inline]
    fn behind(self, blockers: Bits<W>) -> Self {
        Ray {
            squares: self.squares - self.until(blockers),
            ..self
        }
    }
}

/// One leap of a lame piece.
#[derive(Clone, Copy, Debug)]
struct LameLeap {
    must_be_free: Index,
    lands_on: Index,
}

/// A line that a piece hops along.
#[derive(Clone, Copy, Debug)]
struct HopLine<const W: usize> {
    ray: Ray<W>,
    lands_just_behind: bool,
}

/// Walls count among the blockers, so callers must include them.
#[derive(Debug)]
pub(crate) struct Reach<const W: usize> {
    /// Every square that some blockers would leave in reach.
    pub all: Bits<W>,
    /// What nothing can block.
    pub leaps: Bits<W>,
    /// Those, and the first square of each ride: what is in reach on a full board, but for hops.
    pub nearest: Bits<W>,
    rides: Vec<Ray<W>>,
    lame_rides: Vec<Vec<LameLeap>>,
    hops: Vec<HopLine<W>>,
    /// Where those hops could end.
    hop_landings: Bits<W>,
}

impl<const W: usize> Reach<W> {
    pub(super) fn new(steps: impl Iterator<Item = Step>, open_board: &Board, from: Square) -> Self {
        let grid = Numbering::new(open_board);
        let mut reach = Reach {
            all: Bits::EMPTY,
            leaps: Bits::EMPTY,
            nearest: Bits::EMPTY,
            rides: Vec::new(),
            lame_rides: Vec::new(),
            hops: Vec::new(),
            hop_landings: Bits::EMPTY,
        };
        for step in steps {
            let ray = Ray::new(step, open_board, from);
            reach.all |= ray.squares;
            if let Some(block) = step.block {
                let leap = |to: Square| LameLeap {
                    must_be_free: grid.index(to - step.offset + block),
                    lands_on: grid.index(to),
                };
                let leaps = step.ray(open_board, from).map(leap).collect();
                reach.lame_rides.push(leaps);
            } else if ray.squares.len() > 1 {
                reach.rides.push(ray);
            } else {
                reach.leaps |= ray.squares;
            }
        }
        reach.nearest = reach.among(Bits::ALL);
        reach
    }

    /// A wall is no hurdle, so here the `board` has its walls, and they end the lines.
    pub(super) fn with_hops(
        mut self,
        hops: impl Iterator<Item = Hop>,
        board: &Board,
        from: Square,
    ) -> Self {
        for hop in hops {
            let ride = Step {
                offset: hop.offset,
                range: Step::ENDLESS,
                block: None,
            };
            let ray = Ray::new(ride, board, from);
            // All but the first square, which has no hurdle before it.
            self.hop_landings |= ray.behind(Bits::ALL).squares;
            self.hops.push(HopLine {
                ray,
                lands_just_behind: hop.lands_just_behind,
            });
        }
        self.all |= self.hop_landings;
        self
    }

    /// What could be in reach if `blockers` never left, and any other square could hold a hurdle.
    pub fn at_best(&self, blockers: Bits<W>) -> Bits<W> {
        self.among(blockers) | self.hop_landings
    }

    /// The squares in reach, with the first blocker of each ride.
    #[inline]
    pub fn among(&self, blockers: Bits<W>) -> Bits<W> {
        let mut targets = self.leaps;
        for ride in &self.rides {
            targets |= ride.until(blockers);
        }
        for ride in &self.lame_rides {
            for leap in ride {
                if blockers.has(leap.must_be_free) {
                    break;
                }
                targets |= Bits::of(leap.lands_on);
                if blockers.has(leap.lands_on) {
                    break;
                }
            }
        }
        for hop in &self.hops {
            let stops_at = if hop.lands_just_behind {
                Bits::ALL
            } else {
                blockers
            };
            targets |= hop.ray.behind(blockers).until(stops_at);
        }
        targets
    }

    /// Whether `target` is in reach. Most squares are settled without a look at the blockers.
    #[inline]
    pub fn hits(&self, target: Index, blockers: Bits<W>) -> bool {
        self.all.has(target) && (self.leaps.has(target) || self.among(blockers).has(target))
    }

    /// The squares on which something could be in the way of a move to `target`. Hops have none.
    pub fn way_to(&self, target: Index) -> Bits<W> {
        let mut way = Bits::EMPTY;
        if self.leaps.has(target) {
            return way;
        }
        for ride in self.rides.iter().filter(|ride| ride.squares.has(target)) {
            way |= ride.until(Bits::of(target));
        }
        for ride in &self.lame_rides {
            let Some(last) = ride.iter().position(|leap| leap.lands_on == target) else {
                continue;
            };
            for leap in &ride[..=last] {
                way |= Bits::of(leap.must_be_free) | Bits::of(leap.lands_on);
            }
        }
        way - Bits::of(target)
    }
}
