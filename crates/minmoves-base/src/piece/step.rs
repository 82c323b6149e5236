//! One way of moving, and all the ways that a piece has.

use crate::board::{Board, Offset, Square};

/// A ride of up to this many leaps is checked square by square, and a longer one wall by wall.
const MAX_WALKED_LEAPS: i64 = 64;

/// A leap, which may be repeated in a straight line within one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub offset: Offset,
    /// The most leaps in one move.
    pub range: i64,
    /// For a lame leap, the square that must be free, from where the leap starts.
    pub block: Option<Offset>,
}

impl Step {
    /// The range of a ride that only an obstacle ends.
    pub const ENDLESS: i64 = i64::MAX;

    pub fn leap(offset: Offset) -> Step {
        Step {
            offset,
            range: 1,
            block: None,
        }
    }

    pub fn is_endless(self) -> bool {
        self.range == Step::ENDLESS
    }

    /// The step that undoes this one, past the same blocking square.
    #[inline]
    fn reversed(self) -> Step {
        Step {
            offset: -self.offset,
            range: self.range,
            block: self.block.map(|block| block - self.offset),
        }
    }

    /// Whether this step allows every move that `other` does.
    #[inline]
    fn covers(self, other: Step) -> bool {
        self.offset == other.offset
            && self.range >= other.range
            && (self.block.is_none() || self.block == other.block)
    }

    /// Whether nothing stops one leap on its way, whatever it lands on.
    #[inline]
    pub fn is_clear(self, board: &Board, from: Square) -> bool {
        let is_lamed = self.block.is_some_and(|block| board.is_wall(from + block));
        !is_lamed && board.lets_pass(from, self.offset)
    }

    /// The square after one leap, unless something is in the way.
    #[inline]
    pub fn next(self, board: &Board, from: Square) -> Option<Square> {
        let to = from + self.offset;
        (board.is_open(to) && self.is_clear(board, from)).then_some(to)
    }

    /// The squares that this step reaches, nearest first.
    pub fn ray(self, board: &Board, mut from: Square) -> impl Iterator<Item = Square> {
        (0..self.range).map_while(move |_| {
            from = self.next(board, from)?;
            Some(from)
        })
    }

    /// The squares of the [`ray`](Self::ray), and then the wall that ends it, if it could land there.
    pub fn ray_onto_wall(self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        let mut going_on = Some(from);
        (0..self.range).map_while(move |_| {
            let from = going_on?;
            let to = from + self.offset;
            going_on = board.is_open(to).then_some(to);
            (board.rect().contains(to) && self.is_clear(board, from)).then_some(to)
        })
    }

    /// Whether this step leads from one open square to the other. Quick however long the ride.
    pub fn connects(self, board: &Board, from: Square, to: Square) -> bool {
        self.gets_to(board, from, to) && board.is_open(to)
    }

    /// The same, but either square may be a wall.
    pub fn gets_to(self, board: &Board, from: Square, to: Square) -> bool {
        let Some(leaps) = (to - from).multiple_of(self.offset) else {
            return false;
        };
        if leaps > self.range {
            return false;
        }
        if board.is_grid() || leaps <= MAX_WALKED_LEAPS {
            let mut squares = self.ray_onto_wall(board, from);
            return squares.nth(leaps as usize - 1).is_some();
        }
        // The squares that one leap needs open beside its way, such as a lame leap's block.
        let guards = board.guards(self.offset).map(|(_, way)| way);
        let beside: Vec<Offset> = guards.chain(self.block).collect();
        let stops = |wall: Square| {
            // Each kind of square forms a ride of its own, which begins one leap after `origin`.
            let is_within = |origin: Square, leaps: i64| {
                let leaps_to_wall = (wall - origin).multiple_of(self.offset);
                leaps_to_wall.is_some_and(|leaps_to_wall| leaps_to_wall <= leaps)
            };
            let is_beside = |&way: &Offset| is_within(from + way - self.offset, leaps);
            is_within(from, leaps - 1) || beside.iter().any(is_beside)
        };
        !board.walls().any(stops)
    }
}

/// A set of steps, sorted and with none that another covers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Steps(Vec<Step>);

impl FromIterator<Step> for Steps {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Steps {
        let mut all: Vec<Step> = steps.into_iter().collect();
        all.sort_unstable();
        all.dedup();
        let mut needed = Vec::with_capacity(all.len());
        for alike in all.chunk_by(|one, other| one.offset == other.offset) {
            for &step in alike {
                let is_covered = alike
                    .iter()
                    .any(|&other| other != step && other.covers(step));
                if !is_covered {
                    needed.push(step);
                }
            }
        }
        Steps(needed)
    }
}

impl std::ops::Deref for Steps {
    type Target = [Step];
    fn deref(&self) -> &[Step] {
        &self.0
    }
}

impl Steps {
    pub const NONE: Steps = Steps(Vec::new());

    /// The steps of a search that runs backward from the target.
    #[inline]
    pub fn reversed(&self) -> Steps {
        self.iter().map(|step| step.reversed()).collect()
    }

    /// Every step cut to one leap. That piece is slower, but reaches the same squares.
    #[inline]
    pub fn single_leaps(&self) -> Steps {
        self.iter().map(|&step| Step { range: 1, ..step }).collect()
    }

    /// The steps as they act where there is no wall.
    #[inline]
    pub fn unblocked(&self) -> Steps {
        self.iter()
            .map(|&step| Step {
                block: None,
                ..step
            })
            .collect()
    }

    /// Whether nothing on the way can stop any step: none rides, is lame or is gated.
    #[inline]
    pub fn are_plain_leaps(&self, board: &Board) -> bool {
        let is_plain = |step: &Step| step.range == 1 && step.block.is_none();
        self.iter().all(is_plain) && !self.are_gated(board)
    }

    /// Whether corners or fences can stop any step.
    #[inline]
    pub fn are_gated(&self, board: &Board) -> bool {
        self.iter().any(|step| board.is_gated(step.offset))
    }

    #[inline]
    pub fn rides(&self) -> bool {
        self.iter().any(|step| step.range > 1)
    }

    #[inline]
    pub fn rides_endlessly(&self) -> bool {
        self.iter().any(|step| step.is_endless())
    }

    /// Whether `step` is an endless ride that nothing lames, and that the piece can make both ways.
    #[inline]
    pub fn is_line(&self, step: Step) -> bool {
        step.is_endless() && step.block.is_none() && self.contains(&step.reversed())
    }

    /// The offsets of all moves but the endless rides, sorted.
    #[inline]
    pub fn bounded_offsets(&self) -> Vec<Offset> {
        let mut offsets = Vec::new();
        for step in self.iter().filter(|step| !step.is_endless()) {
            offsets.extend((1..=step.range).map(|leaps| step.offset * leaps));
        }
        offsets.sort_unstable();
        offsets.dedup();
        offsets
    }

    /// The longest side of any one leap.
    #[inline]
    pub fn leap_reach(&self) -> i64 {
        self.iter()
            .map(|step| step.offset.reach())
            .max()
            .unwrap_or(0)
    }

    /// The squares one move away. One that two steps reach comes twice.
    pub fn targets(&self, board: &Board, from: Square) -> impl Iterator<Item = Square> {
        self.iter().flat_map(move |step| step.ray(board, from))
    }

    /// Whether one move leads from one open square to the other.
    #[inline]
    pub fn connects(&self, board: &Board, from: Square, to: Square) -> bool {
        self.iter().any(|step| step.connects(board, from, to))
    }

    /// The same, but either square may be a wall.
    pub fn get_to(&self, board: &Board, from: Square, to: Square) -> bool {
        self.iter().any(|step| step.gets_to(board, from, to))
    }
}
