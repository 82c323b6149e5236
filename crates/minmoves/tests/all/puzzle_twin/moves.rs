//! How the twin's pieces move and capture, whatever the goal and the rules.

use super::*;

impl Game {
    fn is_on_board(&self, (x, y): Point) -> bool {
        (0..self.size.0).contains(&x) && (0..self.size.1).contains(&y)
    }

    /// The squares after `(x, y)`, up to the edge or a wall.
    fn line(&self, things: &Things, (x, y): Point, (dx, dy): Point) -> Vec<Point> {
        let is_open =
            |square: &Point| self.is_on_board(*square) && things.get(square) != Some(&'*');
        (1..)
            .map(|steps| (x + dx * steps, y + dy * steps))
            .take_while(is_open)
            .collect()
    }

    /// For a grasshopper, the square behind each hurdle. For a cannon, all up to the next thing.
    fn hops(&self, things: &Things, from: Point, is_cannon: bool) -> Vec<Point> {
        let mut hops = Vec::new();
        let directions = if is_cannon { STRAIGHT } else { &DIRECTIONS };
        for &step in directions {
            let line = self.line(things, from, step);
            let Some(hurdle) = line.iter().position(|square| things.contains_key(square)) else {
                continue;
            };
            for &to in &line[hurdle + 1..] {
                hops.push(to);
                if !is_cannon || things.contains_key(&to) {
                    break;
                }
            }
        }
        hops
    }

    /// Where Circe puts a piece back.
    fn home(&self, victim: char, (x, y): Point) -> Option<Point> {
        let rank = |rank: i64| {
            if victim.is_uppercase() {
                8 - rank
            } else {
                rank - 1
            }
        };
        let on_same_colour = |file: i64| {
            if (file + rank(1) + x + y) % 2 == 0 {
                file
            } else {
                7 - file
            }
        };
        match victim.to_ascii_uppercase() {
            'K' | '@' => None,
            'P' => Some((x, rank(2))),
            'Q' => Some((3, rank(1))),
            'R' => Some((on_same_colour(0), rank(1))),
            'N' => Some((on_same_colour(1), rank(1))),
            'B' => Some((on_same_colour(2), rank(1))),
            _ => Some((x, rank(8))),
        }
    }

    /// The squares that the piece on `from` attacks, whatever stands there.
    pub(super) fn attacks(&self, things: &Things, from: Point) -> Vec<Point> {
        let letter = things[&from];
        if "GCgc".contains(letter) {
            return self.hops(things, from, "Cc".contains(letter));
        }
        // Black's pieces face down the board.
        let turn = if letter.is_uppercase() { 1 } else { -1 };
        let pawn = [((1, -1), 1, false), ((-1, -1), 1, false)];
        let steps = match PIECES.get(&letter.to_ascii_uppercase()) {
            Some(twin) => &twin.steps[..],
            None => &pawn[..],
        };
        let mut attacked = Vec::new();
        for &((dx, dy), range, lame) in steps {
            let (dx, dy) = (dx * turn, dy * turn);
            let (mut x, mut y) = from;
            for _ in 0..range {
                let is_blocked = lame && things.contains_key(&(x + dx / 2, y + dy / 2));
                (x, y) = (x + dx, y + dy);
                if is_blocked || !self.is_on_board((x, y)) {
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

    /// Where the piece on `from` can go. `passed` is where a pawn may be taken en passant.
    fn targets(
        &self,
        things: &Things,
        from: Point,
        may_take: impl Fn(char) -> bool,
        passed: Option<Point>,
    ) -> Vec<Point> {
        let letter = things[&from];
        let is_pawn = "Pp".contains(letter);
        let is_cannon = "Cc".contains(letter);
        let is_empty = |square: &Point| !things.contains_key(square);
        let mut targets = self.attacks(things, from);
        targets.retain(|to| match things.get(to) {
            Some(&thing) => may_take(thing),
            None if is_pawn => Some(*to) == passed,
            None => !is_cannon,
        });
        // These two move otherwise than they capture.
        if is_cannon {
            for &step in STRAIGHT {
                let line = self.line(things, from, step);
                targets.extend(line.into_iter().take_while(is_empty));
            }
        }
        if is_pawn {
            let (ahead, second_row) = if letter == 'P' {
                (-1, self.size.1 - 2)
            } else {
                (1, 1)
            };
            let range = if from.1 == second_row { 2 } else { 1 };
            let line = self.line(things, from, (0, ahead));
            targets.extend(line.into_iter().take(range).take_while(is_empty));
        }
        targets
    }

    /// The letters that a piece may have once it is on `to`: its own, unless it promotes there.
    fn letters_after(&self, letter: char, to: Point) -> String {
        match letter {
            'P' if to.1 == 0 => self.promotions.into(),
            'p' if to.1 == self.size.1 - 1 => self.promotions.to_lowercase(),
            _ => letter.into(),
        }
    }

    /// Moves the piece on `from` to `to`, where its letter is `new`.
    fn play(
        &self,
        things: &Things,
        from: Point,
        to: Point,
        new: char,
        passed: Option<Point>,
    ) -> Played {
        let mut after = things.clone();
        let letter = after.remove(&from).unwrap();
        let is_pawn = "Pp".contains(letter);
        let is_en_passant = is_pawn && Some(to) == passed && to.0 != from.0;
        let victim_square = if is_en_passant { (to.0, from.1) } else { to };
        let victim = after.remove(&victim_square);
        after.insert(to, new);
        if self.circe
            && let Some(victim) = victim
            && let Some(home) = self.home(victim, to)
        {
            after.entry(home).or_insert(victim);
        }
        let promotes = new != letter;
        let is_double_step = is_pawn && !promotes && (to.1 - from.1).abs() == 2;
        Played {
            things: after,
            to,
            taken: victim.map(|victim| (victim_square, victim)),
            passed: is_double_step.then_some((from.0, (from.1 + to.1) / 2)),
        }
    }

    /// Every move of one colour's pieces, whether or not the rules allow it.
    pub(super) fn moves(
        &self,
        things: &Things,
        white: bool,
        may_take: impl Fn(char) -> bool,
        passed: Option<Point>,
    ) -> Vec<Played> {
        let mut moves = Vec::new();
        for (&from, &letter) in things.iter().filter(|&(_, &thing)| is_of(white, thing)) {
            for to in self.targets(things, from, &may_take, passed) {
                for new in self.letters_after(letter, to).chars() {
                    moves.push(self.play(things, from, to, new, passed));
                }
            }
        }
        moves
    }
}
