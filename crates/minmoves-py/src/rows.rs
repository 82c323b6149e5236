//! The commonest grids that come as lists, taken without NumPy and with no guess at their form.

use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};

/// Narrower rows may be squares, and so may a single row.
const MIN_WIDTH: usize = 3;

/// Becomes what [`Grid`](crate::grid::Grid) is made from.
#[derive(IntoPyObject)]
pub enum Plain {
    Text(Vec<u8>),
    Bits(usize, usize, Vec<u8>),
}

/// The grid, if these are equal rows of `.` and `#`, or of 0 and 1.
#[pyfunction]
pub fn plain_grid(walls: &Bound<PyAny>) -> Option<Plain> {
    let listed = walls.cast_exact::<PyList>().ok()?.iter();
    let rows: Vec<Vec<u8>> = listed.map(|row| characters(&row)).collect::<Option<_>>()?;
    let width = rows.get(1)?.len();
    if width < MIN_WIDTH || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let has_only = |cells: [u8; 2]| rows.iter().flatten().all(|cell| cells.contains(cell));
    if has_only(*b"01") {
        let byte = |cells: &[u8]| {
            cells
                .iter()
                .rfold(0, |bits, cell| bits << 1 | (cell - b'0'))
        };
        let bits = rows.iter().flat_map(|row| row.chunks(8)).map(byte);
        return Some(Plain::Bits(width, rows.len(), bits.collect()));
    }
    has_only(*b".#").then(|| Plain::Text(rows.join(&b'\n')))
}

/// A row as text, if it is that, or a list of characters and bits.
fn characters(row: &Bound<PyAny>) -> Option<Vec<u8>> {
    if let Ok(text) = row.cast_exact::<PyString>() {
        return Some(text.to_str().ok()?.into());
    }
    let character = |cell: Bound<PyAny>| match cell.cast_exact::<PyString>() {
        Ok(text) => u8::try_from(text.to_str().ok()?.parse::<char>().ok()?).ok(),
        Err(_) => b"01".get(cell.extract::<usize>().ok()?).copied(),
    };
    let cells = row.cast_exact::<PyList>().ok()?;
    cells.iter().map(character).collect()
}
