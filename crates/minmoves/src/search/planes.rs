//! Bits for the squares of a window, in tiles that fit a vector, and distances held as such bits.
//!
//! A tile is 16 rows of 32 squares, a `u32` a row. Tiles run down each strip of 32 columns, so
//! any 16 rows of a strip are adjacent in memory. A border of empty tiles surrounds the window.

use fearless_simd::{Level, dispatch, i32x16, mask16x32, prelude::*, u16x32};

use crate::board::{Board, Rect, Square, ones};

pub(crate) const TILE_WIDTH: usize = 32;
pub(crate) const TILE_HEIGHT: usize = 16;

pub(crate) type Tile = [u32; TILE_HEIGHT];

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tiling {
    pub window: Rect,
    /// Both with the border.
    pub strips: usize,
    pub tiles_per_strip: usize,
}

impl Tiling {
    /// The size of one [`Plane`], which callers check before they tile a window.
    pub fn plane_bytes(window: Rect) -> u128 {
        let tiles = |side: i64, tile: usize| (side as u128).div_ceil(tile as u128) + 2;
        tiles(window.width(), TILE_WIDTH) * tiles(window.height(), TILE_HEIGHT) * size_of::<Tile>() as u128
    }

    pub fn new(window: Rect) -> Tiling {
        let strips = (window.width() as usize).div_ceil(TILE_WIDTH) + 2;
        Tiling { window, strips, tiles_per_strip: (window.height() as usize).div_ceil(TILE_HEIGHT) + 2 }
    }

    pub fn tiles(&self) -> usize {
        self.strips * self.tiles_per_strip
    }

    /// The index of the word that holds a strip's part of a row.
    #[inline]
    fn word(&self, strip: usize, row: usize) -> usize {
        ((strip + 1) * self.tiles_per_strip + 1) * TILE_HEIGHT + row
    }

    /// The word and the bit for a square of the window.
    #[inline]
    pub fn place(&self, square: Square) -> (usize, u32) {
        let place = square - self.window.min;
        let (x, y) = (place.dx as usize, place.dy as usize);
        (self.word(x / TILE_WIDTH, y), 1 << (x % TILE_WIDTH))
    }

    pub fn open_squares(&self, board: &Board) -> Plane {
        let (width, height) = (self.window.width() as usize, self.window.height() as usize);
        let mut plane = Plane::new(self);
        let words = plane.words_mut();
        for strip in 0..self.strips - 2 {
            let columns = TILE_WIDTH.min(width - strip * TILE_WIDTH);
            words[self.word(strip, 0)..][..height].fill(u32::MAX >> (TILE_WIDTH - columns));
        }
        board.for_each_wall_word(self.window, |strip, row, walls| words[self.word(strip, row)] &= !walls);
        plane
    }
}

/// A bit for each square.
#[derive(Clone, Debug)]
pub(crate) struct Plane {
    words: Vec<u32>,
    /// Words skipped so that tiles start on cache lines. An aligned type would lose lazy zeroing.
    skew: usize,
}

impl Plane {
    pub fn new(tiling: &Tiling) -> Plane {
        let words = vec![0; (tiling.tiles() + 1) * TILE_HEIGHT];
        Plane { skew: words.as_ptr().align_offset(size_of::<Tile>()) % TILE_HEIGHT, words }
    }

    #[inline]
    pub fn words(&self) -> &[u32] {
        &self.words[self.skew..]
    }

    #[inline]
    pub fn words_mut(&mut self) -> &mut [u32] {
        &mut self.words[self.skew..]
    }

    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        self.words().as_chunks().0
    }

    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [Tile] {
        self.words_mut().as_chunks_mut().0
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.words[..])
    }
}

/// Each square's distance plus one, or zero if it was not reached: a plane for each binary digit.
///
/// A tile's worth of squares is recorded in a few vector operations, and a square takes only as
/// many bits as the largest distance has.
#[derive(Clone, Debug)]
pub(crate) struct Planes {
    pub tiling: Tiling,
    digits: Vec<Plane>,
}

impl Planes {
    pub fn new(window: Rect) -> Planes {
        Planes { tiling: Tiling::new(window), digits: Vec::new() }
    }

    pub fn bytes(&self) -> usize {
        self.digits.iter().map(Plane::bytes).sum()
    }

    /// The planes in which a square at `distance` has its bit set.
    pub fn planes_for(&mut self, distance: u32) -> impl Iterator<Item = &mut Plane> {
        let code = distance + 1;
        while self.digits.len() <= code.ilog2() as usize {
            self.digits.push(Plane::new(&self.tiling));
        }
        self.digits
            .iter_mut()
            .enumerate()
            .filter(move |(digit, _)| code >> digit & 1 == 1)
            .map(|(_, plane)| plane)
    }

    pub fn record(&mut self, distance: u32, squares: impl Iterator<Item = Square>) {
        self.planes_for(distance).count();
        for (word, bit) in squares.map(|square| self.tiling.place(square)) {
            ones(distance + 1).for_each(|digit| self.digits[digit].words_mut()[word] |= bit);
        }
    }

    pub fn get(&self, square: Square) -> Option<u32> {
        let (word, bit) = self.tiling.window.contains(square).then(|| self.tiling.place(square))?;
        let digits = self.digits.iter().rev().map(|plane| u32::from(plane.words()[word] & bit != 0));
        digits.fold(0, |code, digit| code << 1 | digit).checked_sub(1)
    }

    /// The box around the squares that were reached.
    pub fn reached(&self) -> Option<Rect> {
        let Tiling { window, strips, .. } = self.tiling;
        let words =
            (0..strips - 2).flat_map(|strip| (0..window.height() as usize).map(move |row| (strip, row)));
        let boxes = words.filter_map(|(strip, row)| {
            let bits =
                self.digits.iter().fold(0, |bits, plane| bits | plane.words()[self.tiling.word(strip, row)]);
            let square = |bit: u32| {
                Square::new(
                    window.min.x + (strip * TILE_WIDTH) as i64 + i64::from(bit),
                    window.min.y + row as i64,
                )
            };
            (bits != 0).then(|| Rect::spanning(square(bits.trailing_zeros()), square(bits.ilog2())))
        });
        boxes.reduce(|all, one| all.including(one.min).including(one.max))
    }

    /// Replaces `distances` by a row of the window, with -1 for squares not reached, rounded up
    /// to whole strips.
    pub fn read_row(&self, level: Level, row: usize, distances: &mut Vec<i32>) {
        distances.resize((self.tiling.strips - 2) * TILE_WIDTH, 0);
        dispatch!(level, simd => self.expand(simd, row, distances.as_chunks_mut().0));
    }

    #[inline(always)]
    fn expand<S: Simd>(&self, simd: S, row: usize, strips: &mut [[i32; TILE_WIDTH]]) {
        let digits: Vec<&[u32]> = self.digits.iter().map(Plane::words).collect();
        let (low_digits, high_digits) = digits.split_at(digits.len().min(16));
        for (strip, distances) in strips.iter_mut().enumerate() {
            let word = self.tiling.word(strip, row);
            let (low, high) =
                (sixteen_digits(simd, low_digits, word), sixteen_digits(simd, high_digits, word));
            let (left, right) = low.interleave(high);
            (left.bitcast::<i32x16<S>>() - 1).store_slice(&mut distances[..16]);
            (right.bitcast::<i32x16<S>>() - 1).store_slice(&mut distances[16..]);
        }
    }
}

#[inline(always)]
fn sixteen_digits<S: Simd>(simd: S, digits: &[&[u32]], word: usize) -> u16x32<S> {
    let mut codes = u16x32::splat(simd, 0);
    for plane in digits.iter().rev() {
        codes += codes;
        codes = mask16x32::from_bitmask(simd, plane[word].into()).select(codes + 1, codes);
    }
    codes
}

/// Where a search that records distances may stop before it runs out of squares.
#[derive(Clone, Copy)]
pub(crate) enum Until {
    Distance(u128),
    Reached(Square),
}

impl Until {
    pub fn is_met(self, planes: &Planes, distance: u32) -> bool {
        match self {
            Until::Distance(last) => u128::from(distance) >= last,
            Until::Reached(square) => planes.get(square).is_some(),
        }
    }
}
