//! Text in: squares, sizes and grids, as people type and save them.

mod grid;
mod notation;
mod number;
mod words;

pub use grid::GridFormat;
pub use notation::Notation;
pub use number::parse_integer;
