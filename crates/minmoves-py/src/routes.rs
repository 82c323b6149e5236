//! Routes as plain values, and the lazy iterator over all shortest ones.

use std::sync::{Arc, Mutex, PoisonError};

use minmoves::{Leg, Offset, Route, Solver};
use pyo3::prelude::*;

use crate::errors::value_error;
use crate::limits::on_this_thread;
use crate::squares::Pair;

/// A pattern of steps, and how often it repeats.
type Pattern = (Vec<Pair>, u128);

/// A route, which stays here until Python asks for a part of it.
#[pyclass(frozen, eq, hash, get_all, module = "minmoves._core")]
#[derive(PartialEq, Hash)]
pub struct Legs {
    start: Pair,
    patterns: Vec<Pattern>,
    moves: u128,
}

#[pymethods]
impl Legs {
    #[new]
    fn new(start: Pair, patterns: Vec<Pattern>) -> Legs {
        let moves = |(steps, times): &Pattern| steps.len() as u128 * times;
        Legs {
            start,
            moves: patterns.iter().map(moves).sum(),
            patterns,
        }
    }
}

impl Legs {
    pub fn of(route: &Route) -> Legs {
        let pattern = |leg: &Leg| {
            let steps = leg.steps().iter().map(|step| (step.dx, step.dy));
            (steps.collect(), leg.times())
        };
        let start = route.start();
        Legs::new(
            (start.x, start.y),
            route.legs().iter().map(pattern).collect(),
        )
    }

    pub fn route(&self) -> PyResult<Route> {
        let legs = self.patterns.iter().map(|(steps, times)| {
            let steps = steps.iter().copied().map(Offset::from);
            (steps.collect(), *times)
        });
        Route::from_legs(self.start, legs).map_err(value_error)
    }
}

/// `None` if the target is unreachable.
type MaybeRoutes<'a> = Option<minmoves::Routes<'a>>;

// The routes borrow their solver, and a Python object cannot borrow. So it holds both.
self_cell::self_cell!(
    struct RoutesCell {
        owner: Arc<Solver>,
        #[not_covariant]
        dependent: MaybeRoutes,
    }
);

#[pyclass(frozen, module = "minmoves._core")]
pub struct Routes(Mutex<RoutesCell>);

impl Routes {
    /// Keeps the solver alive for the routes that `find` gets from it.
    pub fn new(
        solver: Arc<Solver>,
        find: impl for<'a> FnOnce(&'a Solver) -> PyResult<MaybeRoutes<'a>>,
    ) -> PyResult<Routes> {
        let cell = RoutesCell::try_new(solver, |solver| find(solver))?;
        Ok(Routes(Mutex::new(cell)))
    }
}

#[pymethods]
impl Routes {
    fn __iter__(this: PyRef<Self>) -> PyRef<Self> {
        this
    }

    fn __next__(&self, py: Python) -> PyResult<Option<Legs>> {
        on_this_thread(py, || {
            let mut cell = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            let route = cell.with_dependent_mut(|_, routes| routes.as_mut()?.next())?;
            Some(Legs::of(&route))
        })
    }
}
