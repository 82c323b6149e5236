use minmoves::{Notation, Outcome, Reason, Square};

use super::case::Maker;
use super::signature::{Signature, Type};
use super::single::{MAX_GRID_SIDE, Words};
use super::{Layout, Problem, makers};

const CORNER: Square = Square::new(0, 0);

fn notation() -> Notation {
    Notation::default().row_col(true).one_based(true)
}

pub const PROBLEM: Problem = Problem {
    name: "knightjump",
    task: "A knight's fewest moves to the top left corner, among walls (Kattis, Knight Jump)",
    input: "n, then n rows of . and # with one K",
    limits: "n <= 100",
    layout: Layout::One,
    judge: |reader, request| {
        let mut words = Words::new(reader);
        let side = words.side(1..=MAX_GRID_SIDE)?;
        let (board, knight) = words.grid(side, b'#', Some(b'K'))?;
        words.end()?;
        match knight {
            Some(knight) if !board.is_wall(CORNER) => {
                request.answer_one("knight", &board, [knight, CORNER], notation())
            }
            _ => request.print_one(Outcome::Unreachable(Reason::WalledIn)),
        }
    },
    write: |case| format!("{}\n{}", case.size.0, case.rows('#', Some((case.squares[0], 'K')))),
    explain: |case, _, out| case.show_route("knight", notation(), out),
    maker: Maker {
        chosen: || makers::grids(100),
        random: |random| {
            let mut case = makers::random_grid(random);
            case.squares[1] = CORNER;
            case
        },
        allows: |case| case.fits_square_board(1..=100) && case.squares[1] == CORNER,
    },
    signature: Signature::new("minJumps", &[("n", Type::Int), ("grid", Type::Rows)], Type::Int),
};
