//! Composes a set of puzzles.

use minmoves::front::{self, ComposeRequest, Reader};
use minmoves::{Outcome, Picture, Puzzle};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::puzzles::PuzzleScene;
use minmoves_web::link;

const MAX_PUZZLES: usize = 100;

#[wasm_bindgen]
extern "C" {
    /// The worker defines it.
    #[wasm_bindgen(js_name = reportComposed)]
    fn report_composed(card: String);
}

fn request_of(query: &str, reader: &mut Reader) -> Option<ComposeRequest> {
    let options = link::compose_options(&mut link::members(query));
    let request = ComposeRequest::read(&options, reader)?;
    if !(1..=MAX_PUZZLES).contains(&request.puzzles) {
        reader.refuse("puzzles", format!("ask for 1 to {MAX_PUZZLES}"));
        return None;
    }
    Some(request)
}

/// The link's faults, and how many puzzles it wants.
#[wasm_bindgen(js_name = describeSet)]
pub fn describe_set(query: &str) -> String {
    let mut reader = link::reader();
    let wanted = request_of(query, &mut reader).map_or(0, |request| request.puzzles);
    json!({"faults": link::faults(&reader), "wanted": wanted}).to_string()
}

/// Tells the page of each puzzle as it is found, until there are enough or a limit is met.
#[wasm_bindgen]
pub fn generate(query: &str) -> Result<(), JsError> {
    let request = request_of(query, &mut link::reader()).ok_or_else(faulty)?;
    for puzzle in front::composed(&request.generator, request.puzzles)?.map_while(Result::ok) {
        report_composed(card(&puzzle)?.to_string());
    }
    Ok(())
}

fn card(puzzle: &Puzzle) -> Result<Value, JsError> {
    let Outcome::Solved(line) = puzzle.solve() else {
        return Err(JsError::new("a limit was reached; raise it in the link"));
    };
    Ok(json!({
        "fen": puzzle.position().to_string(),
        "title": puzzle.title(&line),
        "line": line.to_string(),
        "svg": Picture::of_position(puzzle.position(), &[], "").to_svg(),
    }))
}

/// The sheet of the set that `query` asks for, from the query and the line of each of its puzzles.
/// It starts no search.
#[wasm_bindgen]
pub fn sheet(query: &str, puzzles: Vec<String>, lines: Vec<String>) -> Result<String, JsError> {
    let request = request_of(query, &mut link::reader()).ok_or_else(faulty)?;
    let scenes = Vec::from_iter(puzzles.iter().map(|query| PuzzleScene::new(query)));
    let mut solved = Vec::new();
    for (scene, line) in scenes.iter().zip(&lines) {
        let puzzle = scene.puzzle()?;
        let (line, _) = puzzle.play(line)?;
        solved.push((puzzle, line));
    }
    let with_lines = solved.iter().map(|(puzzle, line)| (*puzzle, line));
    Ok(minmoves::sheet_html(&request.title(), with_lines))
}

fn faulty() -> JsError {
    JsError::new("the link has a fault")
}
