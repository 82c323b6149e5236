use minmoves::Notation;

use super::case::Maker;
use super::records::Format;
use super::rectangles::Rectangles;
use super::signature::{Signature, Type::Int};
use super::{Layout, Problem, makers};

fn notation() -> Notation {
    Notation::default().row_col(true)
}

pub const PROBLEM: Problem = Problem {
    name: "knight-steps",
    task: "A knight's fewest moves on an n x n board, or -1 (a textbook exercise)",
    input: "n, then the start's row and column, then the target's, from 0; repeated",
    limits: "n <= 1000",
    layout: Layout::One,
    judge: |reader, request| {
        let boards = Rectangles::new(&request, notation())?;
        let format = Format::of_integers([
            "n",
            "the start's row",
            "the start's column",
            "the target's row",
            "the target's column",
        ]);
        format.judge(reader, request, move |records, answers| boards.answer(records, answers))
    },
    write: |case| {
        format!("{}\n{}\n{}\n", case.size.0, case.numbers(0, notation()), case.numbers(1, notation()))
    },
    explain: |case, _, out| case.show_route("knight", notation(), out),
    maker: Maker {
        chosen: || makers::knight_boards(1, 1000),
        random: |random| makers::random_square_board(random, 3, 60),
        allows: |case| case.fits_square_board(1..=1000),
    },
    signature: Signature::new(
        "minSteps",
        &[("n", Int), ("startRow", Int), ("startCol", Int), ("targetRow", Int), ("targetCol", Int)],
        Int,
    ),
};
