use minmoves::{Notation, Square};

use super::case::{Case, Maker};
use super::records::Format;
use super::rectangles::Rectangles;
use super::signature::{Signature, Type::Long};
use super::{Layout, Problem, makers};

const MOST: i64 = 1_000_000_000;

pub const PROBLEM: Problem = Problem {
    name: "marathon",
    task: "A knight's fewest moves on a huge rectangle (Knight's Marathon)",
    input: "width height x y x y, from 0",
    limits: "sides 8 to 10^9",
    layout: Layout::One,
    judge: |reader, request| {
        let boards = Rectangles::new(&request, Notation::default())?;
        let format = Format::of_integers([
            "the width",
            "the height",
            "the start's x",
            "the start's y",
            "the target's x",
            "the target's y",
        ]);
        format.judge(reader, request, move |records, answers| boards.answer(records, answers))
    },
    write: |case| {
        format!(
            "{} {}\n{}\n{}\n",
            case.size.0,
            case.size.1,
            case.numbers(0, Notation::default()),
            case.numbers(1, Notation::default())
        )
    },
    explain: |case, _, out| case.show_route("knight", Notation::default(), out),
    maker: Maker {
        chosen: || {
            let near = makers::tricky_offsets()
                .map(|offset| Case::new((9, 9), [Square::new(4, 4), Square::new(4, 4) + offset]));
            [(8, 8), (8, 13), (MOST, 8), (MOST, MOST)]
                .into_iter()
                .flat_map(makers::corners)
                .chain(near)
                .collect()
        },
        random: |random| {
            let size = (makers::any_scale(random, 8, MOST), makers::any_scale(random, 8, MOST));
            makers::random_ends(random, size)
        },
        allows: |case| case.fits(8..=MOST),
    },
    signature: Signature::new(
        "minMoves",
        &[
            ("width", Long),
            ("height", Long),
            ("startX", Long),
            ("startY", Long),
            ("targetX", Long),
            ("targetY", Long),
        ],
        Long,
    ),
};
