//! The members of a link, under the command line's names.

use std::fmt::Display;
use std::ops::ControlFlow;

use minmoves::{Limits, parse_integer};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

/// A tab cannot count on more.
const MAX_MEMORY: u64 = 1 << 30;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportProgress)]
    fn report_progress(visited: f64, at_least: String);
}

pub struct Link {
    members: Vec<(String, String)>,
    /// What could not be read. A default takes its place, so that there is still a board to show.
    pub faults: Vec<Value>,
}

impl Link {
    pub fn new(query: &str) -> Link {
        Link { members: form_urlencoded::parse(query.as_bytes()).into_owned().collect(), faults: Vec::new() }
    }

    pub fn all(&self, name: &str) -> Vec<String> {
        self.members.iter().filter(|member| member.0 == name).map(|member| member.1.clone()).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !self.all(name).is_empty()
    }

    pub fn check<T>(&mut self, name: &str, result: Result<T, impl Display>) -> Option<T> {
        result.map_err(|error| self.faults.push(json!({"name": name, "message": error.to_string()}))).ok()
    }

    /// `None` for a member that is missing, empty or bad.
    pub fn read<T, E: Display>(&mut self, name: &str, parse: impl FnOnce(&str) -> Result<T, E>) -> Option<T> {
        let text = self.all(name).into_iter().next().filter(|text| !text.trim().is_empty())?;
        self.check(name, parse(text.trim()))
    }

    pub fn natural<T: TryFrom<i64>>(&mut self, name: &str) -> Option<T> {
        let number = self.read(name, parse_integer)?;
        self.check(name, number.try_into().map_err(|_| format!("{number} is out of range")))
    }

    /// There is no `timeout`: WebAssembly has no clock, and the page has a button.
    pub fn limits(&mut self) -> Limits {
        let memory = self.read("max-memory", str::parse::<bytesize::ByteSize>);
        let limits =
            Limits::default().max_memory(memory.map_or(MAX_MEMORY, |size| size.as_u64().min(MAX_MEMORY)));
        let limits = self.natural("max-moves").into_iter().fold(limits, Limits::max_moves);
        self.natural("max-nodes").into_iter().fold(limits, Limits::max_nodes).watch(|progress| {
            report_progress(progress.visited as f64, progress.at_least.to_string());
            ControlFlow::Continue(())
        })
    }
}
