//! A solver's options, grid and file of walls, read as one request.

use std::io::{BufReader, Read};

use minmoves::Board;
use minmoves::front::text::refuse_foreign;
use minmoves::front::{Files, GridSource, RouteRequest};
use minmoves_cli::decoded;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyBytes;

use crate::errors::{blame, value_error};
use crate::options::{self, Given, route_options};

/// A grid as Python keeps it. The bytes stay Python's, and can be read without the GIL.
pub enum Grid {
    /// The arguments of [`Board::from_bits`].
    Bits(i64, i64, PyBackedBytes),
    /// The bytes of a file.
    File(PyBackedBytes),
}

impl Grid {
    /// A derived conversion would make an exception for each variant that it tries in vain.
    pub fn new(grid: &Bound<PyAny>) -> PyResult<Grid> {
        if let Ok(bytes) = grid.cast::<PyBytes>() {
            return Ok(Grid::File(bytes.clone().into()));
        }
        let (width, height, bits) = grid.extract()?;
        Ok(Grid::Bits(width, height, bits))
    }

    fn source(&self) -> PyResult<GridSource<'_>> {
        match self {
            Grid::File(bytes) => {
                let reader = BufReader::new(decoded(&bytes[..]));
                Ok(GridSource::unread(reader))
            }
            Grid::Bits(width, height, bits) => {
                let board = Board::from_bits(*width, *height, bits).map_err(blame("walls"))?;
                Ok(GridSource::Ready(board))
            }
        }
    }
}

pub fn read_request(
    given: Given,
    grid: Option<&Grid>,
    walls_file: Option<&[u8]>,
) -> PyResult<RouteRequest> {
    let mut walls = Vec::new();
    if let Some(file) = walls_file {
        decoded(file).read_to_end(&mut walls)?;
        refuse_foreign(&walls).map_err(blame("walls-file"))?;
    }
    let walls = String::from_utf8_lossy(&walls);
    let files = Files {
        grid: grid.map(Grid::source).transpose()?,
        walls: walls_file.and(Some(&*walls)),
    };
    let mut reader = options::reader();
    let request = RouteRequest::read(&route_options(given)?, &mut reader, files);
    reader.finish(Some(request)).map_err(value_error)
}
