//! A random grid, written in each form and read back.

use proptest::prelude::*;

use super::binary::{npy, png};
use super::*;
use crate::naive::seeded;

/// The rows, with each cell and each row written and joined as given.
pub fn written(
    rows: &[Vec<bool>],
    cells: [&str; 2],
    comma: &str,
    [before, after]: [&str; 2],
    between: &str,
) -> String {
    let row = |row: &Vec<bool>| {
        let cells: Vec<&str> = row
            .iter()
            .map(|&is_wall| cells[usize::from(is_wall)])
            .collect();
        format!("{before}{}{after}", cells.join(comma))
    };
    rows.iter().map(row).collect::<Vec<_>>().join(between)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_random_grid_reads_back_from_every_form(
        width in 3..80usize,
        height in 3..7usize,
        seed: u64,
        buffer in 1..200usize,
    ) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut rows: Vec<Vec<bool>> = (0..height)
            .map(|_| (0..width).map(|_| random.bool()).collect())
            .collect();
        // A grid needs a wall and an open square to be told by them.
        (rows[1][1], rows[2][2]) = (true, false);
        let lines = |cells, comma| written(&rows, cells, comma, ["", ""], "\n");
        let packed = lines([".", "#"], "");
        let csv = lines(["0", "1"], ",");
        let labels: Vec<String> = (0..width).map(|label| label.to_string()).collect();
        let indexed: Vec<String> = csv
            .lines()
            .enumerate()
            .map(|(label, row)| format!("{label},{row}"))
            .collect();
        let ranked = |comma: &'static str| {
            let letter = |x: usize| char::from(b'a' + (x % 26) as u8).to_string();
            let files = (0..width).map(|x| letter(x).repeat(1 + x / 26));
            let mut text = format!(" {comma}{}", files.collect::<Vec<_>>().join(comma));
            for (above, row) in lines([".", "#"], comma).lines().enumerate() {
                text += &format!("\n{}{comma}{row}", height - above);
            }
            text
        };
        let texts = [
            ranked(","),
            ranked(" "),
            written(&rows, [".", "#"], "", ["    ", " "], "\n"),
            written(&rows, ["0", "1"], "\t", ["\t", "\t"], "\n"),
            format!("A title\n\n{}", written(&rows, ["0", "1"], "", ["\t", ""], "\n")),
            packed.replace('\n', "\r\n"),
            format!("```\n{packed}\n```"),
            format!("{height} {width}\n{packed}"),
            lines(["0", "1"], " "),
            lines(["0", "1"], "\t"),
            lines(["\"0\"", "\"1\""], ";"),
            lines(
                ["0.000000000000000000e+00", "1.000000000000000000e+00"],
                " ",
            ),
            lines(["False", "True"], ","),
            lines(["", "X"], ","),
            format!(",{}\n{}", labels.join(","), indexed.join("\n")),
            format!("[{}]", written(&rows, ["0", "1"], ", ", ["[", "]"], ", ")),
            format!("[{}]", written(&rows, ["0.", "1."], " ", ["[", "]"], "\n ")),
            format!(
                "x = {{{}}};",
                written(&rows, ["'.'", "'#'"], ",", ["{", "}"], ",\n")
            ),
            format!("[{}]", written(&rows, [".", "#"], "", ["\"", "\""], ",")),
            written(&rows, ["false", "true"], ", ", ["[", "]"], ",\n"),
        ];
        let cells = || rows.iter().flatten().copied();
        let by_columns = (0..width).flat_map(|x| rows.iter().map(move |row| row[x]));
        let shape = format!("({height}, {width})");
        let pixels = |open: &'static [u8], wall: &'static [u8]| {
            cells()
                .flat_map(|is_wall| if is_wall { wall } else { open })
                .copied()
                .collect::<Vec<u8>>()
        };
        let files = [
            npy("|b1", false, &shape, &pixels(&[0], &[1])),
            npy(
                "<U2",
                false,
                &shape,
                &pixels(b"0\0\0\0\0\0\0\0", b"#\0\0\0\0\0\0\0"),
            ),
            npy(">i2", false, &shape, &pixels(&[0, 0], &[0, 1])),
            npy("<f2", false, &shape, &pixels(&[0, 0], &[0, 0x3c])),
            npy(
                "<f8",
                true,
                &shape,
                &by_columns
                    .flat_map(|is_wall| f64::from(u8::from(is_wall)).to_le_bytes())
                    .collect::<Vec<u8>>(),
            ),
            png(width, png::ColorType::Grayscale, &pixels(&[128], &[127])),
            png(
                width,
                png::ColorType::Rgba,
                &pixels(&[0, 0, 0, 0], &[200, 0, 0, 255]),
            ),
        ];
        for file in texts.map(String::into_bytes).into_iter().chain(files) {
            for format in [usual(), usual().open(".0"), usual().blocked("#X1")] {
                let board = format.load(BufReader::with_capacity(buffer, &file[..]));
                prop_assert_eq!(
                    board.map(|grid| picture(grid.board())),
                    Ok(packed.clone()),
                    "{:?} {}",
                    format,
                    String::from_utf8_lossy(&file)
                );
            }
        }
        for labelled in [format!("{}\n{csv}", labels.join(",")), indexed.join("\n")] {
            prop_assert_eq!(&picture(load(&usual(), &labelled).board()), &packed);
        }
    }

    #[test]
    fn no_text_makes_the_reader_panic(text in "[-01.,;#|`'\"=:\\\\a é\t\n\r\\[\\](){}]{0,30}") {
        for format in [usual(), usual().open("0"), usual().blocked("#").marks("a")] {
            let message = format
                .load(text.as_bytes())
                .err()
                .map(|error| error.to_string());
            prop_assert!(!message.unwrap_or_default().contains('\n'));
        }
    }
}
