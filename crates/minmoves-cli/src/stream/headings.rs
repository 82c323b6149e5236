//! Titles, headers and comments above the first question.

use std::borrow::Cow;

use crate::report;

#[derive(Default)]
pub struct Headings {
    pub are_over: bool,
}

impl Headings {
    /// Overwrites the headings among the whole `lines` with spaces, so that positions stay true.
    pub fn blank(&mut self, lines: &mut [u8], mut is_heading: impl FnMut(&str) -> bool) {
        for line in lines.split_mut(|&byte| byte == b'\n' || byte == b'\r') {
            if self.are_over {
                break;
            }
            match content(line) {
                Some(heading) if is_heading(&heading) => {
                    let shown: String =
                        heading.trim().chars().filter(|letter| !letter.is_control()).take(60).collect();
                    report::tell("note", format_args!("skipped the heading: {shown}"));
                    line.fill(b' ');
                }
                Some(_) => self.are_over = true,
                None => line.fill(b' '),
            }
        }
    }
}

/// The length of the whole lines at the start of `text`.
pub fn whole_lines(text: &[u8], is_last: bool) -> usize {
    if is_last { text.len() } else { memchr::memrchr2(b'\n', b'\r', text).map_or(0, |end| end + 1) }
}

/// A line without its comment, unless nothing but separators is left.
pub fn content(line: &[u8]) -> Option<Cow<'_, str>> {
    // A spreadsheet's error cell is no comment: dropping its row would shift every later answer.
    const ERRORS: [&str; 8] = ["#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!", "#SPILL!"];
    let comment = memchr::memchr(b'#', line)
        .filter(|&at| !ERRORS.iter().any(|error| line[at..].starts_with(error.as_bytes())));
    let line = &line[..comment.unwrap_or(line.len())];
    let text = std::str::from_utf8(line).map_or_else(|_| String::from_utf8_lossy(line), Into::into);
    text.contains(|letter: char| !letter.is_whitespace() && !",;\"\u{feff}".contains(letter)).then_some(text)
}
