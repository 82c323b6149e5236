//! Cuts the open squares into parts, and ranks them.
//!
//! A part's *boundary* is the squares of outer cuts that are a move from it. Its *front* is its own
//! cut and then its boundary, in order of rank. A part too small to halve is all cut.

use std::ops::Range;
use std::sync::OnceLock;

use super::price::Price;
use super::triangle::{LANES, Lanes};
use crate::setting::Setting;
use minmoves_base::board::{Board, Square};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::{Attempt, Cause, Halt};
use minmoves_base::piece::Steps;

/// A part of at most so many squares is not halved.
const SMALL_PART: usize = 48;

/// A board with a larger front has no small cuts. A question would cost as much as a search.
const MAX_FRONT: usize = 2500;

/// The smaller half has at least one in so many of the squares of both.
const MOST_LOPSIDED: usize = 6;

/// The most that the parts take for an open square while they are made, and for each of its moves.
const BYTES_PER_SQUARE: u128 = 96;
const BYTES_PER_MOVE: u128 = 16;

#[derive(Debug)]
pub(crate) struct Dissection {
    board: Board,
    /// The moves forward, and backward if those differ.
    pub(super) sides: Vec<Steps>,
    /// For each square of the board, row by row.
    ranks: Vec<u32>,
    pub(super) whole: Part,
    pub price: Price,
}

#[derive(Debug, Default)]
pub(super) struct Part {
    /// Those of its halves, and then of its cut.
    pub ranks: Range<u32>,
    /// None, or two.
    pub halves: Vec<Part>,
    pub boundary: Vec<u32>,
    /// Where each square of the boundary stands in the front of the part around this one.
    pub places: Vec<u32>,
    /// By side, the moves from the cut to higher ranks, as places in the front.
    pub moves: [Vec<[u16; 2]>; 2],
    /// By side, the rows of the cut in the triangle of the front.
    pub shortcuts: OnceLock<Vec<Vec<Lanes>>>,
    pub keeps_labels: bool,
    /// The vectors in the label of a square of the cut.
    pub label_length: usize,
    /// By side, the label of each square of the cut.
    pub labels: OnceLock<Vec<Vec<Lanes>>>,
}

impl Part {
    #[inline]
    pub fn cut(&self) -> Range<u32> {
        let first = self
            .halves
            .last()
            .map_or(self.ranks.start, |half| half.ranks.end);
        first..self.ranks.end
    }

    #[inline]
    pub fn front(&self) -> usize {
        self.cut().len() + self.boundary.len()
    }

    /// The vectors that hold a distance for each square of the front.
    #[inline]
    pub fn width(&self) -> usize {
        self.front().div_ceil(LANES)
    }

    /// The parts that hold the square of this `rank`, from this one inward.
    pub fn down_to(&self, rank: u32) -> Vec<&Part> {
        const USUAL_DEPTH: usize = 32;
        let mut path = Vec::with_capacity(USUAL_DEPTH);
        let mut part = self;
        while rank < part.cut().start {
            path.push(part);
            part = &part.halves[usize::from(rank >= part.halves[0].ranks.end)];
        }
        path.push(part);
        path
    }

    pub fn shortcuts(&self) -> &[Vec<Lanes>] {
        self.shortcuts.get().expect("they are found first")
    }

    /// The shortcuts from each square of the cut, beginning with the vector that holds that square.
    #[inline(always)]
    pub fn rows_of_cut(&self, side: usize) -> impl Iterator<Item = &[Lanes]> {
        let (mut rows, width) = (&self.shortcuts()[side][..], self.width());
        (0..self.cut().len()).map_while(move |place| rows.split_off(..width - place / LANES))
    }

    /// The kept label of a square of the cut.
    #[inline(always)]
    pub fn label_of(&self, rank: u32, side: usize) -> &[Lanes] {
        let labels = &self.labels.get().expect("outer labels are made first")[side];
        let from_the_end = (self.ranks.end - rank) as usize * self.label_length;
        &labels[labels.len() - from_the_end..][..self.label_length]
    }

    /// Where a square of the front stands in it.
    fn place_of(&self, rank: u32) -> u32 {
        let cut = self.cut();
        let in_boundary = self.boundary.partition_point(|&lower| lower < rank);
        rank.min(cut.end) - cut.start + in_boundary as u32
    }
}

impl Dissection {
    /// For a board that is held whole, and a piece with no endless ride. Meets a limit if the board
    /// has no small cuts.
    pub fn new(setting: &Setting, budget: &mut Budget) -> Attempt<Dissection> {
        let (board, prepared) = (&setting.board, setting.prepared());
        let (width, height) = (board.rect().width(), board.rect().height());
        let moves = setting.forward.bounded_offsets();
        let per_square = BYTES_PER_SQUARE + BYTES_PER_MOVE * moves.len() as u128;
        let open = board.open_squares().unwrap_or(0);
        let bytes = board.rect().area() * size_of::<u32>() as u128 + open * per_square;
        budget.reserve(bytes)?;

        let mut squares = Vec::with_capacity(open as usize);
        for y in 0..height {
            let row = (0..width).filter(|&x| board.is_open(Square::new(x, y)));
            squares.extend(row.map(|x| [x as u32, y as u32]));
        }
        let mut bands = [1, 1];
        for leap in moves {
            bands = [
                bands[0].max(leap.dx.unsigned_abs() as u32),
                bands[1].max(leap.dy.unsigned_abs() as u32),
            ];
        }
        let mut whole = dissect(&mut squares, 0, bands, &mut Vec::new(), budget)?;

        let sides = [&setting.forward, &prepared.backward];
        let mut dissection = Dissection {
            board: board.clone(),
            sides: sides
                .into_iter()
                .take(2 - usize::from(prepared.is_reversible))
                .cloned()
                .collect(),
            ranks: vec![0; (width * height) as usize],
            whole: Part::default(),
            price: Price::default(),
        };
        for (rank, &[x, y]) in (0..).zip(&squares) {
            dissection.ranks[y as usize * width as usize + x as usize] = rank;
        }
        dissection.find_fronts(&mut whole, &squares, budget)?;
        dissection.price = Price::plan(&mut whole, dissection.sides.len(), bytes);
        Ok(Dissection {
            whole,
            ..dissection
        })
    }

    #[inline]
    pub(super) fn rank(&self, Square { x, y }: Square) -> u32 {
        self.ranks[(y * self.board.rect().width() + x) as usize]
    }

    /// Gives `part` and all within it their boundaries.
    fn find_fronts(
        &self,
        part: &mut Part,
        squares: &[[u32; 2]],
        budget: &mut Budget,
    ) -> Attempt<()> {
        let cut = part.cut();
        let mut boundary = Vec::new();
        for half in &mut part.halves {
            self.find_fronts(half, squares, budget)?;
            boundary.extend(half.boundary.iter().filter(|&&rank| rank >= cut.end));
        }
        let rect = self.board.rect();
        let mut moves = Vec::with_capacity(cut.len() * self.sides[0].len());
        for (side, steps) in self.sides.iter().enumerate() {
            for rank in cut.clone() {
                let [x, y] = squares[rank as usize];
                let from = Square::new(x.into(), y.into());
                for step in steps.iter() {
                    // Most leaps lead down the ranks, or into a wall, whose rank is 0.
                    let first = from + step.offset;
                    if step.range == 1 && !(rect.contains(first) && self.rank(first) > rank) {
                        continue;
                    }
                    let ranks = step.ray(&self.board, from).map(|to| self.rank(to));
                    moves.extend(ranks.filter(|&to| to > rank).map(|to| (side, rank, to)));
                }
            }
        }
        boundary.extend(
            moves
                .iter()
                .map(|&(_, _, to)| to)
                .filter(|&to| to >= cut.end),
        );
        boundary.sort_unstable();
        boundary.dedup();
        boundary.shrink_to_fit();
        part.boundary = boundary;
        if part.front() > MAX_FRONT {
            return Err(NO_SMALL_CUTS);
        }
        budget.work(moves.len() + part.front())?;
        part.moves[0].reserve_exact(moves.len());
        for (side, from, to) in moves {
            let places = [from - cut.start, part.place_of(to)];
            part.moves[side].push(places.map(|place| place as u16));
        }
        for index in 0..part.halves.len() {
            let ranks = part.halves[index].boundary.iter();
            part.halves[index].places = ranks.map(|&rank| part.place_of(rank)).collect();
        }
        Ok(())
    }
}

/// It is of no matter which limit, as an index that meets one is simply not made.
const NO_SMALL_CUTS: Halt = Halt::Limit(Cause::Nodes);

/// Puts the `squares` in order of rank, from `first_rank` on. A cut across each axis must be as
/// thick as its band, so that no move jumps it. `counts` only lends its memory.
fn dissect(
    squares: &mut [[u32; 2]],
    first_rank: u32,
    bands: [u32; 2],
    counts: &mut Vec<u32>,
    budget: &mut Budget,
) -> Attempt<Part> {
    budget.work(squares.len())?;
    let mut part = Part {
        ranks: first_rank..first_rank + squares.len() as u32,
        ..Part::default()
    };
    if squares.len() <= SMALL_PART {
        return Ok(part);
    }
    let cuts = [0, 1].map(|axis| Some((best_cut(squares, axis, bands[axis], counts)?, axis)));
    let best = cuts
        .into_iter()
        .flatten()
        .min_by(|one, other| one.0.cost.total_cmp(&other.0.cost));
    if best.map_or(squares.len(), |(cut, _)| cut.squares) > MAX_FRONT {
        return Err(NO_SMALL_CUTS);
    }
    let Some((cut, axis)) = best else {
        return Ok(part);
    };
    let (before, rest) = split(squares, |square| square[axis] < cut.first_line);
    let (after, _) = split(rest, |square| square[axis] >= cut.first_line + bands[axis]);
    let second_rank = first_rank + before.len() as u32;
    part.halves = vec![
        dissect(before, first_rank, bands, counts, budget)?,
        dissect(after, second_rank, bands, counts, budget)?,
    ];
    Ok(part)
}

#[derive(Clone, Copy)]
struct Cut {
    first_line: u32,
    squares: usize,
    /// Its squares, for each pair of squares that it parts.
    cost: f32,
}

/// The cheapest cut of `band` lines across an axis, if any leaves squares on both sides.
fn best_cut(squares: &[[u32; 2]], axis: usize, band: u32, counts: &mut Vec<u32>) -> Option<Cut> {
    let lines = squares.iter().map(|square| square[axis]);
    let (first, last) = (lines.clone().min()?, lines.clone().max()?);
    // In the end, `counts[n]` is the number of squares in the first n lines.
    counts.clear();
    counts.resize((last - first) as usize + 2, 0);
    for line in lines {
        counts[(line - first) as usize + 1] += 1;
    }
    for line in 1..counts.len() {
        counts[line] += counts[line - 1];
    }
    let mut best: Option<Cut> = None;
    for (first_line, ends) in (first..).zip(counts.windows(band as usize + 1)) {
        let (before, through) = (ends[0] as usize, ends[band as usize] as usize);
        let (cut, after) = (through - before, squares.len() - through);
        let cost = (cut + 1) as f32 / (before as f32 * after as f32);
        let is_even = before.min(after) * MOST_LOPSIDED >= before + after;
        if before > 0 && after > 0 && is_even && best.is_none_or(|best| cost < best.cost) {
            best = Some(Cut {
                first_line,
                squares: cut,
                cost,
            });
        }
    }
    best
}

/// Moves the squares that are `first` to the front, and parts them from the others.
fn split(
    squares: &mut [[u32; 2]],
    first: impl Fn([u32; 2]) -> bool,
) -> (&mut [[u32; 2]], &mut [[u32; 2]]) {
    let mut count = 0;
    for index in 0..squares.len() {
        // To spare a branch, each is swapped, but only those are counted.
        let is_first = first(squares[index]);
        squares.swap(count, index);
        count += usize::from(is_first);
    }
    squares.split_at_mut(count)
}
