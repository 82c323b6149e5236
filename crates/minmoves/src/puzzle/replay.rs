//! Playing through a line that someone else found, and judging it.

use super::engine::{Breach, Choice};
use super::{Line, Move, Puzzle, Rules, san};
use crate::error::{Error, Place, quoted};
use crate::outcome::Outcome;

/// What is to be said of someone's line.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum LineVerdict {
    /// It meets the goal in this many moves, and no line is shorter.
    Shortest(usize),
    /// The first move that cannot be played, counting from 0, and why.
    Illegal(usize, String),
    /// It is legal, but does not meet the goal.
    Unfinished,
    /// It meets the goal in this many moves, but the other line is shorter.
    Longer(usize, Line),
}

/// A line, as far as it is legal.
struct Replay {
    moves: Vec<Move>,
    is_met: bool,
    /// The moves that may follow, or why the line's next move is none of them.
    onward: Result<Vec<Move>, String>,
}

impl Puzzle {
    /// Judges a line in SAN or coordinates, such as `Nc3 Ne2` or `1. b1c3 2. c3e2`.
    /// Fails at a word that is no move, or could be several.
    pub fn verify(&self, line: &str) -> Result<Outcome<LineVerdict>, Error> {
        let Replay { moves, is_met, onward } = self.replay(line)?;
        let played = moves.len();
        Ok(match onward.map(|_| is_met.then(|| self.solve())) {
            Err(reason) => Outcome::Solved(LineVerdict::Illegal(played, reason)),
            Ok(None) => Outcome::Solved(LineVerdict::Unfinished),
            Ok(Some(Outcome::Limit(stop))) if stop.at_least() == played as u128 => {
                Outcome::Solved(LineVerdict::Shortest(played))
            }
            Ok(Some(best)) => best.map(|best| match best.moves.len() < played {
                true => LineVerdict::Longer(played, best),
                false => LineVerdict::Shortest(played),
            }),
        })
    }

    /// Plays a line, which need not meet the goal, and also returns the moves that may follow it.
    /// Fails where [`verify`](Puzzle::verify) does, and at an illegal move.
    ///
    /// ```
    /// use minmoves::{Conditions, Goal, Puzzle, Square};
    ///
    /// let puzzle = Puzzle::new("3/3/N2".parse()?, Goal::Reach(Square::new(2, 0)), Conditions::default())?;
    /// let (line, onward) = puzzle.play("a1b3")?;
    /// assert_eq!((line.to_string(), onward.len()), ("Nb3".into(), 2));
    /// # Ok::<(), minmoves::Error>(())
    /// ```
    pub fn play(&self, line: &str) -> Result<(Line, Vec<Move>), Error> {
        let Replay { moves, onward, .. } = self.replay(line)?;
        let onward = onward.map_err(|reason| Error::unsupported(reason).at(Place::Index(moves.len())))?;
        Ok((self.written(moves), onward))
    }

    fn replay(&self, line: &str) -> Result<Replay, Error> {
        let (mut walk, mut position, words) =
            (self.engine.walk(), self.task.position.clone(), san::words(line));
        let (mut moves, mut is_met, mut is_over) = (Vec::new(), walk.is_met(), false);
        let is_allowed = |choice: &&Choice| choice.breach.is_none();
        for (index, word) in words.iter().enumerate() {
            let choices = walk.choices();
            let mut meant = san::matches(&position, &choices, word);
            if meant.iter().any(is_allowed) {
                meant.retain(is_allowed);
            }
            let fail = |problem: &str| {
                Err(Error::syntax(format!("{} {problem}", quoted(word))).at(Place::Index(index)))
            };
            let problem = match meant[..] {
                [] if !san::is_like_move(word) => return fail("is not a move; write it as Nc3 or b1c3"),
                [] => "is not a possible move",
                [one, other, ..] if is_allowed(&one) => {
                    let [one, other] = [one, other].map(|choice| san::write(&position, &choices, choice));
                    return fail(&format!("could be {one} or {other}; say which"));
                }
                [choice, ..] => {
                    is_over = self.task.rules == Rules::Series && choice.checks;
                    match choice.breach {
                        Some(Breach::OwnKingInCheck) => "leaves the mover's king in check",
                        Some(Breach::AllowsCapture) => "lets the other side capture",
                        None if is_over && index + 1 < words.len() => "gives check before the last move",
                        None => {
                            walk.play(choice.played);
                            position.play(choice.played);
                            moves.push(choice.played);
                            is_met |= walk.is_met();
                            continue;
                        }
                    }
                }
            };
            return Ok(Replay { moves, is_met, onward: Err(format!("{} {problem}", quoted(word))) });
        }
        let choices = if is_over { Vec::new() } else { walk.choices() };
        Ok(Replay {
            moves,
            is_met,
            onward: Ok(choices.iter().filter(is_allowed).map(|choice| choice.played).collect()),
        })
    }
}
