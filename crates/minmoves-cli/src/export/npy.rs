//! A map as a NumPy array: int32, indexed `[row, column]`.

use std::io::{self, Write};

use minmoves::Map;

/// The format asks for a multiple of 64, so that the data is aligned.
const HEADER_BYTES: usize = 128;
/// The format's name, and its version: 1.0.
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
/// What is left of the header after the magic and two bytes that hold this number.
const DESCRIPTION_BYTES: usize = HEADER_BYTES - MAGIC.len() - size_of::<u16>();
const CELL_BYTES: usize = size_of::<i32>();
const CELLS_PER_BUFFER: usize = super::BUFFER_BYTES / CELL_BYTES;

/// The length of the file, in bytes.
pub fn length(map: &Map) -> u64 {
    let (width, height) = map.size();
    HEADER_BYTES as u64 + (width * height) as u64 * CELL_BYTES as u64
}

/// Writes whole buffers at a time. They bypass the file's own buffer, which saves a copy, and they
/// fill whole pages, which is quicker.
pub fn write(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let header = header(map);
    let (header_cells, _) = header.as_chunks::<CELL_BYTES>();
    let mut pending = header_cells.to_vec();
    map.try_for_each_row(|row| -> io::Result<()> {
        pending.extend(row.iter().map(|distance| distance.to_le_bytes()));
        let ready = pending.len() - pending.len() % CELLS_PER_BUFFER;
        out.write_all(pending[..ready].as_flattened())?;
        pending.drain(..ready);
        Ok(())
    })?;
    out.write_all(pending.as_flattened())
}

fn header(map: &Map) -> Vec<u8> {
    let (width, height) = map.size();
    let description =
        format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({height}, {width}), }}");
    let mut header = MAGIC.to_vec();
    header.extend((DESCRIPTION_BYTES as u16).to_le_bytes());
    header.extend(description.bytes());
    // The description is padded with spaces, and ends in a line break.
    header.resize(HEADER_BYTES - 1, b' ');
    header.push(b'\n');
    header
}
