use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Result, bail};
use minmoves::{CaptureMethod, Notation, Offset, Outcome, Place, QueenCapture, Square};

use super::case::{Case, Maker};
use super::records::{BadField, Format, check_range};
use super::signature::{Signature, Type::Int};
use super::{Layout, Problem};
use crate::diagram;

pub const PROBLEM: Problem = Problem {
    name: "capture-queen",
    task: "The fewest moves for a rook and a bishop to take a queen that never moves (LeetCode 3001)",
    input: "a b c d e f, the rows and columns of the rook, the bishop and the queen, from 1; repeated",
    limits: "8x8",
    layout: Layout::One,
    judge: |reader, request| {
        let method = match request.method.trim().to_ascii_lowercase().as_str() {
            "auto" | "cases" => CaptureMethod::Cases,
            "simulate" => CaptureMethod::Simulate,
            "bfs" => CaptureMethod::Bfs,
            other => bail!("--method: capture-queen has no method {other:?}; use cases, simulate or bfs"),
        };
        Format::of_integers(["a", "b", "c", "d", "e", "f"]).judge(reader, request, move |records, answers| {
            for (record, fields) in records.iter().enumerate() {
                check_range(record, 0, fields, [1, 8])?;
                let [a, b, c, d, e, f] = fields.map(|field| field - 1);
                let position = QueenCapture::new((b, a), (d, c), (f, e)).map_err(|error| {
                    let piece = if let Some(Place::Index(piece)) = error.place() { piece } else { 0 };
                    BadField::new(record, 2 * piece, error.message())
                })?;
                answers.add(Outcome::Solved(position.moves(method).into()));
            }
            Ok(())
        })
    },
    write: |case| [0, 1, 2].map(|piece| case.numbers(piece, notation())).join(" ") + "\n",
    explain,
    maker: Maker {
        chosen,
        random: |random| Case::new((8, 8), [(); 3].map(|()| (random.i64(0..8), random.i64(0..8)))),
        allows: |case| case.fits(8..=8) && position(case).is_ok(),
    },
    signature: Signature::new(
        "minMovesToCaptureTheQueen",
        &[("a", Int), ("b", Int), ("c", Int), ("d", Int), ("e", Int), ("f", Int)],
        Int,
    ),
};

fn notation() -> Notation {
    Notation::default().row_col(true).one_based(true)
}

fn position(case: &Case) -> Result<QueenCapture, minmoves::Error> {
    QueenCapture::new(case.squares[0], case.squares[1], case.squares[2])
}

fn explain(case: &Case, _: usize, out: &mut dyn Write) -> Result<()> {
    let Some(line) = position(case)?.puzzle().solve().solved() else { return Ok(()) };
    let name = |square| notation().display(square, line.start().board());
    let moves: Vec<String> = line
        .played()
        .iter()
        .map(|played| format!("{} to {}", name(played.from()), name(played.to())))
        .collect();
    writeln!(out, "A shortest way: {}", moves.join(", then "))?;
    Ok(diagram::line(out, &line, notation())?)
}

/// The first position of each kind: who is in line with the queen, and how the other piece stands to that line.
fn chosen() -> Vec<Case> {
    let squares = || (0..64).map(|index| Square::new(index % 8, index / 8));
    let mut kinds = BTreeMap::new();
    for (rook, bishop) in squares().flat_map(|rook| squares().map(move |bishop| (rook, bishop))) {
        for queen in squares().filter(|&queen| QueenCapture::new(rook, bishop, queen).is_ok()) {
            let lines = (
                line(queen - rook).filter(|way| way.dx * way.dy == 0),
                line(queen - bishop).filter(|way| way.dx * way.dy != 0),
            );
            let is_longest =
                |attacker: Square| (queen.x - attacker.x).abs().max((queen.y - attacker.y).abs()) == 7;
            let kind = match lines {
                (Some(way), None) | (None, Some(way)) => {
                    let (attacker, other) = if lines.0.is_some() { (rook, bishop) } else { (bishop, rook) };
                    let stance = stance(attacker, other, queen, way);
                    (1, way, if stance == [0; 4] && is_longest(attacker) { [9; 4] } else { stance })
                }
                (Some(way), Some(_)) => (2, way, [0; 4]),
                // Neither attacks, but each may be on the other's kind of line, or the queen's colour.
                (None, None) => {
                    let colour = (bishop.x + bishop.y + queen.x + queen.y) % 2;
                    (
                        0,
                        Offset::default(),
                        [
                            line(queen - rook).is_some().into(),
                            line(queen - bishop).is_some().into(),
                            colour,
                            0,
                        ],
                    )
                }
            };
            kinds.entry(kind).or_insert_with(|| Case::new((8, 8), [rook, bishop, queen]));
        }
    }
    kinds.into_values().collect()
}

/// The unit step along a row, column or diagonal, if `offset` lies on one.
fn line(Offset { dx, dy }: Offset) -> Option<Offset> {
    (dx * dy == 0 || dx.abs() == dy.abs()).then(|| Offset::new(dx.signum(), dy.signum()))
}

/// On the line: behind, between or beyond. Off it: on a crossing line, and within the span of either axis.
fn stance(attacker: Square, other: Square, queen: Square, way: Offset) -> [i64; 4] {
    let is_along =
        |end: Square, way: Offset| line(other - end).is_some_and(|seen| seen == way || seen == -way);
    if is_along(attacker, way) {
        return [
            1 + i64::from(line(other - attacker) == Some(way)) + i64::from(line(other - queen) == Some(way)),
            0,
            0,
            0,
        ];
    }
    let across = Offset::new(-way.dy, way.dx);
    let is_within =
        |axis: fn(Square) -> i64| i64::from((axis(attacker) - axis(other)) * (axis(queen) - axis(other)) < 0);
    [
        0,
        i64::from(is_along(attacker, across)) + 2 * i64::from(is_along(queen, across)),
        is_within(|square| square.x),
        is_within(|square| square.y),
    ]
}
