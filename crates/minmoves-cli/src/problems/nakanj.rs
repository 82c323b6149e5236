use minmoves::{Board, Notation, Piece};

use super::case::Maker;
use super::records::{self, Format, square};
use super::signature::{Signature, Type};
use super::{Layout, Problem, makers};

pub const PROBLEM: Problem = Problem {
    name: "nakanj",
    task: "A knight's fewest moves on the chessboard (SPOJ NAKANJ)",
    input: "T, then T times two squares, such as a1 h8",
    limits: "8x8; T <= 4096",
    layout: Layout::Counted(4096),
    judge: |reader, request| {
        let solver = request.solver(&Piece::knight(), &Board::default())?;
        let query = |fields: [i64; 2]| {
            let [from, to] = fields.map(square);
            [from.x, from.y, to.x, to.y]
        };
        let format = Format { fields: ["the start", "the target"], is_counted: true, has_squares: true };
        format.judge(reader, request, move |records, answers| {
            records::answer_all(&solver, records, [0, 63], query, answers)
        })
    },
    write: |case| {
        let [from, to] =
            [0, 1].map(|end| Notation::default().chess(true).display(case.squares[end], &Board::default()));
        format!("{from} {to}\n")
    },
    explain: |case, _, out| case.show_route("knight", Notation::default().chess(true), out),
    maker: Maker {
        chosen: || makers::knight_boards(8, 8),
        random: |random| makers::random_ends(random, (8, 8)),
        allows: |case| case.fits(8..=8),
    },
    signature: Signature::new("knightMoves", &[("start", Type::Word), ("target", Type::Word)], Type::Int),
};
