//! One wave of a flood, advanced a level at a time over the tiles that it touches.

use fearless_simd::{prelude::*, u32x16};

use super::kernel::{Around, Kernel};
use crate::board::Square;
use crate::search::planes::{Plane, TILE_HEIGHT, Tile, Tiling};

#[derive(Debug)]
pub(super) struct Front {
    pub seen: Plane,
    /// The squares of the last level, and an empty plane for the next.
    now: Plane,
    next: Plane,
    /// The tiles of `now` that are not empty.
    live: Vec<u32>,
    agenda: Agenda,
    /// The tiles that this level looks at.
    due: Vec<u32>,
    /// The first and last tile with anything seen.
    touched: (usize, usize),
}

/// The tiles that the next level can reach, each listed once.
#[derive(Debug)]
struct Agenda {
    /// Room for every tile and one more, since adding writes before it knows whether to count.
    tiles: Vec<u32>,
    count: usize,
    /// Set while a tile is listed, and always for the border.
    listed: Vec<bool>,
    tiles_per_strip: usize,
}

impl Agenda {
    /// Lists the tile, and each neighbour that a leap from `squares` may reach.
    #[inline(always)]
    fn add_around<S: Simd>(&mut self, kernel: &Kernel, tile: usize, squares: u32x16<S>, rows: u64) {
        let left = (squares & kernel.sides[0]).simd_ne(0).to_bitmask();
        let right = (squares & kernel.sides[1]).simd_ne(0).to_bitmask();
        let mut count = self.count;
        for (middle, rows) in
            [(tile - self.tiles_per_strip, left), (tile, rows), (tile + self.tiles_per_strip, right)]
        {
            let listed = &mut self.listed[middle - 1..middle + 2];
            for (index, reaches) in
                [rows & kernel.ends[0], rows, rows & kernel.ends[1]].into_iter().enumerate()
            {
                let is_new = (reaches != 0) & !listed[index];
                listed[index] |= is_new;
                self.tiles[count] = (middle - 1 + index) as u32;
                count += usize::from(is_new);
            }
        }
        self.count = count;
    }

    #[inline(always)]
    fn take(&mut self, due: &mut Vec<u32>) {
        due.clear();
        due.extend_from_slice(&self.tiles[..std::mem::take(&mut self.count)]);
        for &tile in due.iter() {
            self.listed[tile as usize] = false;
        }
    }
}

impl Front {
    /// Its size, counted in planes.
    pub const PLANES: u128 = 4;

    pub fn new(tiling: &Tiling) -> Front {
        let Tiling { strips, tiles_per_strip, .. } = *tiling;
        let mut listed = vec![true; tiling.tiles()];
        for strip in listed.chunks_mut(tiles_per_strip).take(strips - 1).skip(1) {
            strip[1..tiles_per_strip - 1].fill(false);
        }
        let agenda = Agenda { tiles: vec![0; tiling.tiles() + 1], count: 0, listed, tiles_per_strip };
        let [seen, now, next] = std::array::from_fn(|_| Plane::new(tiling));
        Front { seen, now, next, live: Vec::new(), agenda, due: Vec::new(), touched: (0, 0) }
    }

    /// Forgets any earlier flood, and starts one at `origin`.
    #[inline(always)]
    pub fn start<S: Simd>(&mut self, simd: S, tiling: &Tiling, kernel: &Kernel, origin: Square) {
        self.seen.tiles_mut()[self.touched.0..=self.touched.1].fill(Tile::default());
        self.retire();
        self.agenda.take(&mut self.due);
        let (word, bit) = tiling.place(origin);
        let tile = word / TILE_HEIGHT;
        self.seen.words_mut()[word] = bit;
        self.now.words_mut()[word] = bit;
        self.live.push(tile as u32);
        self.touched = (tile, tile);
        let squares = u32x16::load_array_ref(simd, &self.now.tiles()[tile]);
        self.agenda.add_around(kernel, tile, squares, 1 << (word % TILE_HEIGHT));
    }

    #[inline(always)]
    fn retire(&mut self) {
        let now = self.now.tiles_mut();
        for tile in self.live.drain(..) {
            now[tile as usize] = Tile::default();
        }
    }

    /// The number of tiles that the next level will look at.
    pub fn size(&self) -> usize {
        self.agenda.count
    }

    /// Adds a level, shows `report` each tile's new squares, and returns how many there are in all.
    #[inline(always)]
    pub fn advance<S: Simd>(
        &mut self,
        simd: S,
        kernel: &Kernel,
        open: &Plane,
        mut report: impl FnMut(usize, u32x16<S>),
    ) -> usize {
        self.agenda.take(&mut self.due);
        let (now, next, seen) = (self.now.words(), self.next.tiles_mut(), self.seen.tiles_mut());
        let (open_words, open_tiles, strip) = (open.words(), open.tiles(), self.agenda.tiles_per_strip);
        let mut live = 0;
        for index in 0..self.due.len() {
            let tile = self.due[index] as usize;
            let reached =
                kernel.gather(simd, Around::new(now, tile, strip), || Around::new(open_words, tile, strip));
            let before = u32x16::load_array_ref(simd, &seen[tile]);
            let fresh = reached & u32x16::load_array_ref(simd, &open_tiles[tile]) & !before;
            (before | fresh).store_array(&mut seen[tile]);
            fresh.store_array(&mut next[tile]);
            self.due[live] = tile as u32;
            live += usize::from(fresh.simd_ne(0).any_true());
        }
        self.due.truncate(live);

        let mut counts = u32x16::splat(simd, 0);
        for &tile in &self.due {
            let tile = tile as usize;
            let fresh = u32x16::load_array_ref(simd, &next[tile]);
            self.agenda.add_around(kernel, tile, fresh, fresh.simd_ne(0).to_bitmask());
            self.touched = (self.touched.0.min(tile), self.touched.1.max(tile));
            counts += fresh.count_ones();
            report(tile, fresh);
        }
        self.retire();
        std::mem::swap(&mut self.now, &mut self.next);
        std::mem::swap(&mut self.live, &mut self.due);
        counts.reduce_sum() as usize
    }
}
