//! The library's errors and outcomes, as exceptions and `None`.

use minmoves::{Error, Outcome, Stop};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::import_exception!(minmoves._errors, LimitReached);

pub trait OrRaise<T> {
    /// Raises `ValueError` with the library's message, after the name of the argument if there is one.
    fn or_raise(self, argument: &str) -> PyResult<T>;
}

impl<T> OrRaise<T> for Result<T, Error> {
    fn or_raise(self, argument: &str) -> PyResult<T> {
        self.map_err(|error| match argument {
            "" => PyValueError::new_err(error.to_string()),
            _ => PyValueError::new_err(format!("{argument}: {error}")),
        })
    }
}

/// `None` for what is proven impossible.
pub fn answer<T>(outcome: Outcome<T>) -> PyResult<Option<T>> {
    match outcome {
        Outcome::Limit(stop) => Err(limit_reached(stop.to_string(), stop)),
        _ => Ok(outcome.solved()),
    }
}

pub fn limit_reached(message: String, stop: Stop) -> PyErr {
    let limit = stop.cause().limit_name();
    let fix =
        limit.map_or("Use a smaller board, or give the piece a range".into(), |name| format!("Raise {name}"));
    LimitReached::new_err((format!("{message}. {fix}"), stop.at_least(), limit))
}
