//! Reads a grid that the user pastes, drops or chooses.

use minmoves::front::{Files, GridSource, RouteRequest, spell_note};
use minmoves::{Corners, Square};
use minmoves_web::json::{obstacles, size_text, texts};
use minmoves_web::{is_small_enough, link};
use serde_json::json;
use wasm_bindgen::prelude::*;

/// The letters that usually mark a start, and a target.
const START_MARKS: &str = "SsA";
const TARGET_MARKS: &str = "EeGTB";

/// A grid in any form, with the ends that it marks. The `query` has the options that say how to read it.
#[wasm_bindgen(js_name = readGrid)]
pub fn read_grid(bytes: &[u8], query: &str) -> Result<String, JsError> {
    let walls = link::members(query).text("blocked").unwrap_or_default();
    let marks_among = |usual: &str| usual.replace(|mark| walls.contains(mark), "");
    let marks = [START_MARKS, TARGET_MARKS].map(marks_among);
    let mut request = read(bytes, query, &marks.concat())?;
    // Only a Moving AI map has this rule, and there those letters are terrain.
    if request.board.corners() == Corners::Avoid {
        request = read(bytes, query, "")?;
    }
    let [from, to] = marks.map(|marks| -> Vec<Square> {
        let marked = |mark: char| request.ends("grid", &mark.to_string()).ok();
        marks.chars().find_map(marked).unwrap_or_default()
    });
    let spell = |note| spell_note(note, link::spelling);
    let described = json!({
        "size": size_text(&request.board),
        "obstacles": obstacles(&request.board),
        "avoidsCorners": request.board.corners() == Corners::Avoid,
        "from": texts(from),
        "to": texts(to),
        "notes": texts(request.notes.iter().map(spell)),
    });
    Ok(described.to_string())
}

fn read(bytes: &[u8], query: &str, marks: &str) -> Result<RouteRequest, JsError> {
    let mut options = link::route_options(&mut link::members(query));
    options.marks = Some(marks.into());
    let mut reader = link::reader();
    let files = Files {
        grid: Some(GridSource::unread(bytes)),
        walls: None,
    };
    let request = RouteRequest::read(&options, &mut reader, files);
    if let Some(fault) = reader.faults().first() {
        return Err(JsError::new(&link::fault_in_words(fault)));
    }
    if !is_small_enough(&request.board) {
        return Err(JsError::new(
            "the page takes grids of up to 1024x1024 squares; the command takes larger ones",
        ));
    }
    Ok(request)
}
