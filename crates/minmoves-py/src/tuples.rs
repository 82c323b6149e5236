//! The squares of routes as Python's tuples.
//!
//! Making a tuple takes longer than tracing a move, and routes on one board pass many of the same
//! squares. A tuple cannot change, so they share it.

use std::collections::hash_map::Entry;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use pyo3::types::PyTuple;
use rustc_hash::FxHashMap;

use crate::squares::Pair;

/// So many take about 10 MiB. Past that, all are dropped.
const MAX_KEPT: usize = 1 << 16;

#[derive(Default)]
pub struct Tuples(Mutex<FxHashMap<Pair, Py<PyTuple>>>);

impl Tuples {
    pub fn of(&self, py: Python, pairs: impl Iterator<Item = Pair>) -> PyResult<Vec<Py<PyTuple>>> {
        // Making a tuple may let another thread run, so the lock is not held meanwhile.
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut kept = std::mem::take(&mut *lock());
        let mut tuples = Vec::new();
        for pair in pairs {
            let tuple = match kept.entry(pair) {
                Entry::Occupied(entry) => entry.into_mut(),
                Entry::Vacant(entry) => entry.insert(pair.into_pyobject(py)?.unbind()),
            };
            tuples.push(tuple.clone_ref(py));
        }
        if kept.len() <= MAX_KEPT {
            *lock() = kept;
        }
        Ok(tuples)
    }
}
