//! One piece on one board. Squares come in as the user wrote them, and go out as `x, y` from 0.

use std::sync::Arc;

use minmoves::front::RouteRequest;
use minmoves::{BigUint, Count, Error, Outcome, Picture, Square, Verdict};
use numpy::{PyReadonlyArray2, PyReadwriteArray1};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::errors::{answer, blame, value_error, why_unreachable};
use crate::grid::{Grid, read_request};
use crate::limits::{on_all_cores, on_this_thread};
use crate::map::Map;
use crate::options::Given;
use crate::queries;
use crate::results::{Judgement, painted, spelled};
use crate::routes::{Legs, Routes};
use crate::squares::{Ends, Pair, read_route};
use crate::tuples::Tuples;

#[pyclass(frozen, module = "minmoves._core")]
pub struct Solver {
    solver: Arc<minmoves::Solver>,
    request: RouteRequest,
    tuples: Tuples,
}

/// Becomes a dictionary, with the fields of Python's `Survey`.
#[derive(IntoPyObject)]
struct Survey {
    squares: u64,
    components: u64,
    diameter: u64,
    farthest: (Pair, Pair),
    mean: Option<f64>,
    histogram: Vec<u64>,
    unreachable: u64,
}

#[pymethods]
impl Solver {
    #[new]
    fn new(
        py: Python,
        given: Given,
        grid: Option<&Bound<PyAny>>,
        walls_file: Option<&[u8]>,
    ) -> PyResult<Solver> {
        let grid = grid.map(Grid::new).transpose()?;
        py.detach(|| {
            let request = read_request(given, grid.as_ref(), walls_file)?;
            let solver = Arc::new(request.solver().map_err(value_error)?);
            Ok(Solver {
                solver,
                request,
                tuples: Tuples::default(),
            })
        })
    }

    fn notes(&self) -> Vec<String> {
        spelled(&self.request.notes)
    }

    fn size(&self) -> Option<Pair> {
        self.solver.board().size()
    }

    /// Whether the text names squares as in `e4`.
    fn is_chess(&self, text: &str) -> bool {
        self.request.notation.as_typed(text) != self.request.notation
    }

    fn chess_name(&self, square: Pair) -> String {
        let notation = self.request.notation.chess(true);
        let board = self.solver.board();
        notation.display(square.into(), board).to_string()
    }

    /// The square as the user counts, with `row_col` and `one_based`.
    fn numbers(&self, square: Pair) -> Pair {
        self.request.notation.to_numbers(square.into())
    }

    /// The [`numbers`](Self::numbers) of each square of a route.
    fn all_numbers(&self, py: Python, legs: &Legs) -> PyResult<Vec<Py<PyTuple>>> {
        let numbers = |square| self.request.notation.to_numbers(square);
        self.tuples.of(py, legs.route()?.squares().map(numbers))
    }

    fn distance(&self, py: Python, start: Ends, target: Ends) -> PyResult<Option<u128>> {
        answer(self.ask(py, start, target, minmoves::Solver::nearest_distance)?)
    }

    fn why_unreachable(&self, py: Python, start: Ends, target: Ends) -> PyResult<Option<String>> {
        why_unreachable(self.ask(py, start, target, minmoves::Solver::nearest_distance)?)
    }

    fn path(&self, py: Python, start: Ends, target: Ends) -> PyResult<Option<Legs>> {
        let outcome = self.ask(py, start, target, minmoves::Solver::nearest_path)?;
        Ok(answer(outcome)?.as_ref().map(Legs::of))
    }

    fn paths(&self, py: Python, start: Ends, target: Ends) -> PyResult<Routes> {
        Routes::new(Arc::clone(&self.solver), |kept| {
            let outcome = self.ask(py, start, target, |_, from, to| {
                kept.nearest_paths(from, to)
            })?;
            answer(outcome)
        })
    }

    /// `None` for endlessly many.
    fn count(&self, py: Python, start: Ends, target: Ends) -> PyResult<Option<BigUint>> {
        let outcome = self.ask(py, start, target, minmoves::Solver::nearest_count)?;
        let Some(tally) = answer(outcome)? else {
            return Ok(Some(BigUint::ZERO));
        };
        match tally.routes {
            Count::Finite(routes) => Ok(Some(routes)),
            Count::Infinite => Ok(None),
        }
    }

    /// Fills `answers`. NumPy makes that array, since it asks the system for huge pages.
    fn distances(
        &self,
        py: Python,
        queries: PyReadonlyArray2<i64>,
        row_col: bool,
        mut answers: PyReadwriteArray1<i64>,
    ) -> PyResult<()> {
        let (queries, _) = queries.as_slice()?.as_chunks();
        let answers = answers.as_slice_mut()?;
        queries::distances(py, &self.solver, &self.request, queries, row_col, answers)
    }

    fn own_distances(
        &self,
        py: Python,
        options: Vec<(String, Vec<String>)>,
        ends: Vec<[String; 2]>,
        row_col: bool,
        mut answers: PyReadwriteArray1<i64>,
    ) -> PyResult<()> {
        let answers = answers.as_slice_mut()?;
        queries::own_distances(py, &self.request, &options, &ends, row_col, answers)
    }

    fn choose_columns(
        &self,
        names: Vec<String>,
        columns: Option<&str>,
    ) -> PyResult<queries::Columns> {
        queries::choose_columns(&self.request, &names, columns)
    }

    fn read_column(&self, py: Python, label: &str, cells: Vec<String>) -> PyResult<Vec<Pair>> {
        py.detach(|| queries::read_column(&self.request, label, &cells))
    }

    fn distance_map(&self, py: Python, start: Ends, within: Option<u64>) -> PyResult<Map> {
        let from = start.read(&self.request, "from")?;
        let outcome = on_this_thread(py, || self.solver.nearest_map(&from, within))?;
        let map = answer(outcome.map_err(value_error)?)?;
        Ok(Map(map.expect("the start is always reached")))
    }

    fn histogram(&self, py: Python, start: Ends, within: Option<u64>) -> PyResult<Vec<u64>> {
        let from = start.read(&self.request, "from")?;
        let outcome = on_this_thread(py, || self.solver.nearest_histogram(&from, within))?;
        let histogram = answer(outcome.map_err(value_error)?)?;
        Ok(histogram.unwrap_or_default())
    }

    fn survey(&self, py: Python) -> PyResult<Survey> {
        let outcome = on_all_cores(py, || self.solver.survey())?.map_err(value_error)?;
        let survey = answer(outcome)?.expect("each square reaches itself");
        let [from, to] = survey.farthest;
        let notation = self.request.notation;
        Ok(Survey {
            squares: survey.squares,
            components: survey.components,
            diameter: survey.diameter,
            farthest: (notation.to_numbers(from), notation.to_numbers(to)),
            mean: survey.mean(),
            unreachable: survey.unreachable,
            histogram: survey.histogram,
        })
    }

    fn verify(&self, py: Python, squares: &str) -> PyResult<Judgement<Legs>> {
        let squares = read_route(&self.request, squares)?;
        let outcome = on_this_thread(py, || self.solver.verify(&squares))?;
        let verdict = answer(outcome.map_err(blame("squares"))?)?;
        Ok(match verdict {
            Some(Verdict::Illegal(index, flaw)) => {
                let number = index + 1;
                Judgement::illegal(number, format!("move {number} {flaw}"))
            }
            Some(Verdict::Longer(shorter)) => {
                Judgement::longer(shorter.moves(), Legs::of(&shorter))
            }
            _ => Judgement::shortest(squares.len() - 1),
        })
    }

    /// The moves that spend something: their two ends, and whether each is a break and special.
    fn expenses(&self, py: Python, legs: &Legs) -> PyResult<Vec<(Pair, Pair, bool, bool)>> {
        py.detach(|| {
            let pair = |square: Square| (square.x, square.y);
            let expenses = self.solver.expenses(&legs.route()?).into_iter();
            let plain = expenses.map(|it| (pair(it.from), pair(it.to), it.is_break, it.is_special));
            Ok(plain.collect())
        })
    }

    fn draw(&self, py: Python, legs: &Legs, is_chess: bool, is_png: bool) -> PyResult<Vec<u8>> {
        py.detach(|| {
            let route = legs.route()?;
            let board = self.solver.board();
            let notation = self.request.notation.chess(is_chess);
            let title = Picture::route_title(&self.request.piece, board, &route, notation);
            let picture = Picture::of_found_route(&self.solver, &route, notation, &title);
            Ok(painted(&picture, is_png))
        })
    }
}

impl Solver {
    /// Reads the two ends, and puts a question about them without the GIL.
    fn ask<T: Send>(
        &self,
        py: Python,
        start: Ends,
        target: Ends,
        question: impl FnOnce(&minmoves::Solver, &[Square], &[Square]) -> Result<Outcome<T>, Error>
        + Send,
    ) -> PyResult<Outcome<T>> {
        let from = start.read(&self.request, "from")?;
        let to = target.read(&self.request, "to")?;
        on_this_thread(py, || question(&self.solver, &from, &to))?.map_err(value_error)
    }
}
