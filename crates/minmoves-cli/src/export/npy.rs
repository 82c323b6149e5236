//! A map as a NumPy array: int32, indexed `[row, column]`.

use std::io::{self, Write};
use std::sync::mpsc;

use minmoves::Map;

/// The format asks for a multiple of 64, so that the data is aligned.
const HEADER_BYTES: usize = 128;
/// The format's name, and its version: 1.0.
const MAGIC: &[u8] = b"\x93NUMPY\x01\x00";
/// What is left of the header after the magic and two bytes that hold this number.
const DESCRIPTION_BYTES: usize = HEADER_BYTES - MAGIC.len() - size_of::<u16>();
const CELL_BYTES: usize = size_of::<i32>();
const CELLS_PER_BUFFER: usize = super::BUFFER_BYTES / CELL_BYTES;
const BUFFERS_AHEAD: usize = 4;
/// A smaller file is written before a second thread would have started.
const MIN_SHARED_BYTES: u64 = 4 << 20;

/// The length of the file, in bytes.
pub fn length(map: &Map) -> u64 {
    let (width, height) = map.size();
    HEADER_BYTES as u64 + (width * height) as u64 * CELL_BYTES as u64
}

/// A second core, if there is one, decodes the map while the first writes it.
pub fn write(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    if length(map) < MIN_SHARED_BYTES || rayon::current_num_threads() == 1 {
        return for_each_buffer(map, |buffer| out.write_all(buffer.as_flattened()));
    }
    rayon::in_place_scope(|scope| {
        let (sender, decoded) = mpsc::sync_channel(BUFFERS_AHEAD);
        // Sending fails only after a write has, and that reports the error.
        scope.spawn(move |_| _ = for_each_buffer(map, |buffer| sender.send(buffer.to_vec())));
        let mut buffers = decoded.into_iter();
        buffers.try_for_each(|buffer| out.write_all(buffer.as_flattened()))
    })
}

/// Hands the file over in whole buffers. They bypass the file's own buffer, which saves a copy, and
/// they fill whole pages, which is quicker.
fn for_each_buffer<E>(
    map: &Map,
    mut take: impl FnMut(&[[u8; CELL_BYTES]]) -> Result<(), E>,
) -> Result<(), E> {
    let mut pending = header(map).as_chunks().0.to_vec();
    map.try_for_each_row(|row| {
        pending.extend(row.iter().map(|distance| distance.to_le_bytes()));
        let ready = pending.len() - pending.len() % CELLS_PER_BUFFER;
        if ready > 0 {
            take(&pending[..ready])?;
            pending.drain(..ready);
        }
        Ok(())
    })?;
    take(&pending)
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
