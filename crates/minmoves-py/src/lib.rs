//! `minmoves._core`: the library in plain values. `python/minmoves` is what users see.
//!
//! The classes `Solver` and `Puzzle` are the two ways in. Whatever may take long runs without the
//! GIL, as `limits` describes.

mod errors;
mod grid;
mod limits;
mod lines;
mod map;
mod options;
mod puzzle;
mod queries;
mod results;
mod routes;
mod rows;
mod solver;
mod squares;
mod tuples;

use pyo3::prelude::*;

#[pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::lines::Lines;
    #[pymodule_export]
    use crate::map::Map;
    #[pymodule_export]
    use crate::puzzle::{Puzzle, generate, sheet_html};
    #[pymodule_export]
    use crate::routes::{Legs, Routes};
    #[pymodule_export]
    use crate::rows::plain_grid;
    #[pymodule_export]
    use crate::solver::Solver;
    #[pymodule_export]
    use crate::squares::are_pairs;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pyfunction]
    fn run_command(py: Python, arguments: Vec<OsString>) -> u8 {
        py.detach(|| minmoves_cli::run(arguments))
    }

    #[pyfunction]
    fn pieces() -> Vec<(&'static str, &'static str)> {
        minmoves::Piece::names().collect()
    }
}
