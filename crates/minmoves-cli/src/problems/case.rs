//! One question of any problem, and the tests that are made of them.

use std::collections::HashSet;
use std::io::Write;
use std::ops::RangeInclusive;

use anyhow::Result;
use fastrand::Rng;
use minmoves::{Board, Notation, Outcome, Piece, Solver, Square};

use super::{Layout, Problem};
use crate::diagram;

/// Squares are `x,y` from 0 at the top left, whatever the problem's own format.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    /// `(0, 0)` for a board without a size.
    pub size: (i64, i64),
    pub squares: Vec<Square>,
    /// Sorted.
    pub walls: Vec<Square>,
}

pub type Test = Vec<Case>;

pub struct Maker {
    /// The cases in which solutions are known to go wrong, and the published maximum.
    pub chosen: fn() -> Vec<Case>,
    /// Quick for a plain solution.
    pub random: fn(&mut Rng) -> Case,
    /// Whether a case is within the published limits.
    pub allows: fn(&Case) -> bool,
}

const DEFAULT_RANDOM_TESTS: usize = 20;
const CASES_PER_TEST: usize = 6;

impl Case {
    pub fn new(size: (i64, i64), squares: impl IntoIterator<Item: Into<Square>>) -> Case {
        Case { size, squares: squares.into_iter().map(Into::into).collect(), walls: Vec::new() }
    }

    /// Smaller is simpler.
    pub fn weight(&self) -> (i64, usize, i64, usize) {
        let spread = self.squares.iter().map(|square| square.x.abs() + square.y.abs()).sum();
        (
            self.size.0 + self.size.1,
            self.walls.len(),
            spread,
            self.squares.iter().filter(|square| square.x.min(square.y) < 0).count(),
        )
    }

    /// Whether both sides are within `sides`, and the squares are open ones of the board.
    pub fn fits(&self, sides: RangeInclusive<i64>) -> bool {
        let is_open = |square: &Square| {
            (0..self.size.0).contains(&square.x)
                && (0..self.size.1).contains(&square.y)
                && self.walls.binary_search(square).is_err()
        };
        sides.contains(&self.size.0) && sides.contains(&self.size.1) && self.squares.iter().all(is_open)
    }

    pub fn fits_square_board(&self, sides: RangeInclusive<i64>) -> bool {
        self.size.0 == self.size.1 && self.fits(sides)
    }

    pub fn board(&self) -> Result<Board> {
        Ok(Board::new(self.size.0, self.size.1)?.with_walls(self.walls.iter().copied())?)
    }

    /// Square number `index` as two numbers with a space between.
    pub fn numbers(&self, index: usize, notation: Notation) -> String {
        let (first, second) = notation.to_numbers(self.squares[index]);
        format!("{first} {second}")
    }

    /// The board as rows of `.` and `wall`, with one square marked.
    pub fn rows(&self, wall: char, mark: Option<(Square, char)>) -> String {
        let width = self.size.0 as usize + 1;
        let mut cells: Vec<char> = (1..=width * self.size.1 as usize)
            .map(|index| if index % width == 0 { '\n' } else { '.' })
            .collect();
        for (square, cell) in self.walls.iter().map(|&square| (square, wall)).chain(mark) {
            cells[square.y as usize * width + square.x as usize] = cell;
        }
        cells.into_iter().collect()
    }

    /// Shows a right route between the case's two squares.
    pub fn show_route(&self, piece: &str, notation: Notation, out: &mut dyn Write) -> Result<()> {
        show_route(&piece.parse()?, &self.board()?, [self.squares[0], self.squares[1]], notation, out)
    }
}

pub fn show_route(
    piece: &Piece,
    board: &Board,
    [from, to]: [Square; 2],
    notation: Notation,
    out: &mut dyn Write,
) -> Result<()> {
    match Solver::new(piece, board).path(from, to)? {
        Outcome::Solved(route) => {
            let names: Vec<String> =
                route.squares().take(30).map(|square| notation.display(square, board).to_string()).collect();
            writeln!(
                out,
                "A shortest route: {}{}",
                names.join(" "),
                if route.moves() >= 30 { " ..." } else { "" }
            )?;
            diagram::route(out, board, notation, &route)?;
        }
        Outcome::Unreachable(reason) => {
            writeln!(out, "There is no route ({reason}).")?;
            diagram::ends(out, board, notation, [from, to])?;
        }
        Outcome::Limit(_) => {}
    }
    Ok(())
}

impl Problem {
    /// The chosen tests, smallest first, and then random ones. There are fewer than `count` only if
    /// the problem has no more.
    pub fn tests(&self, seed: u64, count: Option<usize>) -> Vec<Test> {
        let (mut random, mut chosen) = (Rng::with_seed(seed), (self.maker.chosen)());
        chosen.retain(self.maker.allows);
        chosen.sort_by_key(Case::weight);
        let mut known = HashSet::new();
        chosen.retain(|case| known.insert(vec![case.clone()]));
        let per_test = if self.layout == Layout::One { 1 } else { CASES_PER_TEST };
        let mut tests: Vec<Test> = chosen.chunks(per_test).map(<[Case]>::to_vec).collect();
        let mut draw = |cases: usize| {
            std::iter::repeat_with(|| (self.maker.random)(&mut random))
                .filter(self.maker.allows)
                .take(cases)
                .collect::<Test>()
        };
        if let Layout::Counted(most) = self.layout {
            tests.push(draw(most));
        }
        let count = count.unwrap_or(tests.len() + DEFAULT_RANDOM_TESTS);
        let mut repeats = 0;
        while tests.len() < count && repeats < 1000 {
            let test = draw(per_test);
            repeats = if known.insert(test.clone()) { 0 } else { repeats + 1 };
            tests.extend((repeats == 0).then_some(test));
        }
        tests.truncate(count);
        tests
    }
}
