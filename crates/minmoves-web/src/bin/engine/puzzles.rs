//! A puzzle, to be solved or played.

use minmoves::front::{self, PuzzleRequest};
use minmoves::{Goal, Line, LineVerdict, Move, Notation, Position, Puzzle, Square};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::routes::names;
use minmoves_web::json::{outcome_json, size_text, texts};
use minmoves_web::link;

#[wasm_bindgen]
pub struct PuzzleScene {
    position: Position,
    goal: Option<Goal>,
    puzzle: Option<Puzzle>,
    faults: Value,
    warnings: Value,
}

#[wasm_bindgen]
impl PuzzleScene {
    /// Reads the link, and starts no search.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str) -> PuzzleScene {
        let options = link::puzzle_options(&mut link::members(query));
        let mut reader = link::reader();
        let PuzzleRequest {
            position,
            goal,
            puzzle,
            notes,
            ..
        } = PuzzleRequest::read(&options, &mut reader);
        let spell = |note| front::spell_note(note, link::spelling);
        let warnings = texts(notes.iter().map(spell));
        PuzzleScene {
            position,
            goal,
            puzzle,
            warnings,
            faults: link::faults(&reader),
        }
    }

    pub fn describe(&self) -> String {
        let (targets, wanted) = match &self.goal {
            Some(Goal::Capture(square) | Goal::Reach(square) | Goal::ReachBy(square, _)) => {
                (texts([square]), None)
            }
            Some(Goal::Visit(squares)) => (texts(squares), None),
            Some(Goal::Arrange(wanted) | Goal::Diagram(wanted)) => {
                (json!([]), Some(position_json(wanted)))
            }
            _ => (json!([]), None),
        };
        json!({
            "faults": self.faults,
            "position": position_json(&self.position),
            "whiteMoves": self.position.white_moves(),
            "targets": targets,
            "wanted": wanted,
            "task": self.puzzle.as_ref().map(Puzzle::to_string),
            "rules": self.puzzle.as_ref().map(front::rules_in_words),
            "warnings": self.warnings,
            "fen": self.position.to_string(),
        })
        .to_string()
    }

    /// As for a route.
    pub fn names(&self, square: &str) -> Result<Vec<String>, JsError> {
        names(
            square,
            Notation::default().chess(true),
            self.position.board(),
        )
    }

    pub fn solve(&self) -> Result<String, JsError> {
        Ok(outcome_json(self.puzzle()?.solve(), |line| line_json(&line)).to_string())
    }

    /// `None` past a limit.
    pub fn count(&self) -> Result<Option<String>, JsError> {
        let solutions = self.puzzle()?.solutions().solved();
        Ok(solutions.map(|solutions| solutions.count().to_string()))
    }

    /// The line so far and the moves that the pieces could make next, or why a move is refused.
    /// It starts no search.
    pub fn play(&self, line: &str) -> Result<String, JsError> {
        let trial = front::trial(self.puzzle()?, line)?;
        if let Some(refused) = trial.refused {
            let (_, squares) = refused.refusal.parts();
            let reason = format!("That move {}", refused.reason);
            return Ok(json!({"reason": reason, "squares": texts(squares)}).to_string());
        }
        let (line, allowed) = self.puzzle()?.play(line)?;
        let played = json!({
            "line": line_json(&line),
            "possible": trial.possible.iter().map(move_json).collect::<Value>(),
            "isStuck": allowed.is_empty(),
        });
        Ok(played.to_string())
    }

    pub fn verify(&self, line: &str) -> Result<String, JsError> {
        let verdict = |verdict| match verdict {
            LineVerdict::Shortest(_) => "shortest".into(),
            LineVerdict::Longer(..) => "longer".into(),
            _ => "unfinished".into(),
        };
        Ok(outcome_json(self.puzzle()?.verify(line)?, verdict).to_string())
    }
}

impl PuzzleScene {
    pub fn puzzle(&self) -> Result<&Puzzle, JsError> {
        self.puzzle
            .as_ref()
            .ok_or_else(|| JsError::new("the puzzle is not complete"))
    }
}

fn position_json(position: &Position) -> Value {
    let piece = |(square, letter): (Square, char)| {
        json!({
            "square": square.to_string(),
            "letter": letter,
            "isDefined": position.is_defined(letter),
        })
    };
    let stars = position.stars().map(|star| (star, '@'));
    json!({
        "size": size_text(position.board()),
        "walls": texts(position.board().walls()),
        "figures": position.pieces().chain(stars).map(piece).collect::<Value>(),
    })
}

fn move_json(played: &Move) -> Value {
    json!({
        "from": played.from().to_string(),
        "to": played.to().to_string(),
        "promotion": played.promotion(),
    })
}

fn line_json(line: &Line) -> Value {
    json!({
        "san": line.san(),
        "replySan": line.reply_san(),
        "reply": line.reply().as_ref().map(move_json),
        "moves": line.played().iter().map(move_json).collect::<Value>(),
        "positions": line.positions().map(|position| position_json(&position)).collect::<Value>(),
    })
}
