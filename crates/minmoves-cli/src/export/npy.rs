//! A map as a NumPy array: int32, indexed `[row, column]`.

use std::io::{self, Write};

use minmoves::Map;

pub fn write(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let (width, height) = map.size();
    let header = format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({height}, {width}), }}");
    // Version 1.0, and a header of 118 bytes, which aligns the data to 64.
    out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(out, "{header:117}")?;
    // Blocks as large as the file's buffer go past it, which saves a copy.
    let mut block = Vec::new();
    map.try_for_each_row(|row| {
        block.extend(row.iter().map(|distance| distance.to_le_bytes()));
        if size_of_val(&block[..]) >= super::BUFFER_BYTES {
            out.write_all(block.as_flattened())?;
            block.clear();
        }
        io::Result::Ok(())
    })?;
    out.write_all(block.as_flattened())
}
