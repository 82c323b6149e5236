//! Which values are open squares, walls and marks.
//!
//! | The user names | Open | Walls | All other values |
//! | --- | --- | --- | --- |
//! | Nothing | `.` and `0` | `#`, `X`, `x`, `*`, `1` and `-1` | Are refused |
//! | What is open | Those | | Are walls |
//! | The walls | | Those | Are open |
//! | Both | Those | Those | Are refused |

use super::GridFormat;
use super::colour::Colour;
use super::names::Names;
use super::value::Value;
use minmoves_base::error::{Error, Topic};
use minmoves_base::message::{option, option_set};

const USUAL_OPEN: &str = ".0";
const USUAL_WALLS: &str = "#X*1x";
const USUAL_WALL_NUMBER: f64 = -1.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Open,
    Wall,
    /// Open, and to be listed.
    Mark,
    /// Open in a sheet that marks only its walls.
    Empty,
    Unknown,
}

pub(super) struct Legend {
    pub open: Names,
    pub walls: Names,
    pub marks: Names,
    /// What all other values are.
    pub rest: Meaning,
    /// Whether the user named no open character and no wall.
    pub is_usual: bool,
    /// The meaning of each ASCII character, worked out once.
    ascii: [Meaning; 128],
}

impl Legend {
    pub fn new(format: &GridFormat, is_picture: bool) -> Result<Legend, Error> {
        let names = |text| Names::of_option(text, is_picture);
        let open = format.open.as_deref().map(names).transpose()?;
        let walls = format.blocked.as_deref().map(names).transpose()?;
        let is_usual = open.is_none() && walls.is_none();
        let (open, walls, rest) = match (open, walls) {
            (Some(open), Some(walls)) => (open, walls, Meaning::Unknown),
            (Some(open), None) => (open, Names::default(), Meaning::Wall),
            (None, Some(walls)) => (Names::default(), walls, Meaning::Open),
            (None, None) => {
                let walls = Names {
                    numbers: vec![USUAL_WALL_NUMBER],
                    // One of `X` and `x` is enough to show.
                    word: USUAL_WALLS.replace('x', ""),
                    ..Names::new(USUAL_WALLS)
                };
                (Names::new(USUAL_OPEN), walls, Meaning::Unknown)
            }
        };
        if let Some(both) = open.values().find(|&value| walls.holds(value)) {
            let open = option("open");
            let blocked = option("blocked");
            return Err(Error::syntax(format!(
                "{both} is in both {open} and {blocked}; leave it out of one"
            )));
        }
        let (colours, characters) = Colour::split(&format.marks);
        let marks = Names {
            characters,
            colours,
            ..Names::default()
        };
        let mut legend = Legend {
            open,
            walls,
            marks,
            rest,
            is_usual,
            ascii: [rest; 128],
        };
        legend.fill_ascii();
        Ok(legend)
    }

    /// Takes the characters of a format that has its own, unless the user named any.
    pub fn prefer(&mut self, open: &str, walls: &str) {
        if self.is_usual {
            self.open = Names::new(open);
            self.walls = Names::new(walls);
            self.fill_ascii();
        }
    }

    /// Makes each number that is named mean its value at a lower precision too.
    pub fn add_rounded(&mut self, rounded: fn(f64) -> f64) {
        self.open.add_rounded(rounded);
        self.walls.add_rounded(rounded);
        self.fill_ascii();
    }

    fn fill_ascii(&mut self) {
        self.ascii.fill(self.rest);
        let listed = [&self.marks, &self.open, &self.walls].map(|names| names.characters.chars());
        for character in listed
            .into_iter()
            .flatten()
            .chain([' '])
            .filter(char::is_ascii)
        {
            self.ascii[character as usize] = self.look_up(Value::Character(character));
        }
    }

    #[inline]
    pub fn meaning(&self, value: Value) -> Meaning {
        match value {
            Value::Character(character) if character.is_ascii() => self.ascii[character as usize],
            _ => self.look_up(value),
        }
    }

    /// The meaning of a cell as it is written. One that holds no value is unknown.
    pub fn meaning_of_text(&self, cell: &str) -> Meaning {
        match Value::parse(cell) {
            Ok(value) => self.meaning(value),
            Err(_) => Meaning::Unknown,
        }
    }

    fn look_up(&self, value: Value) -> Meaning {
        match value {
            _ if self.marks.holds(value) => Meaning::Mark,
            _ if self.open.holds(value) => Meaning::Open,
            _ if self.walls.holds(value) => Meaning::Wall,
            // As an East Asian keyboard types digits.
            Value::Character(wide @ '０'..='９') => {
                self.look_up(Value::of_number((wide as u32 - '０' as u32).into()))
            }
            Value::Empty => Meaning::Empty,
            Value::Character(' ') if self.rest == Meaning::Unknown => Meaning::Empty,
            _ => self.rest,
        }
    }

    /// Whether the character is listed, so that it is a cell and no separator.
    pub fn names(&self, character: char) -> bool {
        self.lists(Value::Character(character))
    }

    #[inline]
    pub fn lists(&self, value: Value) -> bool {
        self.open.holds(value) || self.walls.holds(value) || self.marks.holds(value)
    }

    /// A number that is named by a text such as `10`, which names its digits too, and that text.
    pub fn number_or_digits(&self) -> Option<(f64, String)> {
        let is_both = |names: &&Names| names.numbers.len() == 1 && names.characters.len() > 1;
        let names = [&self.open, &self.walls].into_iter().find(is_both);
        names
            .filter(|_| !self.is_usual)
            .map(|names| (names.numbers[0], names.word.clone()))
    }

    /// Whether the character speaks for a line being a row and not a title.
    pub fn expects(&self, character: char) -> bool {
        self.names(character) || USUAL_OPEN.contains(character) || USUAL_WALLS.contains(character)
    }

    /// The error for a value whose meaning is unknown.
    #[cold]
    pub fn refuse(&self, value: Value) -> Error {
        let (open, walls) = (&self.open, &self.walls);
        let message = format!(
            "{value} is neither open (one of {open}) nor a wall (one of {walls}); \
             name what is open with {}, or the walls with {}",
            option("open"),
            option("blocked")
        );
        let topic = match value {
            Value::Character(character) => Topic::UnknownCell(character),
            _ => Topic::Other,
        };
        Error::syntax(message).about(topic)
    }

    /// The error for a grid that is drawn with spaces as its open squares.
    #[cold]
    pub fn refuse_spaces(&self) -> Error {
        let fix = option_set("blocked", "#");
        Error::syntax(format!(
            "spaces are no cells; write . for an open square, or name the walls, as in {fix}"
        ))
    }
}
