use minmoves::{Board, Notation, Outcome, Piece};

use super::records::{BadField, Format, square};
use super::signature::Signature;
use super::{Layout, Problem, nakanj};

const SENTENCE: [&str; 4] = ["To get from ", " to ", " takes ", " knight moves."];

/// It asks what [`nakanj`] does, in other words.
pub const PROBLEM: Problem = Problem {
    name: "uva439",
    task: "A knight's fewest moves on the chessboard, as a sentence (UVa 439)",
    input: "two squares, such as e2 e4; repeated",
    limits: "8x8",
    layout: Layout::UntilTheEnd,
    judge: |reader, request| {
        let (solver, is_json) = (request.solver(&Piece::knight(), &Board::default())?, request.is_json);
        let format = Format { fields: ["the start", "the target"], is_counted: false, has_squares: true };
        format.judge(reader, request, move |records, answers| {
            for (record, ends) in records.iter().map(|fields| fields.map(square)).enumerate() {
                let ([from, to], [a, b, c, d]) =
                    (ends.map(|end| Notation::default().chess(true).display(end, solver.board())), SENTENCE);
                match solver.distance(ends[0], ends[1]).map_err(|error| BadField::new(record, 0, error))? {
                    Outcome::Solved(moves) if !is_json => {
                        answers.add_line(format_args!("{a}{from}{b}{to}{c}{moves}{d}"))
                    }
                    outcome => answers.add(outcome),
                }
            }
            Ok(())
        })
    },
    signature: Signature { sentence: Some(SENTENCE), ..nakanj::PROBLEM.signature },
    ..nakanj::PROBLEM
};
