//! A link's members as the library's options, and their faults as JSON.

use std::ops::ControlFlow;

use minmoves::front::{
    ComposeOptions, Fault, GoalOptions, LimitOptions, Pairs, PuzzleOptions, Reader, RouteOptions,
};
use minmoves::{Goal, Limits, Piece, Place};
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

/// A member that is never taken is no fault, since the page keeps its own state in the link too.
pub fn members(query: &str) -> Pairs {
    let members = form_urlencoded::parse(query.as_bytes());
    Pairs::new(members.into_owned().collect())
}

pub fn reader() -> Reader {
    let limits = limits_without_progress().watch(|progress| {
        report_progress(progress.visited as f64, progress.at_least.to_string());
        ControlFlow::Continue(())
    });
    Reader::new(limits)
        .with_blanks_missing()
        .with_most_memory(MAX_MEMORY)
}

/// For work outside the worker, where nothing hears of progress.
pub fn limits_without_progress() -> Limits {
    Limits::default().max_memory(MAX_MEMORY)
}

pub fn route_options(members: &mut Pairs) -> RouteOptions {
    RouteOptions {
        piece: piece(members),
        steps: members.text("steps"),
        board: members.text("board"),
        walls: members.all("walls"),
        open: members.text("open"),
        blocked: members.text("blocked"),
        skip_lines: members.text("skip-lines"),
        cell: members.text("cell"),
        corners: members.text("corners"),
        breaks: members.text("breaks"),
        special: members.text("special"),
        special_moves: members.text("special-moves"),
        // A link's maze has no characters for an end to name.
        ends: Vec::new(),
        marks: None,
        row_col: members.flag("row-col"),
        one_based: members.flag("one-based"),
        method: members.text("method"),
        limits: limit_options(members),
    }
}

pub fn puzzle_options(members: &mut Pairs) -> PuzzleOptions {
    // The page keeps all definitions in one field.
    let fields = members.all("define");
    PuzzleOptions {
        fen: members.text("fen"),
        define: fields.iter().flat_map(|text| definitions(text)).collect(),
        goal: goal_options(members),
        by: members.text("by"),
        rules: members.text("rules"),
        promote: members.text("promote"),
        no_capture: members.flag("no-capture"),
        both_sides: members.flag("both-sides"),
        alternate: members.flag("alternate"),
        circe: members.flag("circe"),
        method: members.text("method"),
        limits: limit_options(members),
    }
}

pub fn compose_options(members: &mut Pairs) -> ComposeOptions {
    ComposeOptions {
        piece: piece(members),
        moves: members.text("moves"),
        puzzles: members.text("puzzles"),
        star_count: members.text("star-count"),
        seed: members.text("seed"),
        limits: limit_options(members),
    }
}

fn goal_options(members: &mut Pairs) -> GoalOptions {
    GoalOptions {
        capture: members.joined("capture"),
        reach: members.joined("reach"),
        stars: members.joined("stars"),
        visit: members.joined("visit"),
        arrange: members.joined("arrange"),
        diagram: members.joined("diagram"),
        castle: members.flag("castle"),
        check: members.flag("check"),
        mate: members.flag("mate"),
        stalemate: members.flag("stalemate"),
        helpmate: members.flag("helpmate"),
        helpstalemate: members.flag("helpstalemate"),
        selfmate: members.flag("selfmate"),
    }
}

fn limit_options(members: &mut Pairs) -> LimitOptions {
    LimitOptions {
        max_memory: members.text("max-memory"),
        // WebAssembly has no clock, and the page has a button.
        timeout: None,
        max_moves: members.text("max-moves"),
        max_nodes: members.text("max-nodes"),
    }
}

fn piece(members: &mut Pairs) -> Option<String> {
    members.text("piece").as_deref().map(rejoined)
}

/// In a link `+` stands for a space, so `knight+king` comes as `knight king`.
fn rejoined(piece: &str) -> String {
    let joined = piece.split_whitespace().collect::<Vec<_>>().join("+");
    let is_piece = |text: &str| text.parse::<Piece>().is_ok();
    if !is_piece(piece) && is_piece(&joined) {
        joined
    } else {
        piece.into()
    }
}

/// Each `LETTER=PIECE` in a text: `C=camel X=knight king` has two.
fn definitions(text: &str) -> Vec<String> {
    let words: Vec<&str> = text.split_whitespace().collect();
    let mut definitions = Vec::new();
    for run in words.chunk_by(|_, next| !next.contains('=')) {
        let definition = run.join(" ");
        definitions.push(match definition.split_once('=') {
            Some((letter, piece)) => format!("{letter}={}", rejoined(piece)),
            None => definition,
        });
    }
    definitions
}

pub fn faults(reader: &Reader) -> Value {
    let describe = |fault: &Fault| {
        // The field beside the list of goals holds the goal's argument.
        let name = fault.option.unwrap_or("goal");
        let label = if Goal::NAMES.contains(&name) {
            "Target"
        } else {
            label(name)
        };
        json!({"name": name, "label": label, "message": fault.message(spelling)})
    };
    reader.faults().iter().map(describe).collect()
}

pub fn fault_in_words(fault: &Fault) -> String {
    let place = match fault.place() {
        Some(Place::Text { line, column }) => format!("line {line}, column {column}: "),
        _ => String::new(),
    };
    match fault.option {
        Some(name) if name != "grid" => {
            format!("{}: {}", spelling(name, None), fault.message(spelling))
        }
        _ => place + &fault.message(spelling),
    }
}

/// What the page calls an option, where it has a control for it.
fn label(name: &str) -> &str {
    match name {
        "from" => "From",
        "to" => "To",
        "board" => "Board",
        "piece" => "Piece",
        "walls" => "Walls",
        "maze" => "Grid",
        "blocked" => "Walls are",
        "open" => "Open squares are",
        "skip-lines" => "Lines above it",
        "cell" => "Pixels a square",
        "fences" | "lines" => "Fences",
        "breaks" => "Walls to break",
        "special" => "Special piece",
        "special-moves" => "Its moves",
        "fen" => "FEN",
        "goal" => "Goal",
        "rules" => "Rules",
        "define" => "Other pieces",
        "promote" => "Pawns become",
        "by" => "Reach with",
        "both-sides" => "Both sides move",
        "moves" => "Moves",
        "puzzles" => "Puzzles",
        "star-count" => "Stars",
        "seed" => "Set number",
        _ => name,
    }
}

/// How a message names an option.
pub fn spelling(name: &str, value: Option<&str>) -> String {
    match (label(name), value) {
        (label, Some(value)) if label != name => format!("{value} under “{label}”"),
        (label, None) if label != name => format!("“{label}”"),
        (_, Some(value)) => format!("{name}={value}"),
        (_, None) => name.into(),
    }
}
