use minmoves::{Board, MAX_COORDINATE, Notation, Piece, Square};

use super::case::{self, Case, Maker};
use super::records::{self, Format};
use super::signature::{Signature, Type::Int};
use super::{Layout, Problem, makers};

pub const PROBLEM: Problem = Problem {
    name: "knight-infinite",
    task: "A knight's fewest moves from the origin of the infinite board (LeetCode 1197)",
    input: "x y, or x = 2, y = 1; repeated",
    limits: "|x| + |y| <= 300",
    layout: Layout::One,
    judge: |reader, request| {
        let solver = request.solver(&Piece::knight(), &Board::infinite())?;
        Format::of_integers(["x", "y"]).judge(reader, request, move |records, answers| {
            records::answer_all(
                &solver,
                records,
                [-MAX_COORDINATE, MAX_COORDINATE],
                |[x, y]| [0, 0, x, y],
                answers,
            )
        })
    },
    write: |case| case.numbers(0, Notation::default()) + "\n",
    explain: |case, _, out| {
        case::show_route(
            &Piece::knight(),
            &Board::infinite(),
            [Square::new(0, 0), case.squares[0]],
            Notation::default(),
            out,
        )
    },
    maker: Maker {
        chosen: || {
            let axis = (4..=13).flat_map(|far| [(far, 0), (1, -far), (far - 2, far - 2)]);
            let large = [
                (11, 12),
                (-21, 11),
                (1, 112),
                (-101, 3),
                (300, 0),
                (0, -300),
                (-150, 150),
                (149, -151),
                (200, 100),
                (-1, 299),
            ];
            let targets =
                makers::tricky_offsets().map(|offset| (offset.dx, offset.dy)).chain(axis).chain(large);
            targets.map(|target| Case::new((0, 0), [target])).collect()
        },
        random: |random| {
            let radius = makers::any_scale(random, 5, 70);
            Case::new((0, 0), [(random.i64(-radius..=radius), random.i64(-radius..=radius))])
        },
        allows: |case| case.squares[0].x.abs() + case.squares[0].y.abs() <= 300,
    },
    signature: Signature::new("minKnightMoves", &[("x", Int), ("y", Int)], Int),
};
