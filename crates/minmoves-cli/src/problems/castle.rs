use minmoves::Notation;

use super::case::Maker;
use super::signature::{Signature, Type::Int, Type::Rows};
use super::single::{MAX_GRID_SIDE, Words};
use super::{Layout, Problem, makers};

fn notation() -> Notation {
    Notation::default().row_col(true)
}

pub const PROBLEM: Problem = Problem {
    name: "castle",
    task: "A rook's fewest moves among walls (HackerRank, Castle on the Grid)",
    input: "n, n rows of . and X, then the start's row and column and the target's, from 0",
    limits: "n <= 100",
    layout: Layout::One,
    judge: |reader, request| {
        let mut words = Words::new(reader);
        let side = words.side(1..=MAX_GRID_SIDE)?;
        let (board, _) = words.grid(side, b'X', None)?;
        let ends = [words.square("start", side, 0)?, words.square("target", side, 0)?];
        words.end()?;
        request.answer_one("rook", &board, ends, notation())
    },
    write: |case| {
        format!(
            "{}\n{}{} {}\n",
            case.size.0,
            case.rows('X', None),
            case.numbers(0, notation()),
            case.numbers(1, notation())
        )
    },
    explain: |case, _, out| case.show_route("rook", notation(), out),
    maker: Maker {
        chosen: || makers::grids(100),
        random: makers::random_grid,
        allows: |case| case.fits_square_board(1..=100),
    },
    signature: Signature::new(
        "minimumMoves",
        &[
            ("n", Int),
            ("grid", Rows),
            ("startRow", Int),
            ("startCol", Int),
            ("goalRow", Int),
            ("goalCol", Int),
        ],
        Int,
    ),
};
