//! The module that every view needs: routes, puzzles and composing.

mod compose;
mod fences;
mod field;
mod maze;
mod puzzles;
mod routes;

use minmoves::{Picture, Piece};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = pieceNames)]
pub fn piece_names() -> Vec<String> {
    Piece::names().map(|(name, _)| name.into()).collect()
}

#[wasm_bindgen(js_name = figureSvg)]
pub fn figure_svg(letter: char, is_defined: bool) -> String {
    Picture::figure_svg(letter, is_defined)
}

/// The page calls the exported functions, so nothing happens at the start.
fn main() {}
