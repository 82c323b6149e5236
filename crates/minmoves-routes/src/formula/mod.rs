//! Answers on open boards, at a cost that does not grow with the distance.
//!
//! [`Formula`] recognises the piece, and hands the question to the file for its kind: `knight`,
//! `orthodox`, `ranged`, `leaper` (with `roomy` near edges), or `leap_set` for any other.
//! `two_ends` takes a formula's route around obstacles, `bound` and `hull` give the searches their
//! lower bounds, and `route_count` and `ride_count` count the shortest routes.

pub(crate) mod bound;
pub(crate) mod hull;
pub(crate) mod knight;
mod knight_route;
pub(crate) mod knight_slice;
pub(crate) mod leap_set;
pub(crate) mod leaper;
mod mix;
mod orthodox;
mod ranged;
pub(crate) mod ride_count;
mod roomy;
pub(crate) mod route_count;
pub(crate) mod two_ends;
mod zigzag;

use crate::route::Route;
use leap_set::LeapSet;
use leaper::Leaper;
use minmoves_base::board::{Board, Offset, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::{Attempt, Halt, Reason};
use minmoves_base::piece::{Step, Steps};
use ranged::Ranged;
use zigzag::Zigzag;

/// Any set of moves up to this length has a [`LeapSet`] formula, whose cost grows with the fourth
/// power of that length.
const MAX_SET_REACH: i64 = 32;

/// Longer moves have one too, if its [work](LeapSet::work) is at most this: about a second.
const MAX_SET_WORK: u128 = 1 << 26;

const TOO_NARROW: Halt = Halt::Unreachable(Reason::TooNarrow);

/// The exact distance for one piece on one open board.
#[derive(Clone, Debug)]
pub(crate) struct Formula {
    kind: Kind,
    board: Board,
}

impl Formula {
    /// The formula for `board` as it would be without walls, if there is one.
    pub fn new(steps: &Steps, board: &Board) -> Option<Formula> {
        Some(Formula {
            kind: Kind::recognise(steps, board)?,
            board: board.without_walls(),
        })
    }

    pub fn is_knight(&self) -> bool {
        matches!(self.kind, Kind::Knight)
    }

    /// Whether a distance is plain arithmetic everywhere on the board, with no search at all.
    pub fn is_instant(&self) -> bool {
        match self.kind {
            Kind::Leaper(..) => self.board.is_infinite(),
            Kind::LeapSet { .. } => false,
            _ => true,
        }
    }

    /// Whether a distance may take longer than a search between near ends.
    pub fn is_slow(&self) -> bool {
        matches!(self.kind, Kind::LeapSet { is_long: true, .. })
    }

    /// The fewest moves.
    pub fn distance(&self, from: Square, to: Square, budget: &mut Budget) -> Attempt<u128> {
        if from == to {
            return Ok(0);
        }
        let offset = to - from;
        Ok(match &self.kind {
            Kind::Knight => {
                let moves = knight::distance(self.board.rect(), from, to).ok_or(TOO_NARROW)?;
                moves.into()
            }
            Kind::King => offset.reach() as u128,
            Kind::Rook => orthodox::rook_distance(offset),
            Kind::Queen => orthodox::queen_distance(offset),
            Kind::Bishop => self.zigzag(from, to)?.moves,
            Kind::Ranged(ranged) => {
                if ranged.kind == ranged::Kind::Bishop {
                    require_same_colour(offset)?;
                }
                ranged.distance(offset)
            }
            Kind::Leaper(leaper, steps) => {
                roomy::distance(*leaper, steps, &self.board, [from, to], budget)?
            }
            Kind::LeapSet { leaps, .. } => leaps.mix(offset, budget)?.moves(),
        })
    }

    /// A shortest route.
    pub fn route(&self, from: Square, to: Square, budget: &mut Budget) -> Attempt<Route> {
        if from == to {
            return Ok(Route::at(from));
        }
        let offset = to - from;
        Ok(match &self.kind {
            Kind::Knight => knight_route::route(self.board.rect(), from, to).ok_or(TOO_NARROW)?,
            Kind::King => orthodox::king_route(from, to),
            Kind::Rook => orthodox::rook_route(from, to),
            Kind::Queen => orthodox::queen_route(from, to),
            Kind::Bishop => self.zigzag(from, to)?.route(),
            Kind::Ranged(ranged) => {
                if ranged.kind == ranged::Kind::Bishop {
                    require_same_colour(offset)?;
                }
                ranged.route(self.board.rect(), from, to)
            }
            Kind::Leaper(leaper, steps) => {
                roomy::route(*leaper, steps, &self.board, [from, to], budget)?
            }
            Kind::LeapSet { leaps, .. } => leaps.mix(offset, budget)?.route_on_plane(from, to),
        })
    }

    fn zigzag(&self, from: Square, to: Square) -> Attempt<Zigzag> {
        require_same_colour(to - from)?;
        Zigzag::new(self.board.rect(), from, to).ok_or(TOO_NARROW)
    }
}

fn require_same_colour(offset: Offset) -> Attempt<()> {
    if offset.changes_colour() {
        return Err(Halt::Unreachable(Reason::WrongColour));
    }
    Ok(())
}

/// -1 for a negative number and otherwise 1, so that zero has a direction too.
fn direction_of(value: i64) -> i64 {
    if value < 0 { -1 } else { 1 }
}

#[derive(Clone, Debug)]
enum Kind {
    Knight,
    King,
    Rook,
    Bishop,
    Queen,
    Ranged(Ranged),
    /// With its steps, for the search near the edges.
    Leaper(Leaper, Steps),
    LeapSet {
        leaps: LeapSet,
        /// Whether a move is longer than [`MAX_SET_REACH`].
        is_long: bool,
    },
}

const STRAIGHT: Offset = Offset::new(0, 1);
const DIAGONAL: Offset = Offset::new(1, 1);

impl Kind {
    /// The kind of the piece, if its formula holds on a board of this size.
    fn recognise(steps: &Steps, board: &Board) -> Option<Kind> {
        let is_knight_leap = |step: &Step| step.range == 1 && knight::LEAPS.contains(&step.offset);
        if steps.len() == knight::LEAPS.len() && steps.iter().all(is_knight_leap) {
            return Some(Kind::Knight);
        }
        let steps = steps.unblocked();
        if let Some(kind) = Kind::orthodox(&steps) {
            return Some(kind);
        }
        if let Some(ranged) = as_ranged(&steps) {
            let has_room = ranged.has_room(board.rect());
            return has_room.then_some(Kind::Ranged(ranged));
        }
        if let Some(leaper) = as_leaper(&steps) {
            let has_room = roomy::has_room(leaper, board.rect());
            return has_room.then_some(Kind::Leaper(leaper, steps));
        }
        if !board.is_infinite() || steps.rides_endlessly() {
            return None;
        }
        Kind::leap_set(&steps)
    }

    fn orthodox(steps: &Steps) -> Option<Kind> {
        if moves_as(steps, &[STRAIGHT, DIAGONAL], 1) {
            Some(Kind::King)
        } else if moves_as(steps, &[STRAIGHT], Step::ENDLESS) {
            Some(Kind::Rook)
        } else if moves_as(steps, &[DIAGONAL], Step::ENDLESS) {
            Some(Kind::Bishop)
        } else if moves_as(steps, &[STRAIGHT, DIAGONAL], Step::ENDLESS) {
            Some(Kind::Queen)
        } else {
            None
        }
    }

    /// `None` if the formula would take too long. No step is endless.
    fn leap_set(steps: &Steps) -> Option<Kind> {
        let is_long_move = |step: &Step| step.range * step.offset.reach() > MAX_SET_REACH;
        let is_long = steps.iter().any(is_long_move);
        let leaps = LeapSet::new(steps.bounded_offsets());
        if is_long && leaps.work() > MAX_SET_WORK {
            return None;
        }
        Some(Kind::LeapSet { leaps, is_long })
    }
}

/// The piece as a rook, bishop or queen with a range, if it is one.
fn as_ranged(steps: &Steps) -> Option<Ranged> {
    let range = steps.first()?.range;
    let kind = if range == 1 {
        return None;
    } else if moves_as(steps, &[STRAIGHT], range) {
        ranged::Kind::Rook
    } else if moves_as(steps, &[DIAGONAL], range) {
        ranged::Kind::Bishop
    } else if moves_as(steps, &[STRAIGHT, DIAGONAL], range) {
        ranged::Kind::Queen
    } else {
        return None;
    };
    Some(Ranged { kind, range })
}

/// The piece as an (a,b)-leaper, if it is one.
fn as_leaper(steps: &Steps) -> Option<Leaper> {
    let leap = steps.first()?.offset;
    moves_as(steps, &[leap], 1).then(|| Leaper::new(leap))
}

/// Whether `steps` are exactly the turns and mirror images of `leaps`, all with this `range`.
/// No leap is an image of another.
fn moves_as(steps: &Steps, leaps: &[Offset], range: i64) -> bool {
    // All images of a leap have the same shorter and the same longer side.
    let sides = |leap: Offset| (leap.dx.abs().min(leap.dy.abs()), leap.reach());
    let images = |&leap: &Offset| match sides(leap) {
        (short, long) if short == 0 || short == long => 4,
        _ => 8,
    };
    let is_image = |step: &Step| leaps.iter().any(|&leap| sides(leap) == sides(step.offset));
    let fits = |step: &Step| step.range == range && step.block.is_none() && is_image(step);
    steps.len() == leaps.iter().map(images).sum() && steps.iter().all(fits)
}
