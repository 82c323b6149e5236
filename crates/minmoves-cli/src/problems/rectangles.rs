//! Records that each give an open board and a knight's two squares on it.

use anyhow::Result;
use minmoves::{Board, Limits, Method, Notation, Piece, Solver};

use super::Request;
use super::records::{BadField, check_range};
use crate::stream::Answers;

pub struct Rectangles {
    knight: Piece,
    method: Method,
    limits: Limits,
    notation: Notation,
}

impl Rectangles {
    pub fn new(request: &Request, notation: Notation) -> Result<Rectangles> {
        Ok(Rectangles {
            knight: Piece::knight(),
            method: request.method()?,
            limits: request.limits.clone(),
            notation,
        })
    }

    /// A record is one side or two, and then four coordinates from 0.
    pub fn answer<const N: usize>(
        &self,
        records: &[[i64; N]],
        answers: &mut Answers,
    ) -> Result<(), BadField> {
        let (mut record, mut queries, sides) = (0, Vec::new(), N - 4);
        for same_board in records.chunk_by(|one, other| one[..sides] == other[..sides]) {
            let (width, height) = (same_board[0][0], same_board[0][sides - 1]);

            let refuse = move |error: minmoves::Error| BadField::new(record, 0, error);
            let solver = Solver::new(
                &self.knight,
                &Board::new(width, 1).map_err(refuse).and_then(|_| {
                    Board::new(width, height).map_err(|error| BadField::new(record, sides - 1, error))
                })?,
            );
            let solver = solver.with_limits(self.limits.clone()).with_method(self.method).map_err(refuse)?;
            queries.clear();
            let verdict = same_board.iter().try_for_each(|fields| {
                for (field, side) in (sides..N).zip([width, height, width, height]) {
                    check_range(record, field, &fields[field..=field], [0, side - 1])?;
                }
                let [from, to] = [sides, sides + 2]
                    .map(|field| self.notation.from_numbers(fields[field], fields[field + 1]));
                queries.push([from.x, from.y, to.x, to.y]);
                record += 1;
                Ok(())
            });
            match queries[..] {
                [[x1, y1, x2, y2]] => answers.add(solver.distance((x1, y1), (x2, y2)).map_err(refuse)?),
                _ => answers.add_all(&solver.distances(&queries).map_err(refuse)?),
            }
            verdict?;
        }
        Ok(())
    }
}
