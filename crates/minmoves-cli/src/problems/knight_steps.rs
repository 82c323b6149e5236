use anyhow::Context;
use minmoves::{Board, Limits, Method, Piece, Solver};

use super::Problem;
use super::records::{self, BadField, Records, check_range};
use crate::stream::Answers;

pub const PROBLEM: Problem = Problem {
    name: "knight-steps",
    task: "A knight's fewest moves on an n x n board, or -1",
    input: "n, then the start's row and column, then the target's, from 0; repeated",
    judge: |reader, request| {
        let method = request.method.parse().context("--method")?;
        records::judge(
            reader,
            KnightSteps { knight: Piece::knight(), method, limits: request.limits },
            request.is_json,
        )
    },
};

struct KnightSteps {
    knight: Piece,
    method: Method,
    limits: Limits,
}

impl Records<5> for KnightSteps {
    const FIELDS: [&str; 5] =
        ["n", "the start's row", "the start's column", "the target's row", "the target's column"];

    fn answer(&self, records: &[[i64; 5]], answers: &mut Answers) -> Result<(), BadField> {
        let mut record = 0;
        let mut queries = Vec::new();
        for same_board in records.chunk_by(|one, other| one[0] == other[0]) {
            let side = same_board[0][0];
            let refuse =
                move |error: minmoves::Error| BadField { record, field: 0, message: format!("n: {error}") };
            let solver = Solver::new(&self.knight, &Board::new(side, side).map_err(refuse)?);
            let solver = solver.with_limits(self.limits.clone()).with_method(self.method).map_err(refuse)?;
            queries.clear();
            let verdict = same_board.iter().try_for_each(|fields @ &[_, row, column, to_row, to_column]| {
                check_range::<5, Self>(record, 1, &fields[1..], [0, side - 1])?;
                queries.push([column, row, to_column, to_row]);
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
