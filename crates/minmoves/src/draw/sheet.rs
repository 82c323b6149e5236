//! A page of puzzles to print, with the answers on a page of their own.

use super::Picture;
use super::svg::escaped;
use crate::{Goal, Line, Puzzle, Rules};

const STYLE: &str = "
@page { margin: 14mm }
body { font: 11pt/1.4 'DejaVu Sans', Verdana, sans-serif; color: #000; max-width: 180mm; margin: 0 auto; padding: 4mm }
h1, h2 { font-size: 16pt; margin: 0 0 2mm }
p { margin: 0 0 2mm }
main { display: grid; grid-template-columns: 1fr 1fr; gap: 2mm 8mm }
figure { margin: 0; break-inside: avoid }
figcaption { font-weight: bold }
svg { display: block; width: auto; max-width: 100%; height: 70mm }
.key { break-before: page }
.key li { margin: 2mm 0 }
@media screen { .key { margin-top: 100vh } }
";

/// One self-contained HTML file, which also reads in black and white.
///
/// Each puzzle comes with the line for its answer key.
pub fn sheet_html<'a>(title: &str, puzzles: impl IntoIterator<Item = (&'a Puzzle, &'a Line)>) -> String {
    let (mut notes, mut figures, mut key) = (Vec::new(), String::new(), String::new());
    for ((puzzle, line), number) in puzzles.into_iter().zip(1..) {
        let note = match (puzzle.rules(), puzzle.goal()) {
            (Rules::Safe, _) => "Only one side moves. Never stop where the other side could capture.",
            (Rules::Series, _) => {
                "Only one side moves. Never move into check, and give check only with the last move."
            }
            (_, Goal::Stars) => {
                "Only one side moves. Collect a star by landing on it. Nothing slides past a star or a black square."
            }
            _ => "Only one side moves.",
        };
        if !notes.contains(&note) {
            notes.push(note);
        }
        let diagram = Picture::of_position(puzzle.position(), &[], "").to_svg();
        let task = escaped(&format!("{number}. {}", puzzle.title(line)));
        figures += &format!("<figure><figcaption>{task}</figcaption>\n{diagram}</figure>\n");
        key += &format!("<li>{}</li>\n", escaped(&line.to_string()));
    }
    let (title, notes) = (escaped(title), notes.join(" "));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width\">\n\
         <title>{title}</title>\n<style>{STYLE}</style>\n<h1>{title}</h1>\n<p>{notes}</p>\n<main>\n{figures}</main>\n\
         <section class=\"key\">\n<h2>Answers</h2>\n<ol>\n{key}</ol>\n</section>\n</html>\n"
    )
}
