//! Splits text into words, whatever separates them.

use crate::error::Place;

/// The words of `text`, each with its byte position.
///
/// Spaces, commas, semicolons, quotes and brackets separate words, and so do `->`, `→` and the
/// dash in `a1-b3`.
pub(super) fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let separates = |&(at, character): &(usize, char)| match character {
        '0'..='9' | 'a'..='z' => false,
        '-' => text[at + 1..]
            .starts_with(|next: char| next == '>' || next.is_alphabetic() || next.is_whitespace()),
        _ => character.is_whitespace() || ",;|\"'“”()[]>→\u{feff}".contains(character),
    };
    let mut characters = text.char_indices();
    std::iter::from_fn(move || {
        let (start, _) = characters.find(|character| !separates(character))?;
        let end = characters.find(separates).map_or(text.len(), |(end, _)| end);
        Some((start, &text[start..end]))
    })
}

/// The line and column of a byte position.
pub(super) fn place(text: &str, at: usize) -> Place {
    let before = &text[..at];
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let line_start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
    Place::Text { line: breaks as u64 + 1, column: before[line_start..].chars().count() as u64 + 1 }
}
