//! A request for new puzzles.

use super::{ComposeOptions, Reader};
use crate::{Generator, Limits, Piece};

const USUAL_MAZE_MOVES: usize = 5;

#[derive(Debug)]
pub struct ComposeRequest {
    pub generator: Generator,
    /// Those of the generator, for a front end that adds a watcher.
    pub limits: Limits,
    pub puzzles: usize,
    pub moves: usize,
    pub star_count: Option<usize>,
    seed: u64,
}

impl ComposeRequest {
    /// `None` after a fault.
    pub fn read(options: &ComposeOptions, reader: &mut Reader) -> Option<ComposeRequest> {
        let piece = reader
            .read("piece", &options.piece, str::parse)
            .unwrap_or_else(Piece::knight);
        let star_count = reader.natural("star-count", &options.star_count);
        let moves = reader
            .natural("moves", &options.moves)
            .or(star_count)
            .unwrap_or(USUAL_MAZE_MOVES);
        let puzzles = reader.natural("puzzles", &options.puzzles).unwrap_or(1);
        let seed = reader.natural("seed", &options.seed).unwrap_or(0);
        let limits = reader.limits(&options.limits);

        let culprit = if moves == 0 { "moves" } else { "piece" };
        let mut generator = reader.check(culprit, Generator::new(&piece, moves))?;
        if let Some(stars) = star_count {
            generator = reader.check("star-count", generator.star_count(stars))?;
        }
        let generator = generator.seed(seed).with_limits(limits.clone());
        reader.faults().is_empty().then_some(ComposeRequest {
            generator,
            limits,
            puzzles,
            moves,
            star_count,
            seed,
        })
    }

    /// The title of a sheet. It has the set's number, with which a coach can get the same set again.
    pub fn title(&self) -> String {
        format!("{}, set {}", self.generator.title(), self.seed)
    }
}
