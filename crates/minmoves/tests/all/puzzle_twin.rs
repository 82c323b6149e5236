//! The naive twin for puzzles: the rules spelled out on a map of squares. It does not castle.
//!
//! [`Game::solve`] is a plain breadth-first search that shares no code with the library.

mod moves;

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::LazyLock;

use minmoves::{Conditions, Goal, Position, Rules, Square};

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
    atoms
        .into_iter()
        .map(|(letter, atoms)| (letter, Twin::of_atoms(atoms)))
        .collect()
});

pub struct Game {
    pub size: Point,
    pub white_moves: bool,
    pub goal: Goal,
    pub rules: Rules,
    pub no_capture: bool,
    pub both_sides: bool,
    pub alternate: bool,
    pub circe: bool,
    pub promotions: &'static str,
}

/// The letters of the grasshopper and the cannon, which must be defined too.
pub const HOPPERS: [(char, &str); 2] = [('G', "grasshopper"), ('C', "cannon")];

const DIRECTIONS: [Point; 8] = [
    (1, 0),
    (-1, 0),
    (0, 1),
    (0, -1),
    (1, 1),
    (1, -1),
    (-1, 1),
    (-1, -1),
];

/// The first four of the [`DIRECTIONS`], which are the rook's.
const STRAIGHT: &[Point] = DIRECTIONS.split_at(4).0;

/// All that the rest of a solution depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    things: Things,
    /// How many of the squares to visit have been visited.
    visited: usize,
    white_is_next: bool,
    /// Where a pawn may be taken en passant.
    passed: Option<Point>,
}

/// A move, with the things after it.
struct Played {
    things: Things,
    to: Point,
    taken: Option<(Point, char)>,
    /// The square that a pawn passed.
    passed: Option<Point>,
}

pub fn things_of(position: &Position) -> Things {
    let stars = position.stars().map(|star| (star, '@'));
    let walls = position.board().walls().map(|wall| (wall, '*'));
    let things = position.pieces().chain(stars).chain(walls);
    things
        .map(|(Square { x, y }, thing)| ((x, y), thing))
        .collect()
}

/// Whether `thing` is a piece of this colour.
fn is_of(white: bool, thing: char) -> bool {
    thing.is_alphabetic() && thing.is_uppercase() == white
}

impl Game {
    pub fn new(size: Point, goal: Goal, rules: Rules) -> Game {
        Game {
            size,
            white_moves: true,
            goal,
            rules,
            no_capture: false,
            both_sides: false,
            alternate: false,
            circe: false,
            promotions: "QRBN",
        }
    }

    pub fn conditions(&self) -> Conditions {
        Conditions::default()
            .rules(self.rules)
            .no_capture(self.no_capture)
            .circe(self.circe)
            .both_sides(self.both_sides)
            .alternate(self.alternate)
            .promote(self.promotions)
            .unwrap()
    }

    fn is_in_check(&self, things: &Things, white: bool) -> bool {
        let king = if white { 'K' } else { 'k' };
        things
            .iter()
            .filter(|&(_, &thing)| is_of(!white, thing))
            .flat_map(|(&from, _)| self.attacks(things, from))
            .any(|square| things.get(&square) == Some(&king))
    }

    /// The moves of a game of chess that `white` has after `played`.
    fn answers(&self, played: &Played, white: bool) -> Vec<Played> {
        let is_player = white == self.white_moves;
        let is_royal = |thing: char| "Kk".contains(thing) && (is_player || self.has_reply());
        let may_take =
            |thing: char| (is_of(!white, thing) && !is_royal(thing)) || (is_player && thing == '@');
        let mut answers = self.moves(&played.things, white, may_take, played.passed);
        answers.retain(|answer| !self.is_in_check(&answer.things, white));
        answers
    }

    /// Whether `white` is mated, if `in_check`, or else stalemated.
    fn is_trapped(&self, played: &Played, white: bool, in_check: bool) -> bool {
        self.is_in_check(&played.things, white) == in_check
            && self.answers(played, white).is_empty()
    }

    fn has_reply(&self) -> bool {
        matches!(
            self.goal,
            Goal::Helpmate | Goal::Helpstalemate | Goal::Selfmate
        )
    }

    fn forbids_self_check(&self) -> bool {
        !matches!(self.rules, Rules::Free | Rules::Apart)
    }

    fn may_take(&self, white: bool, thing: char) -> bool {
        let kings_are_safe = self.forbids_self_check()
            || self.has_reply()
            || matches!(self.goal, Goal::Check | Goal::Mate | Goal::Stalemate);
        let is_protected = self.no_capture || (kings_are_safe && "Kk".contains(thing));
        thing == '@' || (is_of(!white, thing) && !is_protected)
    }

    fn is_allowed(&self, played: &Played) -> bool {
        let (things, white) = (&played.things, self.white_moves);
        let can_take_back = |capture: &Played| {
            let takes_it =
                |answer: &Played| answer.taken.is_some_and(|(square, _)| square == capture.to);
            !self.no_capture && self.answers(capture, white).iter().any(takes_it)
        };
        let captures = || {
            self.answers(played, !white)
                .into_iter()
                .filter(|reply| reply.taken.is_some())
        };
        let attacks_an_enemy = |(&from, &letter): (&Point, &char)| {
            let is_enemy = |to: &Point| {
                things
                    .get(to)
                    .is_some_and(|&thing| is_of(letter.is_lowercase(), thing))
            };
            letter.is_alphabetic() && self.attacks(things, from).iter().any(is_enemy)
        };
        match self.rules {
            Rules::Free => true,
            Rules::Apart => !things.iter().any(attacks_an_enemy),
            _ if self.is_in_check(things, white) => false,
            Rules::Safe => captures().next().is_none(),
            Rules::Guarded => captures().all(|capture| can_take_back(&capture)),
            _ => true,
        }
    }

    fn is_met(&self, played: &Played, visited: usize) -> bool {
        let (things, white) = (&played.things, self.white_moves);
        let pieces = |things: &Things, of_both: bool| {
            let counts = |thing: char| is_of(white, thing) || of_both && is_of(!white, thing);
            things
                .iter()
                .map(|(&at, &thing)| (at, thing))
                .filter(|&(_, thing)| counts(thing))
                .collect::<Things>()
        };
        let mover_on =
            |&Square { x, y }: &Square| things.get(&(x, y)).filter(|&&thing| is_of(white, thing));
        let replies_trap = |in_check: bool| -> Vec<bool> {
            self.answers(played, !white)
                .iter()
                .map(|reply| self.is_trapped(reply, white, in_check))
                .collect()
        };
        match &self.goal {
            &Goal::Capture(square) => played.taken.is_some_and(|(at, _)| square == at.into()),
            Goal::CaptureAny => played.taken.is_some_and(|(_, thing)| thing != '@'),
            Goal::CaptureAll => things
                .values()
                .all(|&thing| thing == '@' || !self.may_take(white, thing)),
            Goal::Reach(square) => mover_on(square).is_some(),
            Goal::ReachBy(square, letters) => {
                mover_on(square).is_some_and(|mover| letters.contains(mover.to_ascii_uppercase()))
            }
            Goal::Stars => things.values().all(|&thing| thing != '@'),
            Goal::Visit(squares) => visited == squares.len(),
            Goal::Arrange(target) => {
                pieces(things, self.both_sides) == pieces(&things_of(target), self.both_sides)
            }
            Goal::Diagram(target) => pieces(things, true) == pieces(&things_of(target), true),
            Goal::Check => self.is_in_check(things, !white),
            Goal::Mate => self.is_trapped(played, !white, true),
            Goal::Stalemate => self.is_trapped(played, !white, false),
            Goal::Helpmate => replies_trap(true).contains(&true),
            Goal::Helpstalemate => replies_trap(false).contains(&true),
            Goal::Selfmate => {
                replies_trap(true).contains(&true) && !replies_trap(true).contains(&false)
            }
            goal => panic!("the twin does not know {goal:?}"),
        }
    }

    /// The moves that the rules allow in `state`.
    fn allowed_moves(&self, state: &State) -> Vec<Played> {
        let mut sides = vec![state.white_is_next];
        if self.both_sides && !self.alternate {
            sides.push(!state.white_is_next);
        }
        let mut moves = Vec::new();
        for white in sides {
            let may_take = |thing| self.may_take(white, thing);
            moves.extend(self.moves(&state.things, white, may_take, state.passed));
        }
        moves.retain(|played| self.is_allowed(played));
        moves
    }

    /// Only the last move of a series may check.
    fn ends_the_series(&self, played: &Played) -> bool {
        self.rules == Rules::Series && self.is_in_check(&played.things, !self.white_moves)
    }

    /// The length and the number of the shortest solutions.
    /// `Err` if finding them takes more than `most_states`.
    pub fn solve(&self, start: &Things, most_states: usize) -> Result<Option<(usize, u128)>, ()> {
        let unmoved = Played {
            things: start.clone(),
            to: (0, 0),
            taken: None,
            passed: None,
        };
        if !self.has_reply() && self.is_met(&unmoved, 0) {
            return Ok(Some((0, 1)));
        }
        let first = State {
            things: start.clone(),
            visited: 0,
            white_is_next: self.white_moves,
            passed: None,
        };
        // The states that take exactly `moves` moves, each with its number of ways.
        let mut level = HashMap::from([(first, 1)]);
        let mut moves = 0;
        let mut seen = HashSet::new();
        while !level.is_empty() {
            seen.extend(level.keys().cloned());
            if seen.len() > most_states {
                return Err(());
            }
            let mut next = HashMap::new();
            let mut solutions = 0;
            for (state, ways) in level {
                for played in self.allowed_moves(&state) {
                    let mut visited = state.visited;
                    if let Goal::Visit(squares) = &self.goal
                        && squares[visited] == played.to.into()
                    {
                        visited += 1;
                    }
                    if self.is_met(&played, visited) {
                        solutions += ways;
                    } else if !self.ends_the_series(&played) {
                        let mut after = State {
                            things: played.things,
                            visited,
                            white_is_next: state.white_is_next,
                            passed: None,
                        };
                        if self.alternate {
                            after.white_is_next = !state.white_is_next;
                            after.passed = played.passed;
                        }
                        *next.entry(after).or_insert(0) += ways;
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
        let mut ranks = Vec::new();
        for row in cells.chunks(self.size.0 as usize) {
            let mut rank = String::new();
            for run in row.chunk_by(|&one, &other| one == '.' && other == '.') {
                match run[0] {
                    '.' => rank += &run.len().to_string(),
                    thing => rank.push(thing),
                }
            }
            ranks.push(rank);
        }
        let side = if self.white_moves { 'w' } else { 'b' };
        format!("{} {side}", ranks.join("/"))
    }
}
