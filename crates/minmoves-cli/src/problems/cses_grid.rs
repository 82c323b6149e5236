use minmoves::{Board, Notation, Outcome, Piece, Square};

use super::case::{self, Case, Maker};
use super::signature::{Signature, Type};
use super::single::{MAX_GRID_SIDE, Words};
use super::{Layout, Problem};
use crate::export::table;

fn of_side(side: i64) -> Case {
    Case::new((side, side), [(0, 0)])
}

pub const PROBLEM: Problem = Problem {
    name: "cses-grid",
    task: "A knight's fewest moves to the top left corner from each square (CSES, Knight Moves Grid)",
    input: "n",
    limits: "4 <= n <= 1000",
    layout: Layout::One,
    judge: |reader, request| {
        let mut words = Words::new(reader);
        let side = words.side(1..=MAX_GRID_SIDE)?;
        words.end()?;
        match request.solver(&Piece::knight(), &Board::new(side, side)?)?.distance_map((0, 0), None)? {
            Outcome::Solved(map) => request.print_table(|out, is_json| {
                if is_json { table::write_json_rows(out, &map) } else { table::write(out, &map, " ") }
            }),
            stopped => request.print_one(stopped.map(|_| 0)),
        }
    },
    write: |case| format!("{}\n", case.size.0),
    explain: |case, token, out| {
        let (side, notation) = (case.size.0, Notation::default().row_col(true).one_based(true));
        let ends = [Square::new(token as i64 % side, token as i64 / side), Square::new(0, 0)];
        case::show_route(&Piece::knight(), &case.board()?, ends, notation, out)
    },
    maker: Maker {
        chosen: || (4..=13).chain([101, 1000]).map(of_side).collect(),
        random: |random| of_side(random.i64(4..=100)),
        allows: |case| case.fits_square_board(4..=1000),
    },
    signature: Signature::new("knightGrid", &[("n", Type::Int)], Type::Table),
};
