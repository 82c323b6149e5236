//! Pictures, read by their colours and in blocks of pixels.

use minmoves::{GridFormat, Square};
use proptest::prelude::*;

use super::binary::png;
use super::{MAZE, load, picture, usual};
use crate::naive::seeded;

const WHITE: [u8; 4] = [255; 4];
const GREEN: [u8; 4] = [0, 200, 100, 255];
const RED: [u8; 4] = [255, 0, 0, 255];
const CLEAR: [u8; 4] = [255, 255, 255, 0];

#[test]
fn a_picture_is_read_by_its_colours_or_refused_with_them() {
    let read = |format: GridFormat, pixels: &[[u8; 4]]| {
        let file = png(pixels.len(), png::ColorType::Rgba, &pixels.concat());
        let grid = format.load(&file[..]);
        grid.map_or_else(|error| error.to_string(), |grid| picture(grid.board()))
    };
    let field = [WHITE, GREEN, WHITE];
    assert_eq!(read(usual(), &[GREEN; 2]), "..");
    assert_eq!(read(usual().marks("#FF0000"), &[WHITE, RED]), "..");
    assert_eq!(read(usual().blocked("#ffffff"), &[WHITE, CLEAR]), "#.");
    assert_eq!(
        read(usual().blocked("1,#00c864"), &[RED, GREEN, WHITE]),
        "##."
    );
    let refusals = [
        (read(usual(), &field), "'#ffffff' and '#00c864'"),
        (read(usual(), &[WHITE, CLEAR]), "transparent and '#ffffff'"),
        (read(usual().open("#fefefe"), &field), "comes out a wall"),
        (read(usual().blocked("#0c6"), &field), "six digits"),
        (
            read(usual().open("0").blocked("#00c864"), &[RED]),
            "'#ff0000' is neither",
        ),
        (read(usual().cell(2), &field), "3x1 pixels do not fall"),
        (read(usual().cell(0), &field), "squares of 0"),
    ];
    for (message, expected) in refusals {
        assert!(message.contains(expected), "{message}");
    }
    for format in [usual().cell(1), usual().blocked("#000000")] {
        let error = format.load("0 1 0".as_bytes()).unwrap_err();
        assert!(error.message().contains("no PNG"), "{error}");
    }
    let doors = load(&usual().blocked("#ABCDEF"), ".A.\n..#");
    assert_eq!(picture(doors.board()), MAZE);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_random_coloured_and_enlarged_picture_reads_back(
        width in 2..40usize,
        height in 2..5usize,
        side in 1..6usize,
        seed: u64,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut cells: Vec<[u8; 4]> = (0..width * height)
            .map(|_| [WHITE, GREEN, RED][random.usize(..3)])
            .collect();
        (cells[0], cells[1]) = (WHITE, GREEN);
        // Only the middle pixels count, and a line may close the grid.
        let [wide, high] = [width, height].map(|squares| squares * side + side / 4);
        let mut pixels = vec![[0, 0, 0, 255]; wide * high];
        let square = |at: usize| Square::new((at % width) as i64, (at / width) as i64);
        for (at, &cell) in cells.iter().enumerate() {
            pixels[(at / width * side + side / 2) * wide + at % width * side + side / 2] = cell;
        }
        let file = png(wide, png::ColorType::Rgba, &pixels.concat());
        let all = |colour| -> Vec<Square> {
            (0..cells.len()).filter(|&at| cells[at] == colour).map(square).collect()
        };
        for format in [usual().blocked("#00C864"), usual().open("#ffffff #0000ff")] {
            let grid = format.marks("#ff0000").cell(side as u64).load(&file[..]).unwrap();
            prop_assert_eq!(grid.board().size(), Some((width as i64, height as i64)));
            prop_assert_eq!(grid.board().walls().collect::<Vec<_>>(), all(GREEN));
            prop_assert_eq!(grid.coloured([255, 0, 0]), all(RED));
        }
    }
}
