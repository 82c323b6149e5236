//! Many walls in a short link: the member `maze` is a PNG of the board, in base64url.

use std::io::Cursor;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use minmoves::Board;
use minmoves::front::{Files, GridSource, Reader};
use minmoves_web::MAX_MAZE_SQUARES;
use wasm_bindgen::prelude::*;

/// A picture of [fences](crate::fences) has two for each square.
const MAX_PIXELS: u64 = 2 * MAX_MAZE_SQUARES;

/// The link's maze, for reading its board.
pub fn files(maze: &Option<String>, reader: &mut Reader) -> Files<'static> {
    Files {
        grid: read(reader, "maze", maze).map(GridSource::Ready),
        walls: None,
    }
}

/// The board that the member `name` is a picture of.
pub fn read(reader: &mut Reader, name: &'static str, member: &Option<String>) -> Option<Board> {
    let file = URL_SAFE_NO_PAD.decode(reader.text(member)?).ok();
    let board = file.and_then(|file| board_of(&file));
    if board.is_none() {
        reader.refuse(name, "it cannot be read; was the link cut short?");
    }
    board
}

/// Reads a PNG as [`maze_of`] writes it.
fn board_of(file: &[u8]) -> Option<Board> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info().ok()?;
    let (width, height) = reader.info().size();
    let has_a_bit_a_square =
        reader.output_color_type() == (png::ColorType::Grayscale, png::BitDepth::One);
    if !has_a_bit_a_square || u64::from(width) * u64::from(height) > MAX_PIXELS {
        return None;
    }
    let mut pixels = vec![0; reader.output_buffer_size()?];
    reader.next_frame(&mut pixels).ok()?;
    // A board wants walls as ones, from the lowest bit of each byte.
    let walls: Vec<u8> = pixels.iter().map(|byte| !byte.reverse_bits()).collect();
    Board::from_bits(width.into(), height.into(), &walls).ok()
}

/// The member `maze` for walls that are given as x, y, x, y and so on.
/// `None` if the board is too large.
#[wasm_bindgen(js_name = mazeOf)]
pub fn maze_of(width: f64, height: f64, walls: &[u32]) -> Result<Option<String>, JsError> {
    if width * height > MAX_PIXELS as f64 {
        return Ok(None);
    }
    // A bit a square, from the highest of each byte. A wall is black.
    let row_bytes = (width as usize).div_ceil(8);
    let mut pixels = vec![u8::MAX; row_bytes * height as usize];
    for &[x, y] in walls.as_chunks().0 {
        let byte = y as usize * row_bytes + x as usize / 8;
        let bit = 0x80 >> (x % 8);
        pixels[byte] &= !bit;
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_depth(png::BitDepth::One);
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(Some(URL_SAFE_NO_PAD.encode(file)))
}
