//! The library for the page. A question comes in as the query of a link, and goes out as JSON.
//!
//! It is built as two WebAssembly modules, to keep the first download small: `bin/engine` is
//! loaded at once, and `bin/extras` on first use. What both need is here.
//!
//! Squares and numbers of moves travel as text, since JavaScript would round or wrap them.
//! The shapes of the JSON are in `page/src/shapes.ts`.

pub mod json;
pub mod link;

/// The page keeps a list of a grid's walls, and would be slow with more squares.
pub const MAX_MAZE_SQUARES: u64 = 1 << 20;

pub fn is_small_enough(board: &minmoves::Board) -> bool {
    let fits =
        |(width, height): (i64, i64)| width.saturating_mul(height) as u64 <= MAX_MAZE_SQUARES;
    board.size().is_some_and(fits)
}
