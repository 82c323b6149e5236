//! The naive twin for puzzles: the rules spelled out on a map of squares. It does not castle.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use minmoves::{Goal, Position, Rules, Square};

use crate::naive::{Point, Twin, squares};

/// Letters, `@` for a star and `*` for a wall.
pub type Things = BTreeMap<Point, char>;

/// Every letter but the pawn's. The last two must be defined.
pub static PIECES: LazyLock<HashMap<char, Twin>> = LazyLock::new(|| {
    let atoms: [(char, &[&str]); 7] = [
        ('K', &["W", "F"]),
        ('Q', &["R", "B"]),
        ('R', &["R"]),
        ('B', &["B"]),
        ('N', &["N"]),
        ('H', &["nN", "fR"]),
        ('M', &["NN", "B2"]),
    ];
    atoms.into_iter().map(|(letter, atoms)| (letter, Twin::of_atoms(atoms))).collect()
});

pub struct Game {
    pub size: Point,
    pub white_moves: bool,
    pub goal: Goal,
    pub rules: Rules,
    pub no_capture: bool,
    pub both_sides: bool,
}

/// The things after a move, where it ended, and the square that a pawn passed.
type Played = (Things, Point, Option<Point>);

pub fn things_of(position: &Position) -> Things {
    let others =
        position.stars().map(|star| (star, '@')).chain(position.board().walls().map(|wall| (wall, '*')));
    position.pieces().chain(others).map(|(Square { x, y }, thing)| ((x, y), thing)).collect()
}

fn is_of(white: bool, thing: char) -> bool {
    thing.is_alphabetic() && thing.is_uppercase() == white
}

impl Game {
    /// The squares that the piece on `from` attacks, whatever stands there.
    fn attacks(&self, things: &Things, from: Point) -> Vec<Point> {
        let (letter, mut attacked) = (things[&from], Vec::new());
        let turn = if letter.is_uppercase() { 1 } else { -1 };
        let pawn = [((1, -1), 1, false), ((-1, -1), 1, false)];
        for &((dx, dy), range, lame) in
            PIECES.get(&letter.to_ascii_uppercase()).map_or(&pawn[..], |twin| &twin.steps)
        {
            let ((dx, dy), (mut x, mut y)) = ((dx * turn, dy * turn), from);
            for _ in 0..range {
                let is_lamed = lame && things.contains_key(&(x + dx / 2, y + dy / 2));
                (x, y) = (x + dx, y + dy);
                if is_lamed || !(0..self.size.0).contains(&x) || !(0..self.size.1).contains(&y) {
                    break;
                }
                attacked.push((x, y));
                if things.contains_key(&(x, y)) {
                    break;
                }
            }
        }
        attacked.sort_unstable();
        attacked.dedup();
        attacked
    }

    fn moves(
        &self,
        things: &Things,
        white: bool,
        may_take: impl Fn(char) -> bool,
        passed: Option<Point>,
    ) -> Vec<Played> {
        let mut moves = Vec::new();
        for (&from, &letter) in things.iter().filter(|&(_, &thing)| is_of(white, thing)) {
            let (is_pawn, ahead) = (letter.eq_ignore_ascii_case(&'P'), if white { -1 } else { 1 });
            let mut targets = self.attacks(things, from);
            targets.retain(|to| {
                things.get(to).map_or(!is_pawn || Some(*to) == passed, |&thing| may_take(thing))
            });
            let range = if from.1 == if white { self.size.1 - 2 } else { 1 } { 2 } else { 1 };
            let pushes = (1..=range).map(|steps| (from.0, from.1 + ahead * steps));
            targets
                .extend(pushes.take_while(|to| {
                    is_pawn && (0..self.size.1).contains(&to.1) && !things.contains_key(to)
                }));
            for to in targets {
                let promotes = is_pawn && to.1 == if white { 0 } else { self.size.1 - 1 };
                for new in
                    if promotes { if white { "QRBN" } else { "qrbn" }.into() } else { letter.to_string() }
                        .chars()
                {
                    let mut after = things.clone();
                    after.remove(&from);
                    if is_pawn && Some(to) == passed && to.0 != from.0 {
                        after.remove(&(to.0, from.1));
                    }
                    after.insert(to, new);
                    moves.push((
                        after,
                        to,
                        (is_pawn && !promotes && (to.1 - from.1).abs() == 2)
                            .then_some((from.0, from.1 + ahead)),
                    ));
                }
            }
        }
        moves
    }

    fn is_in_check(&self, things: &Things, white: bool) -> bool {
        let mut attacked = things
            .iter()
            .filter(|&(_, &thing)| is_of(!white, thing))
            .flat_map(|(&from, _)| self.attacks(things, from));
        attacked.any(|square| things.get(&square) == Some(if white { &'K' } else { &'k' }))
    }

    fn replies(&self, (things, _, passed): &Played) -> impl Iterator<Item = Things> {
        let replies = self.moves(things, !self.white_moves, |thing| is_of(self.white_moves, thing), *passed);
        replies.into_iter().map(|reply| reply.0).filter(|after| !self.is_in_check(after, !self.white_moves))
    }

    fn may_take(&self, white: bool, thing: char) -> bool {
        let kings_are_safe =
            self.rules != Rules::Free || matches!(self.goal, Goal::Check | Goal::Mate | Goal::Stalemate);
        thing == '@'
            || is_of(!white, thing)
                && !self.no_capture
                && !(kings_are_safe && thing.eq_ignore_ascii_case(&'K'))
    }

    fn is_met(&self, start: &Things, played: &Played, visited: usize) -> bool {
        let (things, white) = (&played.0, self.white_moves);
        let enemies = |things: &Things| things.values().filter(|&&thing| is_of(!white, thing)).count();
        let movers = |things: &Things| {
            things
                .iter()
                .map(|(&at, &thing)| (at, thing))
                .filter(|&(_, thing)| is_of(white, thing) || self.both_sides && is_of(!white, thing))
                .collect::<Things>()
        };
        match &self.goal {
            Goal::Capture(Square { x, y }) => things.get(&(*x, *y)) != start.get(&(*x, *y)),
            Goal::CaptureAny => enemies(things) < enemies(start),
            Goal::CaptureAll => things.values().all(|&thing| thing == '@' || !self.may_take(white, thing)),
            Goal::Reach(Square { x, y }) => movers(things).contains_key(&(*x, *y)),
            Goal::Stars => things.values().all(|&thing| thing != '@'),
            Goal::Visit(squares) => visited == squares.len(),
            Goal::Arrange(target) => movers(things) == movers(&things_of(target)),
            Goal::Check => self.is_in_check(things, !white),
            goal => {
                self.is_in_check(things, !white) == matches!(goal, Goal::Mate)
                    && self.replies(played).next().is_none()
            }
        }
    }

    /// The length and the number of the shortest solutions. `Err` if that takes more than `most_states`.
    pub fn solve(&self, start: &Things, most_states: usize) -> Result<Option<(usize, u128)>, ()> {
        if self.is_met(start, &(start.clone(), (0, 0), None), 0) {
            return Ok(Some((0, 1)));
        }
        let (mut level, mut seen, mut moves) = (HashMap::from([((start.clone(), 0), 1)]), HashSet::new(), 0);
        while !level.is_empty() {
            seen.extend(level.keys().cloned());
            if seen.len() > most_states {
                return Err(());
            }
            let (mut next, mut solutions) = (HashMap::new(), 0);
            for ((things, visited), ways) in level {
                let sides =
                    [self.white_moves, !self.white_moves].into_iter().take(1 + usize::from(self.both_sides));
                for played in sides
                    .flat_map(|white| self.moves(&things, white, |thing| self.may_take(white, thing), None))
                {
                    let is_next_visit =
                        matches!(&self.goal, Goal::Visit(squares) if squares[visited] == played.1.into());
                    let (after, visited) = (&played.0, visited + usize::from(is_next_visit));
                    if self.rules != Rules::Free && self.is_in_check(after, self.white_moves)
                        || self.rules == Rules::Safe
                            && self.replies(&played).any(|reply| reply.len() < after.len())
                    {
                        continue;
                    }
                    if self.is_met(start, &played, visited) {
                        solutions += ways;
                    } else if self.rules != Rules::Series || !self.is_in_check(after, !self.white_moves) {
                        *next.entry((played.0, visited)).or_insert(0) += ways;
                    }
                }
            }
            moves += 1;
            if solutions > 0 {
                return Ok(Some((moves, solutions)));
            }
            next.retain(|state, _| !seen.contains(state));
            level = next;
        }
        Ok(None)
    }

    pub fn fen(&self, things: &Things) -> String {
        let cells: Vec<char> = squares(self.size.0, self.size.1)
            .map(|square| things.get(&square).copied().unwrap_or('.'))
            .collect();
        let run = |run: &[char]| if run[0] == '.' { run.len().to_string() } else { run[0].to_string() };
        let ranks = cells
            .chunks(self.size.0 as usize)
            .map(|rank| rank.chunk_by(|&a, &b| a == '.' && b == '.').map(run).collect::<String>());
        format!("{} {}", ranks.collect::<Vec<_>>().join("/"), if self.white_moves { 'w' } else { 'b' })
    }
}
