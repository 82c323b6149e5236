//! A number for each square of a box, which the page shows as colours.

use minmoves::{Map, Offset, Square};
use wasm_bindgen::prelude::*;

/// The longest side of an image that every browser can draw.
pub const MAX_SIDE: i64 = 2048;
/// The value of a square that has no colour, as in a map.
const BLANK: i32 = -1;

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Field {
    /// The top left square.
    pub origin: String,
    pub width: usize,
    /// Row by row, with [`BLANK`] for no colour.
    pub values: Vec<i32>,
    pub top: u32,
}

impl Field {
    pub fn of_map(map: &Map) -> Field {
        let mut values = Vec::with_capacity(map.size().0 * map.size().1);
        let Ok(()) = map.try_for_each_row(|row| {
            values.extend_from_slice(row);
            Ok::<(), std::convert::Infallible>(())
        });
        Field {
            origin: map.origin().to_string(),
            width: map.size().0,
            values,
            top: map.farthest(),
        }
    }

    /// Each square's place in the order, for as large a box around `start` as can be drawn.
    pub fn of_order(start: Square, squares: &[Square]) -> Field {
        let (mut low, mut high) = (start, start);
        let mut kept = vec![start];
        for &square in squares {
            let new_low = Square::new(low.x.min(square.x), low.y.min(square.y));
            let new_high = Square::new(high.x.max(square.x), high.y.max(square.y));
            let Offset { dx, dy } = new_high - new_low;
            if dx.max(dy) < MAX_SIDE && square != start {
                (low, high) = (new_low, new_high);
                kept.push(square);
            }
        }
        let width = (high.x - low.x + 1) as usize;
        let height = (high.y - low.y + 1) as usize;
        let mut values = vec![BLANK; width * height];
        for (&square, place) in kept.iter().zip(0..) {
            let Offset { dx, dy } = square - low;
            values[dy as usize * width + dx as usize] = place;
        }
        Field {
            origin: low.to_string(),
            width,
            values,
            top: kept.len() as u32 - 1,
        }
    }
}
