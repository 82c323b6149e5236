use minmoves::Notation;

use super::case::Maker;
use super::records::Format;
use super::rectangles::Rectangles;
use super::signature::{Signature, Type::Int};
use super::{Layout, Problem, makers};

pub const PROBLEM: Problem = Problem {
    name: "poj1915",
    task: "A knight's fewest moves on boards of several sizes (POJ 1915)",
    input: "T, then T times n x y x y, from 0",
    limits: "4 <= n <= 300",
    // The problem sets no limit on T.
    layout: Layout::Counted(100),
    judge: |reader, request| {
        let boards = Rectangles::new(&request, Notation::default())?;
        let format = Format {
            is_counted: true,
            ..Format::of_integers(["n", "the start's x", "the start's y", "the target's x", "the target's y"])
        };
        format.judge(reader, request, move |records, answers| boards.answer(records, answers))
    },
    write: |case| {
        format!(
            "{}\n{}\n{}\n",
            case.size.0,
            case.numbers(0, Notation::default()),
            case.numbers(1, Notation::default())
        )
    },
    explain: |case, _, out| case.show_route("knight", Notation::default(), out),
    maker: Maker {
        chosen: || makers::knight_boards(4, 300),
        random: |random| makers::random_square_board(random, 4, 60),
        allows: |case| case.fits_square_board(4..=300),
    },
    signature: Signature::new(
        "knightMoves",
        &[("n", Int), ("startX", Int), ("startY", Int), ("targetX", Int), ("targetY", Int)],
        Int,
    ),
};
