use minmoves::{Board, MAX_COORDINATE, Notation, Piece, Square};

use super::case::{self, Case, Maker};
use super::records::{self, Format};
use super::signature::{Signature, Type::Long};
use super::{Layout, Problem, makers};

const MOST: i64 = 1_000_000_000;

/// The far edges change no distance to the first corner.
fn quarter_plane() -> Result<Board, minmoves::Error> {
    Board::new(MAX_COORDINATE, MAX_COORDINATE)
}

pub const PROBLEM: Problem = Problem {
    name: "cses-queries",
    task: "A knight's fewest moves to the corner (1,1) of a quarter plane (CSES, Knight Moves Queries)",
    input: "T, then T times x y, from 1",
    limits: "T <= 10^5; x, y <= 10^9",
    layout: Layout::Counted(100_000),
    judge: |reader, request| {
        let solver = request.solver(&Piece::knight(), &quarter_plane()?)?;
        Format { is_counted: true, ..Format::of_integers(["x", "y"]) }.judge(
            reader,
            request,
            move |records, answers| {
                records::answer_all(
                    &solver,
                    records,
                    [1, MAX_COORDINATE],
                    |[x, y]| [x - 1, y - 1, 0, 0],
                    answers,
                )
            },
        )
    },
    write: |case| case.numbers(0, Notation::default().one_based(true)) + "\n",
    explain: |case, _, out| {
        case::show_route(
            &Piece::knight(),
            &quarter_plane()?,
            [case.squares[0], Square::new(0, 0)],
            Notation::default().one_based(true),
            out,
        )
    },
    maker: Maker {
        chosen: || {
            let places = || (0..9).chain([MOST / 2, MOST - 3, MOST - 2, MOST - 1]);
            places().flat_map(|x| places().map(move |y| Case::new((0, 0), [(x, y)]))).collect()
        },
        random: |random| {
            Case::new(
                (0, 0),
                [(makers::any_scale(random, 0, MOST - 1), makers::any_scale(random, 0, MOST - 1))],
            )
        },
        allows: |case| [case.squares[0].x, case.squares[0].y].iter().all(|place| (0..MOST).contains(place)),
    },
    signature: Signature::new("minMoves", &[("x", Long), ("y", Long)], Long),
};
