//! A small input that shows what a problem asks.

use anyhow::{Context, Result};
use fastrand::Rng;
use minmoves::Outcome;

use crate::case::Case;
use crate::judge::Judge;
use crate::makers::Effort;
use crate::question::Answer;
use crate::verdict::Kind;

/// That of a board of 5x5, which is taken in at a glance.
const BEST_SCALE: i64 = 10;
/// So many random cases are drawn, unless they have too many cells, and the best few are answered.
const DRAWN: usize = 200;
const MAX_DRAWN_CELLS: usize = 100_000;
const ANSWERED: usize = 24;
/// A longer answer makes a sample no better.
const TELLING_MOVES: u128 = 4;

impl Judge {
    /// Always the same case: if it can be, a small one with a route of a few moves.
    pub fn sample(&self) -> Result<Case> {
        let (rules, mut random) = (&self.problem.rules, Rng::with_seed(0));
        let (mut cases, mut cells) = (Vec::new(), 0);
        while cases.len() < DRAWN
            && cells < MAX_DRAWN_CELLS
            && let Some(case) = rules.random_case(&mut random, Effort::Modest)
        {
            cells += case.cells.len();
            cases.push(case);
        }
        let oddness = |Case { size, .. }: &Case| (size.0 - size.1).abs();
        cases.sort_by_key(|case| (case.scale() - BEST_SCALE).abs() + oddness(case));

        let mut rated = Vec::new();
        for case in cases.into_iter().take(ANSWERED) {
            let moves = match self.answer(&case)? {
                Answer::Number(Outcome::Solved(moves)) => moves,
                Answer::Number(_) => 0,
                Answer::Route(route) => route.moves(),
                Answer::Map(map) => map.farthest().into(),
                Answer::Table(rows) => rows.concat().into_iter().fold(0, i64::max) as u128,
            };
            let is_special = self.kind_of(&case)? != Kind::Ordinary;
            rated.push(((is_special, TELLING_MOVES.saturating_sub(moves)), case));
        }
        let best = rated.into_iter().min_by_key(|&(dullness, _)| dullness);
        Ok(best.context("the problem has no input")?.1)
    }
}
