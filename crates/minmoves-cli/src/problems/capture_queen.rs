use anyhow::bail;
use minmoves::{CaptureMethod, Outcome, Place, QueenCapture};

use super::Problem;
use super::records::{self, BadField, Records, check_range};
use crate::stream::Answers;

pub const PROBLEM: Problem = Problem {
    name: "capture-queen",
    task: "The fewest moves for a rook and a bishop to take a queen that never moves (LeetCode 3001)",
    input: "a b c d e f, the rows and columns of the rook, the bishop and the queen, from 1 to 8; repeated",
    judge: |reader, request| {
        let method = match request.method.trim().to_ascii_lowercase().as_str() {
            "auto" | "cases" => CaptureMethod::Cases,
            "simulate" => CaptureMethod::Simulate,
            "bfs" => CaptureMethod::Bfs,
            other => bail!("--method: capture-queen has no method {other:?}; use cases, simulate or bfs"),
        };
        records::judge(reader, CaptureQueen(method), request.is_json)
    },
};

struct CaptureQueen(CaptureMethod);

impl Records<6> for CaptureQueen {
    const FIELDS: [&str; 6] = ["a", "b", "c", "d", "e", "f"];

    fn answer(&self, records: &[[i64; 6]], answers: &mut Answers) -> Result<(), BadField> {
        for (record, fields) in records.iter().enumerate() {
            check_range::<6, Self>(record, 0, fields, [1, 8])?;
            let [a, b, c, d, e, f] = fields.map(|field| field - 1);
            let position = QueenCapture::new((b, a), (d, c), (f, e)).map_err(|error| {
                let piece = if let Some(Place::Index(piece)) = error.place() { piece } else { 0 };
                BadField { record, field: 2 * piece, message: error.message().into() }
            })?;
            answers.add(Outcome::Solved(position.moves(self.0).into()));
        }
        Ok(())
    }
}
