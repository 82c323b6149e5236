//! Puzzles: solving, playing and composing.

use minmoves::{
    Conditions, Generator, Goal, Line, LineVerdict, Move, Notation, Picture, Piece, Position, Puzzle,
};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::link::Link;
use crate::outcome_json;
use crate::routes::{names, size_text, texts};

const EMPTY: &str = "8/8/8/8/8/8/8/8";
const MAX_PUZZLES: usize = 100;

#[wasm_bindgen]
pub struct PuzzleScene {
    position: Position,
    goal: Option<Goal>,
    puzzle: Option<Puzzle>,
    faults: Vec<Value>,
}

#[wasm_bindgen]
impl PuzzleScene {
    /// Reads the link, and starts no search.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str) -> PuzzleScene {
        let mut link = Link::new(query);
        let defined = link.all("define").join(" ");
        let definitions: Vec<_> = defined
            .split_whitespace()
            .filter_map(|text| link.check("define", Position::definition(text)))
            .collect();
        let mut position = link
            .read("fen", |fen| {
                Position::from_fen(fen, &definitions).map_err(|error| error.message().to_owned())
            })
            .unwrap_or_else(|| EMPTY.parse().expect("the empty board is a position"));
        let named: Vec<&str> = Goal::NAMES.iter().copied().filter(|name| link.has(name)).collect();
        let goal = match named[..] {
            [] if position.stars().next().is_some() => Some(Goal::Stars),
            [] => link.check("goal", Err("there is none yet; choose one, or place a star")),
            [name] => {
                let goal = Goal::parse(name, &link.all(name).join(" "), &mut position);
                link.check(name, goal.map_err(|error| error.message().to_owned()))
            }
            _ => link.check("goal", Err(format!("{} are several goals; choose one", named.join(" and ")))),
        };
        let conditions =
            Conditions::default().no_capture(link.has("no-capture")).both_sides(link.has("both-sides"));
        let conditions = link.read("rules", str::parse).into_iter().fold(conditions, Conditions::rules);
        let (method, limits) = (link.read("method", str::parse).unwrap_or_default(), link.limits());
        let puzzle = goal.clone().filter(|_| link.faults.is_empty()).and_then(|goal| {
            let puzzle = link.check("goal", Puzzle::new(position.clone(), goal, conditions))?;
            link.check("method", puzzle.with_limits(limits).with_method(method))
        });
        PuzzleScene { position, goal, puzzle, faults: link.faults }
    }

    pub fn describe(&self) -> String {
        let (targets, wanted) = match &self.goal {
            Some(Goal::Capture(square) | Goal::Reach(square)) => (texts([square]), None),
            Some(Goal::Visit(squares)) => (texts(squares), None),
            Some(Goal::Arrange(wanted)) => (json!([]), Some(position_json(wanted))),
            _ => (json!([]), None),
        };
        json!({
            "faults": self.faults,
            "position": position_json(&self.position),
            "whiteMoves": self.position.white_moves(),
            "targets": targets,
            "wanted": wanted,
            "task": self.puzzle.as_ref().map(Puzzle::to_string),
            "rules": self.puzzle.as_ref().map(|puzzle| puzzle.rules().to_string()),
        })
        .to_string()
    }

    /// As for a route.
    pub fn names(&self, square: &str) -> Result<Vec<String>, JsError> {
        names(square, Notation::default().chess(true), self.position.board())
    }

    pub fn solve(&self) -> Result<String, JsError> {
        Ok(outcome_json(self.puzzle()?.solve(), |line| line_json(&line)).to_string())
    }

    /// `None` past a limit.
    pub fn count(&self) -> Result<Option<String>, JsError> {
        Ok(self.puzzle()?.solutions().solved().map(|solutions| solutions.count().to_string()))
    }

    /// The line so far and the moves that may follow. It starts no search, and fails at an illegal move.
    pub fn play(&self, line: &str) -> Result<String, JsError> {
        let (line, onward) = self.puzzle()?.play(line).map_err(|error| JsError::new(error.message()))?;
        Ok(json!({"line": line_json(&line), "onward": onward.iter().map(move_json).collect::<Value>()})
            .to_string())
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
    fn puzzle(&self) -> Result<&Puzzle, JsError> {
        self.puzzle.as_ref().ok_or_else(|| JsError::new("the puzzle is not complete"))
    }
}

/// A set of puzzles with its printable sheet, or the link's faults.
#[wasm_bindgen]
pub fn generate(query: &str) -> Result<String, JsError> {
    let mut link = Link::new(query);
    let piece = link.read("piece", str::parse).unwrap_or_else(Piece::knight);
    let stars: Option<usize> = link.natural("star-count");
    let (moves, count) = (link.natural("moves").or(stars).unwrap_or(5), link.natural("puzzles").unwrap_or(1));
    if !(1..=MAX_PUZZLES).contains(&count) {
        link.check::<()>("puzzles", Err(format!("ask for 1 to {MAX_PUZZLES}")));
    }
    let generator = link.check(if moves == 0 { "moves" } else { "piece" }, Generator::new(&piece, moves));
    let generator = generator.and_then(|generator| {
        link.check("star-count", stars.into_iter().try_fold(generator, Generator::star_count))
    });
    let (seed, limits) = (link.natural("seed").unwrap_or(0), link.limits());
    let Some(generator) = generator.filter(|_| link.faults.is_empty()) else {
        return Ok(json!({"status": "bad", "faults": link.faults}).to_string());
    };
    let generator = generator.seed(seed).with_limits(limits);
    let set = |puzzles: Vec<Puzzle>| {
        let solved: Vec<(&Puzzle, Line)> =
            puzzles.iter().filter_map(|puzzle| Some((puzzle, puzzle.solve().solved()?))).collect();
        let card = |(puzzle, line): &(&Puzzle, Line)| {
            let svg = Picture::of_position(puzzle.position(), &[], "").to_svg();
            json!({"fen": puzzle.position().to_string(), "title": puzzle.title(line), "svg": svg})
        };
        let sheet =
            minmoves::sheet_html(&generator.title(), solved.iter().map(|(puzzle, line)| (*puzzle, line)));
        json!({"puzzles": solved.iter().map(card).collect::<Value>(), "sheet": sheet})
    };
    Ok(outcome_json(generator.generate(count)?, set).to_string())
}

fn position_json(position: &Position) -> Value {
    let piece = |(square, letter): (minmoves::Square, char)| json!({"square": square.to_string(), "letter": letter, "isDefined": position.is_defined(letter)});
    let stars = position.stars().map(|star| (star, '@'));
    json!({
        "size": size_text(position.board()),
        "walls": texts(position.board().walls()),
        "figures": position.pieces().chain(stars).map(piece).collect::<Value>(),
    })
}

fn move_json(played: &Move) -> Value {
    json!({"from": played.from().to_string(), "to": played.to().to_string(), "promotion": played.promotion()})
}

fn line_json(line: &Line) -> Value {
    json!({
        "san": line.san(),
        "moves": line.played().iter().map(move_json).collect::<Value>(),
        "positions": line.positions().map(|position| position_json(&position)).collect::<Value>(),
    })
}
