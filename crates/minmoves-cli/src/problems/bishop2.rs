use minmoves::Notation;

use super::case::Maker;
use super::signature::{Signature, Type::Int, Type::Rows};
use super::single::{MAX_GRID_SIDE, Words};
use super::{Layout, Problem, makers};

fn notation() -> Notation {
    Notation::default().row_col(true).one_based(true)
}

pub const PROBLEM: Problem = Problem {
    name: "bishop2",
    task: "A bishop's fewest moves among walls (AtCoder ABC246 E)",
    input: "n, the start's row and column and the target's, from 1, then n rows of . and #",
    limits: "2 <= n <= 1500",
    layout: Layout::One,
    judge: |reader, request| {
        let mut words = Words::new(reader);
        let side = words.side(1..=MAX_GRID_SIDE)?;
        let ends = [words.square("start", side, 1)?, words.square("target", side, 1)?];
        let (board, _) = words.grid(side, b'#', None)?;
        words.end()?;
        request.answer_one("bishop", &board, ends, notation())
    },
    write: |case| {
        format!(
            "{}\n{}\n{}\n{}",
            case.size.0,
            case.numbers(0, notation()),
            case.numbers(1, notation()),
            case.rows('#', None)
        )
    },
    explain: |case, _, out| case.show_route("bishop", notation(), out),
    maker: Maker {
        chosen: || makers::grids(1500),
        // Half of all pairs are on different colours, which tests little.
        random: |random| {
            let is_one_colour = |case: &super::Case| {
                case.squares.iter().map(|square| square.x + square.y).sum::<i64>() % 2 == 0
            };
            Some(makers::random_grid(random))
                .filter(is_one_colour)
                .unwrap_or_else(|| makers::random_grid(random))
        },
        allows: |case| case.fits_square_board(2..=1500) && case.squares[0] != case.squares[1],
    },
    signature: Signature::new(
        "minMoves",
        &[
            ("n", Int),
            ("startRow", Int),
            ("startCol", Int),
            ("targetRow", Int),
            ("targetCol", Int),
            ("grid", Rows),
        ],
        Int,
    ),
};
