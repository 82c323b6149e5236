//! One piece between two squares.

use minmoves::front::{Expense, Reader, RouteRequest};
use minmoves::{Board, Limits, Method, Notation, Offset, Outcome, Piece, Route, Solver, Square};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::field::{self, Field};
use crate::{fences, maze};
use minmoves_web::json::{obstacles, outcome_json, size_text, texts};
use minmoves_web::link;

/// What goes with the answer gets a second or two, and then is left out.
const SIDE_VISITS: u64 = 5_000_000;
/// How far the heat map reaches on a board too large to map.
const HEAT_RADIUS: i64 = 400;
/// How far the piece's moves are shown: as far as it leaps, within these bounds.
const LEAST_MOVE_RADIUS: i64 = 16;
const MOST_MOVE_RADIUS: i64 = 64;
/// The memory that a heat map may take.
const HEAT_BYTES: u64 = 64 << 20;
/// A board this wide has a letter for each column.
const LETTERS: i64 = 26;

#[wasm_bindgen]
pub struct RouteScene {
    request: RouteRequest,
    /// Neither is empty. Of several, the nearest pair counts.
    starts: Vec<Square>,
    targets: Vec<Square>,
    faults: Value,
}

/// What one method did.
#[wasm_bindgen(getter_with_clone)]
pub struct Visits {
    /// `Effort` in the page's shapes.
    pub effort: String,
    pub field: Field,
}

#[wasm_bindgen]
impl RouteScene {
    /// Reads the link, and starts no search.
    #[wasm_bindgen(constructor)]
    pub fn new(query: &str) -> RouteScene {
        let mut members = link::members(query);
        let options = link::route_options(&mut members);
        let mut reader = link::reader();
        let files = maze::files(&members.text("maze"), &mut reader);
        let mut request = RouteRequest::read(&options, &mut reader, files);
        fences::add_to(&mut request, &mut members, &mut reader);

        let (usual_from, usual_to) = match request.board.size() {
            Some((width, height)) => ((0, height - 1), (width - 1, 0)),
            None => ((0, 0), (7, -4)),
        };
        let (from, to) = (members.text("from"), members.text("to"));
        let starts = read_ends(&mut reader, "from", &from, usual_from.into(), &request);
        let targets = read_ends(&mut reader, "to", &to, usual_to.into(), &request);
        let (notation, board) = (request.notation, &request.board);
        request.notation = match reader.text(&from) {
            Some(typed) if notation.square(typed, board).is_ok() => notation.as_typed(typed),
            _ => notation.chess(board.size().is_some_and(|(width, _)| width <= LETTERS)),
        };
        reader.read("compare", &members.text("compare"), str::parse::<Method>);
        if reader.text(&members.text("grid")).is_some() {
            reader.refuse("grid", "a link cannot name a file; list the walls");
        }
        RouteScene {
            request,
            starts,
            targets,
            faults: link::faults(&reader),
        }
    }

    pub fn describe(&self) -> String {
        let RouteRequest { piece, board, .. } = &self.request;
        let special_moves = self.request.special.as_ref().map_or(0, |&(_, moves)| moves);
        json!({
            "faults": self.faults,
            "size": size_text(board),
            "obstacles": obstacles(board),
            "from": texts(&self.starts),
            "to": texts(&self.targets),
            "spends": self.request.breaks > 0 || special_moves > 0,
            "piece": piece.to_string(),
            "figure": figure_json(piece),
            "longestLeap": piece.longest_leap(),
            "leaps": self.moves_on(&Board::infinite()),
            "moves": self.moves_on(board),
        })
        .to_string()
    }

    /// How the link writes the square `x,y`, and the labels of its column and row.
    pub fn names(&self, square: &str) -> Result<Vec<String>, JsError> {
        names(square, self.request.notation, &self.request.board)
    }

    pub fn path(&self) -> Result<String, JsError> {
        let solver = self.solver()?;
        let outcome = solver.nearest_path(&self.starts, &self.targets)?;
        Ok(outcome_json(outcome, |route| route_json(&route, &solver)).to_string())
    }

    /// `None` if it would take too long.
    pub fn count(&self) -> Option<String> {
        let solver = self.solver_for(Method::Auto, self.side_limits()).ok()?;
        let outcome = solver.nearest_count(&self.starts, &self.targets).ok()?;
        Some(outcome.solved()?.routes.to_string())
    }

    /// The first `count` shortest routes.
    pub fn paths(&self, count: usize) -> Result<String, JsError> {
        let solver = self.solver_for(Method::Auto, self.request.limits.clone())?;
        let mut listed = Vec::new();
        if let Outcome::Solved(routes) = solver.nearest_paths(&self.starts, &self.targets)? {
            listed.extend(routes.take(count).map(|route| route_json(&route, &solver)));
        }
        Ok(Value::from(listed).to_string())
    }

    /// The heat map, out to `moves` on a board too large to map whole.
    /// `None` where there is none, as for a rider there.
    pub fn heat(&self, moves: f64) -> Option<Field> {
        let within = match self.request.board.size() {
            Some((width, height)) if width.max(height) <= field::MAX_SIDE => None,
            _ => {
                let most_moves = HEAT_RADIUS / self.request.piece.longest_leap().max(1);
                Some(most_moves.min(moves as i64).max(1) as u64)
            }
        };
        let limits = self.request.limits.clone().max_memory(HEAT_BYTES);
        let solver = self.solver_for(Method::Auto, limits).ok()?;
        let map = solver.nearest_map(&self.starts, within).ok()?.solved()?;
        let (width, height) = map.size();
        if width.max(height) as i64 > field::MAX_SIDE {
            return None;
        }
        Some(Field::of_map(&map))
    }

    /// What a method visits between the first start and the first target.
    pub fn visits(&self, method: &str) -> Result<Visits, JsError> {
        let (from, to) = (self.starts[0], self.targets[0]);
        let solver = self.solver_for(method.parse()?, self.side_limits())?;
        let effort = solver.measure(from, to, usize::MAX)?;
        let mut squares = effort.squares;
        // A search begins and ends on these, even if it never goes on from them.
        let is_solved = matches!(effort.outcome, Outcome::Solved(_));
        if !squares.contains(&from) {
            squares.insert(0, from);
        }
        if is_solved && !squares.contains(&to) {
            squares.push(to);
        }
        let field = Field::of_order(from, &squares);
        let effort = json!({
            "visited": effort.visited,
            "squares": squares.len(),
            "drawn": field.top + 1,
            "isWhole": !matches!(effort.outcome, Outcome::Limit(_)),
        });
        let effort = effort.to_string();
        Ok(Visits { effort, field })
    }
}

impl RouteScene {
    /// The steps that the piece can make from its start, as far as they are shown.
    fn moves_on(&self, board: &Board) -> Value {
        let (piece, from) = (&self.request.piece, self.starts[0]);
        let radius = piece
            .longest_leap()
            .clamp(LEAST_MOVE_RADIUS, MOST_MOVE_RADIUS);
        let mut steps = Vec::new();
        for dy in -radius..=radius {
            for dx in -radius..=radius {
                if piece.can_move(board, from, from + Offset::new(dx, dy)) {
                    steps.push(json!([dx, dy]));
                }
            }
        }
        steps.into()
    }

    fn solver(&self) -> Result<Solver, JsError> {
        let solver = self.request.solver();
        solver.map_err(|fault| JsError::new(&fault.message(link::spelling)))
    }

    fn solver_for(&self, method: Method, limits: Limits) -> Result<Solver, JsError> {
        Ok(self.solver()?.with_limits(limits).with_method(method)?)
    }

    fn side_limits(&self) -> Limits {
        self.request.limits.clone().max_nodes(SIDE_VISITS)
    }
}

/// The squares to show for an end: those given, even on a wall, or else `corner`.
fn read_ends(
    reader: &mut Reader,
    name: &'static str,
    typed: &Option<String>,
    corner: Square,
    RouteRequest {
        notation, board, ..
    }: &RouteRequest,
) -> Vec<Square> {
    let given = reader.read(name, typed, |text| {
        match notation.squares(text, board).collect::<Result<Vec<_>, _>>() {
            Ok(several) if several.len() > 1 => Ok(several),
            _ => notation.square(text, board).map(|square| vec![square]),
        }
    });
    let squares = given.unwrap_or(vec![corner]);
    let check_open = |&square| {
        let shown = match reader.text(typed) {
            Some(typed) => notation.as_typed(typed),
            None => notation.chess(true),
        };
        notation.open_square(&shown.display(square, board).to_string(), board)
    };
    let checked: Result<Vec<_>, _> = squares.iter().map(check_open).collect();
    reader.check(name, checked);
    squares
}

pub fn names(square: &str, notation: Notation, board: &Board) -> Result<Vec<String>, JsError> {
    let square = Notation::default().square(square, board)?;
    let (column, row) = notation.labels(square, board);
    Ok(vec![
        notation.display(square, board).to_string(),
        column,
        row,
    ])
}

/// An orthodox piece has its own figure. Any other is a token with its initial, or with an X.
fn figure_json(piece: &Piece) -> Value {
    for letter in ["N", "B", "R", "Q", "K"] {
        if letter.parse().as_ref() == Ok(piece) {
            return json!({"letter": letter, "isDefined": false});
        }
    }
    let letter = match piece.to_string().chars().next() {
        Some(initial) if initial.is_ascii_lowercase() => initial.to_ascii_uppercase(),
        _ => 'X',
    };
    json!({"letter": letter, "isDefined": true})
}

fn route_json(route: &Route, solver: &Solver) -> Value {
    let describe = |expense: Expense| {
        json!({
            "from": expense.from.to_string(),
            "to": expense.to.to_string(),
            "isBreak": expense.is_break,
            "isSpecial": expense.is_special,
        })
    };
    let mut legs = Vec::new();
    for leg in route.legs() {
        legs.push(json!({"steps": texts(leg.steps()), "times": leg.times().to_string()}));
    }
    json!({
        "moves": route.moves().to_string(),
        "start": route.start().to_string(),
        "end": route.end().to_string(),
        "legs": legs,
        "expenses": Value::from_iter(solver.expenses(route).into_iter().map(describe)),
    })
}
