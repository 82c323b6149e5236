use anyhow::Context;
use minmoves::{Board, MAX_COORDINATE, Piece, Solver};

use super::Problem;
use super::records::{self, BadField, Records, check_range};
use crate::stream::Answers;

pub const PROBLEM: Problem = Problem {
    name: "knight-infinite",
    task: "A knight's fewest moves from the origin of the infinite board (LeetCode 1197)",
    input: "x y, or x = 2, y = 1; repeated",
    judge: |reader, request| {
        let solver = Solver::new(&Piece::knight(), &Board::infinite()).with_limits(request.limits);
        let solver = solver.with_method(request.method.parse().context("--method")?)?;
        records::judge(reader, KnightInfinite(solver), request.is_json)
    },
};

struct KnightInfinite(Solver);

impl Records<2> for KnightInfinite {
    const FIELDS: [&str; 2] = ["x", "y"];

    fn answer(&self, records: &[[i64; 2]], answers: &mut Answers) -> Result<(), BadField> {
        let mut queries = Vec::with_capacity(records.len());
        let verdict = records.iter().enumerate().try_for_each(|(record, &[x, y])| {
            check_range::<2, Self>(record, 0, &[x, y], [-MAX_COORDINATE, MAX_COORDINATE])?;
            queries.push([0, 0, x, y]);
            Ok(())
        });
        let distances = self.0.distances(&queries).map_err(|error| BadField {
            record: 0,
            field: 0,
            message: error.to_string(),
        })?;
        answers.add_all(&distances);
        verdict
    }
}
