//! The pieces of JSON that several views share.

use minmoves::{Board, Outcome, Square};
use serde_json::{Value, json};

/// `answer` makes the member `answer` of a solved outcome.
pub fn outcome_json<T>(outcome: Outcome<T>, answer: impl FnOnce(T) -> Value) -> Value {
    match outcome {
        Outcome::Solved(solved) => json!({"status": "solved", "answer": answer(solved)}),
        Outcome::Unreachable(reason) => {
            json!({"status": "unreachable", "reason": reason.to_string()})
        }
        Outcome::Limit(stop) => json!({"status": "limit", "reason": stop.to_string()}),
    }
}

/// `width,height`, or `None` for the infinite board.
pub fn size_text(board: &Board) -> Option<String> {
    board.size().map(|size| Square::from(size).to_string())
}

/// An array with each item's text.
pub fn texts<T: ToString>(items: impl IntoIterator<Item = T>) -> Value {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// Each wall as its square, and each fence as the two squares beside it, with a `/` between.
pub fn obstacles(board: &Board) -> Value {
    let fences = board.fences().map(|[one, other]| format!("{one}/{other}"));
    texts(board.walls().map(|wall| wall.to_string()).chain(fences))
}
