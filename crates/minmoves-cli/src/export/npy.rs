//! A map as a NumPy array: int32, indexed `[row, column]`.

use std::io::{self, Write};

use minmoves::Map;

pub fn write(out: &mut dyn Write, map: &Map) -> io::Result<()> {
    let (width, height) = map.size();
    let header = format!("{{'descr': '<i4', 'fortran_order': False, 'shape': ({height}, {width}), }}");
    // Version 1.0, and a header of 118 bytes, which aligns the data to 64.
    out.write_all(b"\x93NUMPY\x01\x00\x76\x00")?;
    writeln!(out, "{header:117}")?;
    let mut bytes = Vec::new();
    map.try_for_each_row(|row| {
        bytes.clear();
        bytes.extend(row.iter().map(|distance| distance.to_le_bytes()));
        out.write_all(bytes.as_flattened())
    })
}
