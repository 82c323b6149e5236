use minmoves::{Board, Notation, Outcome, Piece, Square};

use super::case::{self, Case, Maker};
use super::signature::{Signature, Type};
use super::single::Words;
use super::{Layout, Problem};

/// The work grows with the fourth power of the side.
const MAX_SIDE: i64 = 250;

fn of_side(side: i64) -> Case {
    Case::new((side, side), [(0, 0)])
}

pub const PROBLEM: Problem = Problem {
    name: "knightl",
    task: "For a and b below n, the (a,b)-leaper's moves between opposite corners (HackerRank, KnightL on a Chessboard)",
    input: "n",
    limits: "5 <= n <= 25",
    layout: Layout::One,
    judge: |reader, request| {
        let mut words = Words::new(reader);
        let side = words.side(2..=MAX_SIDE)?;
        words.end()?;
        let (board, mut rows) = (Board::new(side, side)?, Vec::<Vec<String>>::new());
        for a in 1..side {
            let mut row: Vec<String> = rows.iter().map(|earlier| earlier[a as usize - 1].clone()).collect();
            for b in a..side {
                row.push(
                    match request
                        .solver(&Piece::leaper(a, b)?, &board)?
                        .distance((0, 0), (side - 1, side - 1))?
                    {
                        stopped @ Outcome::Limit(_) => return request.print_one(stopped),
                        outcome => outcome.solved().map_or("-1".into(), |moves| moves.to_string()),
                    },
                );
            }
            rows.push(row);
        }
        request.print_table(|out, is_json| match is_json {
            true => write!(out, "[{}]", rows.iter().map(|row| row.join(",")).collect::<Vec<_>>().join("],[")),
            false => rows.iter().try_for_each(|row| writeln!(out, "{}", row.join(" "))),
        })
    },
    write: |case| format!("{}\n", case.size.0),
    explain: |case, token, out| {
        let last = case.size.0 - 1;
        let piece = Piece::leaper(token as i64 / last + 1, token as i64 % last + 1)?;
        writeln!(out, "For the {piece}-leaper:")?;
        case::show_route(
            &piece,
            &case.board()?,
            [Square::new(0, 0), Square::new(last, last)],
            Notation::default(),
            out,
        )
    },
    maker: Maker {
        chosen: || (5..=25).map(of_side).collect(),
        random: |random| of_side(random.i64(5..=25)),
        allows: |case| case.fits_square_board(5..=25),
    },
    signature: Signature::new("knightlOnAChessboard", &[("n", Type::Int)], Type::Table),
};
