//! Squares and grids as people type and save them.

use std::io::BufReader;

use minmoves::{Board, ErrorKind, GridFormat, Notation, Square};
use proptest::prelude::*;

use crate::naive::{FAR, seeded, squares};

#[test]
fn every_form_of_a_square() {
    let board = Board::new(30, 12).unwrap();
    for text in
        ["ab10", "AB10", "27,2", "(27, 2)", "[27,2]", " 27 2 ", "\"27\";\"2\"", "27.0,+2", "\u{feff}27\t2"]
    {
        assert_eq!(Notation::default().square(text, &board), Ok(Square::new(27, 2)), "{text}");
    }
    assert_eq!(
        Notation::default().row_col(true).one_based(true).square("3,28", &board),
        Ok(Square::new(27, 2))
    );
    assert_eq!(Notation::default().square("−3,-10^18", &Board::infinite()), Ok(Square::new(-3, -FAR)));
    for text in ["a1-b3", "a1 -> b3", "a1→b3", "[[0,11],[1,9]]", "a1 1,9"] {
        assert_eq!(
            Notation::default().query(text, &board),
            Ok([Square::new(0, 11), Square::new(1, 9)]),
            "{text}"
        );
    }
}

#[test]
fn a_bad_query_names_its_column_and_cause() {
    let board = Board::default().with_walls([(2, 5)]).unwrap();
    let cases = [
        ("a1 i9", "column 4: 'i9' is off the 8x8 board; use a1 to h8"),
        ("a1 a0", "column 4: 'a0' is off"),
        ("0 0 8 0", "column 5: 8,0 is off the 8x8 board; use 0,0 to 7,7"),
        ("a1 c3", "column 4: c3 is a wall"),
        ("0 0 1.5 2", "column 5: '1.5' is not a whole number"),
        ("0 0 1.000 2", "'1.000' is not a whole number"),
        ("0 0 --1 2", "'--1' is not a whole number"),
        ("0 0 7", "column 5: 7 lacks a second number"),
        ("a1", "column 3: the target is missing"),
        ("a1 h8 b2", "column 7: there is more"),
        ("0 0 0 99999999999999999999", "too large"),
        ("a1 zzzzzzzzzzzzzzzzzzzzzzzz1", "is off"),
    ];
    for (text, expected) in cases {
        let message = Notation::default().query(text, &board).unwrap_err().to_string();
        assert!(message.contains(expected), "{text}: {message}");
    }
}

#[test]
fn headings_are_told_from_bad_queries() {
    ["x1;y1;x2;y2", "\"from\",\"to\"", "My queries 2", "Start Target"]
        .into_iter()
        .for_each(|line| assert!(Notation::is_heading(line), "{line}"));
    ["a1 h9", "a1x h8", "0 0 7", "a1 target", "1.5 0 0 0"]
        .into_iter()
        .for_each(|line| assert!(!Notation::is_heading(line), "{line}"));
}

fn picture(board: &Board) -> String {
    let (width, height) = board.size().unwrap();
    let row =
        |y| (0..width).map(|x| if board.is_wall(Square::new(x, y)) { '#' } else { '.' }).collect::<String>();
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_grid_reads_the_same_however_it_was_saved() {
    let variants = [
        ".#.\n..#",
        "\u{feff}.X.\r\n..*\r\n\r\n",
        ".x.\r..x\r",
        "0,1,0\n0,0,1\n,,\n",
        "\"0\";\"1\";\"0\"\n\n\"0\";\"0\";\"1\"",
        "Level 1: the first maze\n\n. # .\n.\t.\t#  \n",
        "A,B,C\n0,1,0,\n0,0,1,\n",
        "0.0,1.0,0.0\n0.000e+00 0.000e+00 1.000e+00",
        "type octile\nheight 2\nwidth 3\nmap\nG@.\n.ST\n",
    ];
    for text in variants {
        assert_eq!(picture(&GridFormat::default().read(text.as_bytes()).unwrap()), ".#.\n..#", "{text:?}");
    }
    assert_eq!(picture(&GridFormat::default().open("·a").read("·█a\naa?".as_bytes()).unwrap()), ".#.\n..#");
    assert_eq!(picture(&GridFormat::default().open(" ").read(" # \n  #".as_bytes()).unwrap()), ".#.\n..#");
}

#[test]
fn a_bad_grid_names_its_line_and_column() {
    let cases = [
        ("...\n..\n...", "line 2, column 3: this row has fewer cells"),
        ("...\r\n....", "line 2, column 4: this row has more cells"),
        ("...\n.?.", "line 2, column 2: '?' is neither"),
        ("10,0\n0,01", "line 1, column 2: a cell has several"),
        ("about 0,1,0\n0,0,0", "line 1, column 1: 'a' is neither"),
        ("SooE\n.##.", "line 1, column 1: 'S' is neither"),
        (",,\n,#,\n,,", "line 2, column 1: a cell is empty"),
        ("###\n# #", "spaces are no cells"),
        ("S.T\n...", "line 1, column 1: 'S' is neither"),
        ("0,,0\n0,,0", "line 1, column 3: a cell is empty"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n", "states 3 rows"),
        ("type octile\nheight 99999999\nwidth 9999999\nmap\n..\n", "too large"),
        ("\n\n", "empty"),
    ];
    for (text, expected) in cases {
        let message = GridFormat::default().read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{text:?}: {message}");
    }
    let endless = GridFormat::default().read(BufReader::new(std::io::repeat(b'.')));
    assert_eq!(endless.unwrap_err().kind(), ErrorKind::TooLarge);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn squares_read_back_as_written(x in prop_oneof![0..800i64, 0..FAR], y in 0..FAR, chess: bool, row_col: bool, one_based: bool) {
        let (board, notation) = (Board::new(FAR, FAR).unwrap(), Notation::default().chess(chess).row_col(row_col).one_based(one_based));
        let text = notation.display(Square::new(x, y), &board).to_string();
        prop_assert_eq!(notation.square(&text, &board), Ok(Square::new(x, y)));
    }

    #[test]
    fn packed_and_spaced_grids_agree(width in 1..100i64, height in 1..5i64, seed: u64, buffer in 1..200usize) {
        let mut random = fastrand::Rng::with_seed(seed);
        let board = Board::new(width, height).unwrap().with_walls(squares(width, height).filter(|_| random.bool())).unwrap();
        let packed = picture(&board);
        for text in [packed.replace('\n', "\r\n"), packed.replace('.', "0 ").replace('#', "1 ")] {
            for format in [GridFormat::default(), GridFormat::default().open(".0")] {
                prop_assert_eq!(&picture(&format.read(BufReader::with_capacity(buffer, text.as_bytes())).unwrap()), &packed);
            }
        }
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[-a-hnNRWfx0-9^,.;#() \n\r→é]{0,24}") {
        let messages = [
            Notation::default().query(&text, &Board::default()).err(),
            text.parse::<minmoves::Piece>().err(),
            text.parse::<Board>().err(),
            GridFormat::default().read(text.as_bytes()).err(),
        ];
        prop_assert!(messages.iter().flatten().all(|error| !error.to_string().contains('\n')));
    }
}

#[test]
fn an_exponent_is_read_unless_digits_may_be_lost() {
    let exact = [
        ("1e18", FAR),
        ("-2.5e3", -2500),
        ("1.200E+03", 1200),
        ("0E+00", 0),
        ("7.000000000000000000e+00", 7),
        ("50e-1", 5),
    ];
    for (text, value) in exact {
        assert_eq!(minmoves::parse_integer(text), Ok(value));
    }
    let refused = [
        ("1.2E+03", "rounded"),
        ("1.000000000000000000e+18", "rounded"),
        ("1.5e0", "whole"),
        ("1e-400", "whole"),
        ("1e19", "large"),
        ("1e99999999999999999999", "large"),
    ];
    for (text, cause) in refused {
        assert!(minmoves::parse_integer(text).unwrap_err().message().contains(cause), "{text}");
    }
}
