//! Judging a route that someone else found.

use super::Solver;
use crate::board::Square;
use crate::error::{Error, Place};
use crate::outcome::Outcome;
use crate::route::Route;

/// What is to be said of a route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is legal, and no route is shorter.
    Shortest,
    /// The first move that the piece cannot make, counting from 0.
    Illegal(usize),
    /// It is legal, but this route is shorter.
    Beaten(Route),
}

impl Solver {
    /// Judges the route through `squares`. Fails if there is none, or the first is not open.
    ///
    /// ```
    /// use minmoves::{Board, Outcome, Piece, Solver, Square, Verdict};
    ///
    /// let solver = Solver::new(&Piece::knight(), &Board::default());
    /// let route = [(0, 0), (1, 2), (2, 3)].map(Square::from);
    /// assert_eq!(solver.verify(&route)?, Outcome::Solved(Verdict::Illegal(1)));
    /// # Ok::<(), minmoves::Error>(())
    /// ```
    pub fn verify(&self, squares: &[Square]) -> Result<Outcome<Verdict>, Error> {
        let (Some(&from), Some(&to)) = (squares.first(), squares.last()) else {
            return Err(Error::syntax("the route is empty; list its squares from the start to the target"));
        };
        self.board.check_open(from).map_err(|error| error.at(Place::Index(0)))?;
        let is_legal = |pair: &[Square]| {
            self.board.is_open(pair[1]) && self.forward.connects(&self.board, pair[0], pair[1])
        };
        if let Some(index) = squares.windows(2).position(|pair| !is_legal(pair)) {
            return Ok(Outcome::Solved(Verdict::Illegal(index)));
        }
        let moves = squares.len() as u128 - 1;
        Ok(match self.path(from, to)? {
            Outcome::Limit(stop) if stop.at_least() == moves => Outcome::Solved(Verdict::Shortest),
            outcome => outcome
                .map(|best| if best.moves() < moves { Verdict::Beaten(best) } else { Verdict::Shortest }),
        })
    }
}
