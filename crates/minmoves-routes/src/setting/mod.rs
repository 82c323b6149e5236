//! What all the questions about one piece on one board have in common.
//!
//! A [`Setting`] holds facts and spare memory, and runs no search. An algorithm that needs more
//! than its [`Question`] takes one as its first argument.
//!
//! | File | Job |
//! | --- | --- |
//! | `window` | The part of the board that a search needs |
//! | `pool` | Working memory that is kept between questions |

pub(crate) mod pool;
pub(crate) mod window;

use std::sync::OnceLock;

use crate::formula::Formula;
use crate::formula::bound::Bound;
use crate::formula::hull::Hull;
use crate::search::astar::Marks;
use crate::search::cells::Dense;
use crate::search::flood::{Flood, Kernel};
use crate::search::tariff::Spent;
use crate::search::{Question, dfs};
use minmoves_base::Method;
use minmoves_base::board::{Board, Rect, Square};
use minmoves_base::limits::{Budget, Limits};
use minmoves_base::piece::Steps;
use pool::Pool;

/// A piece, a board, and what the user asked for.
#[derive(Debug)]
pub(crate) struct Setting {
    pub board: Board,
    /// The piece's moves, with any special ones. To have those for nothing makes no route longer,
    /// so bounds and windows that are made for these moves still hold.
    pub forward: Steps,
    /// The piece's own moves and the special ones apart, if there are special ones.
    parted: Option<[Steps; 2]>,
    /// The most that a route may spend.
    pub allowance: Spent,
    pub method: Method,
    pub limits: Limits,
    /// For the board without its walls.
    pub formula: Option<Formula>,
    /// Made on first use, so that a formula's answers do not pay for it.
    prepared: OnceLock<Prepared>,
}

impl Setting {
    pub fn new(forward: Steps, board: &Board) -> Setting {
        let formula = Formula::new(&forward, board);
        Setting {
            board: board.clone(),
            forward,
            parted: None,
            allowance: Spent::NOTHING,
            method: Method::Auto,
            limits: Limits::default(),
            formula,
            prepared: OnceLock::new(),
        }
    }

    /// Lets a route end up to `breaks` moves on a wall.
    pub fn with_breaks(mut self, breaks: u64) -> Setting {
        self.allowance.breaks = if self.board.has_walls() { breaks } else { 0 };
        self
    }

    /// Lets a route make up to `moves` moves by the `special` steps.
    pub fn with_special(self, special: &Steps, moves: u64) -> Setting {
        let own = self.pieces()[0].clone();
        let both: Steps = own.iter().chain(special.iter()).copied().collect();
        let is_of_use = moves > 0 && both != own;
        let forward = if is_of_use { both } else { own.clone() };
        Setting {
            parted: is_of_use.then(|| [own, special.clone()]),
            allowance: Spent {
                special_moves: if is_of_use { moves } else { 0 },
                ..self.allowance
            },
            method: self.method,
            limits: self.limits,
            ..Setting::new(forward, &self.board)
        }
    }

    /// The piece's own moves, and the special ones.
    pub fn pieces(&self) -> [&Steps; 2] {
        static NONE: Steps = Steps::NONE;
        self.parted
            .as_ref()
            .map_or([&self.forward, &NONE], <[Steps; 2]>::each_ref)
    }

    /// Whether a route has breaks or special moves to spend.
    #[inline]
    pub fn spends(&self) -> bool {
        self.allowance != Spent::NOTHING
    }

    /// Whether corners or fences can stop any move.
    pub fn is_gated(&self) -> bool {
        self.forward.are_gated(&self.board)
    }

    /// Applies `limits` to each question.
    pub fn with_limits(self, limits: Limits) -> Setting {
        // What was kept under other limits may be too large for these.
        Setting {
            limits,
            prepared: OnceLock::new(),
            ..self
        }
    }

    /// A fresh budget for one question. Backtracking is exponential, so it always gets a limit.
    pub fn budget(&self) -> Budget<'_> {
        let mut budget = Budget::new(&self.limits);
        if self.method == Method::Dfs && self.limits.max_nodes.is_none() {
            budget.max_nodes = dfs::DEFAULT_MAX_NODES;
        }
        budget
    }

    /// Whether the user has set a limit on moves.
    pub fn limits_moves(&self) -> bool {
        self.limits.max_moves < u128::MAX
    }

    pub fn prepared(&self) -> &Prepared {
        self.prepared
            .get_or_init(|| Prepared::new(&self.forward, &self.board))
    }

    pub fn question(&self, from: Square, to: Square, wants_route: bool) -> Question<'_> {
        Question {
            board: &self.board,
            forward: &self.forward,
            backward: &self.prepared().backward,
            from,
            to,
            wants_route,
        }
    }

    /// The formula, if it answers the questions: there is no obstacle and nothing to spend, and
    /// the user has not asked for a search.
    pub fn exact_formula(&self) -> Option<&Formula> {
        let is_allowed = matches!(self.method, Method::Auto | Method::Formula);
        if is_allowed && !self.board.has_obstacles() && !self.spends() {
            self.formula.as_ref()
        } else {
            None
        }
    }

    pub fn shorter_side(&self) -> i64 {
        let board = self.board.rect();
        board.width().min(board.height())
    }

    /// The formula for this board without its walls, or else the one for the plane. Walls and edges
    /// only take routes away, so its distance is a lower bound.
    pub fn bounding_formula(&self) -> Option<&Formula> {
        let plane = self.prepared().plane.as_ref();
        self.formula.as_ref().or(plane)
    }
}

/// What only searches need.
#[derive(Debug)]
pub(crate) struct Prepared {
    /// The piece's moves reversed, for searching back from the target.
    pub backward: Steps,
    /// Whether each move can be taken back.
    pub is_reversible: bool,
    /// The convex hull of the single leaps, which rules out some targets at a glance.
    pub hull: Hull,
    /// A lower bound on the moves between two squares, and the heuristic of A*.
    pub bound: Bound,
    /// The formula for the open infinite board.
    pub plane: Option<Formula>,
    /// The moves as a flood plays them, forward and backward. `None` if they do not suit a flood.
    pub kernels: Option<[Kernel; 2]>,
    /// A box that holds all the walls.
    pub wall_box: Option<Rect>,
    /// Arrays of the whole board, for breadth-first search and for A*.
    pub byte_cells: Pool<Dense<u8>>,
    pub word_cells: Pool<Marks<Dense<u32>>>,
    pub floods: Pool<Flood>,
}

impl Prepared {
    fn new(forward: &Steps, board: &Board) -> Prepared {
        let backward = forward.reversed();
        let is_reversible = backward == *forward;
        let kernels = Kernel::new(forward, board).and_then(|kernel| match is_reversible {
            true => Some([kernel.clone(), kernel]),
            false => Some([kernel, Kernel::new(&backward, board)?]),
        });
        Prepared {
            is_reversible,
            backward,
            hull: Hull::new(&forward.single_leaps().bounded_offsets()),
            bound: Bound::new(forward),
            plane: Formula::new(forward, &Board::infinite()),
            kernels,
            wall_box: wall_box(board),
            byte_cells: Pool::default(),
            word_cells: Pool::default(),
            floods: Pool::default(),
        }
    }

    /// Frees the memory that is kept between questions.
    pub fn release_memory(&self) {
        self.byte_cells.clear();
        self.word_cells.clear();
        self.floods.clear();
    }
}

/// A box that holds all the walls. A grid may have very many, so there it is the whole board.
fn wall_box(board: &Board) -> Option<Rect> {
    if board.is_grid() {
        return Some(board.rect());
    }
    let mut walls = board.walls();
    let first = walls.next()?;
    Some(walls.fold(Rect::spanning(first, first), Rect::including))
}
