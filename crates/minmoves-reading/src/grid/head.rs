//! What stands above a grid's rows, and the one rule for it.
//!
//! A line at the top is a row, unless it reads as a *heading*: a title, the grid's size, or the
//! labels of its columns. A heading is skipped if it cannot be a row, because it is not written
//! like the rows below or has a cell that means nothing. If it can be both, the grid is refused,
//! and `skip-lines` settles it.
//!
//! ```text
//! Level 1      2 3        A,B,C       2 2
//! .#.          .#.        0,1,0       1 1
//! ..#          ..#        0,0,1       1 1
//! a title      a size     labels      refused, if 2 may be a cell
//! ```

use super::builder::Builder;
use super::heading::{Heading, TopLine};
use super::legend::Legend;
use super::lookahead::{Lookahead, SAMPLE_ROWS};
use super::moving_ai;
use super::size_line::SizeLine;
use minmoves_base::error::{Error, Place};
use minmoves_base::message::option_set;

/// More lines of prose than this are no title.
const MAX_TITLES: usize = 100;

#[derive(Default)]
pub(super) struct Head {
    map_header: moving_ai::Header,
    /// Only the last row can tell whether it is the size.
    size: Option<SizeLine>,
    pub has_row_labels: bool,
    pub ends_in_title: bool,
    /// Whether the user has said where the grid begins.
    pub is_settled: bool,
}

impl Head {
    /// Drops the lines above the first row from `text`. If it `is_settled`, those are only
    /// labels that cannot be a row, and the header of a Moving AI map.
    pub fn read(
        text: &mut Lookahead,
        builder: &mut Builder,
        is_settled: bool,
    ) -> Result<Head, Error> {
        let mut head = Head {
            is_settled,
            ..Head::default()
        };
        while !head.map_header.is_complete && builder.notes.len() < MAX_TITLES {
            text.hold_written(1 + SAMPLE_ROWS)?;
            let Some(first) = text.written().next() else {
                break;
            };
            let number = first.number;
            let taken = head.map_header.take(&first.text, builder);
            if taken.map_err(|error| error.at(Place::start_of_line(number)))? {
                text.drop_through(number);
                continue;
            }

            // Most grids open with such a line, and no heading looks like it.
            if first
                .text
                .chars()
                .all(|cell| is_plain(cell, &builder.legend))
            {
                break;
            }
            let below: Vec<&str> = text.texts().skip(1).take(SAMPLE_ROWS).collect();
            let line = TopLine::new(first, &below, &builder.legend);
            let Some(heading) = line.heading() else {
                break;
            };
            let can_be_row = heading != Heading::LabelsOfBoth && line.can_be_row();
            match heading {
                Heading::Title | Heading::Size if is_settled => break,
                // A size above it will show whether it is a row.
                Heading::Labels if can_be_row && (is_settled || head.size.is_some()) => break,
                Heading::Title if can_be_row => return Err(two_ways(number, "a title")),
                Heading::Labels if can_be_row => return Err(two_ways(number, "labels")),
                Heading::Size if head.size.is_some() => break,
                Heading::Size => head.size = SizeLine::parse(&first.text, number, can_be_row),
                Heading::Title => builder.skip("the heading", &first.text),
                _ => builder.skip(&format!("the labels on line {number}"), &first.text),
            }
            if can_be_row {
                break;
            }
            text.drop_through(number);
            head.ends_in_title = heading == Heading::Title;
            head.has_row_labels = heading == Heading::LabelsOfBoth;
            if matches!(heading, Heading::Labels | Heading::LabelsOfBoth) {
                break;
            }
        }
        Ok(head)
    }

    /// Compares what it stated with the rows, which were read down to `last_line`.
    pub fn check(self, builder: &mut Builder, last_line: u64) -> Result<(), Error> {
        let checked = self.map_header.check_height(builder.height());
        checked.map_err(|error| error.at(Place::start_of_line(last_line)))?;
        match self.size {
            Some(size) if builder.height() > 0 => size.check(builder),
            _ => Ok(()),
        }
    }
}

/// Whether it is `.`, `#`, or a letter that marks a square.
fn is_plain(cell: char, legend: &Legend) -> bool {
    matches!(cell, '.' | '#') || (cell.is_alphabetic() && legend.marks.characters.contains(cell))
}

/// The refusal of a line that can be the first row, and `what` else.
pub(super) fn two_ways(line: u64, what: &str) -> Error {
    let (skip, keep) = (skip_through(line), skip_through(line - 1));
    let message =
        format!("this line could be a row, or {what}; {skip} skips it, and {keep} keeps it");
    Error::syntax(message).at(Place::start_of_line(line))
}

/// The option that skips this line and those above it, for a message.
pub(super) fn skip_through(line: u64) -> String {
    option_set("skip-lines", &line.to_string())
}
