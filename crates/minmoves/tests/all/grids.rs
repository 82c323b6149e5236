//! A grid reads the same in every form, and a bad one names its place and cause.

mod binary;
mod drawn;
mod pictures;
mod round_trip;

use std::io::BufReader;

use minmoves::{Board, Corners, ErrorKind, Grid, GridFormat, Square};

use round_trip::written;

const MAZE: &str = ".#.\n..#";

fn picture(board: &Board) -> String {
    let (width, height) = board.size().unwrap();
    let row = |y| {
        (0..width)
            .map(|x| {
                if board.is_wall(Square::new(x, y)) {
                    '#'
                } else {
                    '.'
                }
            })
            .collect::<String>()
    };
    (0..height).map(row).collect::<Vec<_>>().join("\n")
}

fn usual() -> GridFormat {
    GridFormat::default()
}

#[track_caller]
fn load(format: &GridFormat, text: &str) -> Grid {
    format
        .load(text.as_bytes())
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

#[test]
fn every_way_of_writing_a_maze() {
    let forms = [
        ".#.\n..#",
        "\u{feff}.X.\r\n..*\r\n\r\n",
        ".x.\r..x\r",
        "0,1,0\n0,0,1\n,,\n",
        "\"0\";\"1\";\"0\"\n\n\"0\";\"0\";\"1\"",
        "Level 1: the first maze\n\n. # .\n.\t.\t#  \n",
        "A,B,C\n0,1,0,\n0,0,1,\n",
        "0.0,1.0,0.0\n0.000e+00 0.000e+00 1.000e+00",
        "0,0;1,0;0,0\n0,0;0,0;1,0",
        " 0 -1  0\n 0  0 -1",
        "FALSE,TRUE,FALSE\nFalse,false,True",
        "type octile\nheight 2\nwidth 3\nmap\nG@.\n.ST\n",
        "```text\n.#.\n..#\n```",
        "2 3\n.#.\n..#",
        "A maze (easy)\n3 2 7\n010\n001",
        "\t.#.\n\t..#",
        "\".#.\",\n'..#',",
        ",X,\n,,X",
        "\tX\t\n\t\tX\n",
        ",0,1,2\n0,,X,\n1,,,X",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1",
        "   0  1  2\n0  0  1  0\n1  0  0  1",
        "\t0\t1\t2\n0\t0\t1\t0\n1\t0\t0\t1",
        "|    |   0 |   1 |   2 |\n|---:|----:|----:|----:|\n|  0 |   0 |   1 |   0 |\n|  1 |   0 |   0 |   1 |",
        "0|1|0\n0|0|1",
        "[[0. 1. 0.]\n [0. 0. 1.]]",
        "array([[0, 1, 0],\n       [0, 0, 1]], dtype=uint8)",
        "array([['.', '#', '.'],\n       ['.', '.', '#']], dtype='<U1')",
        "tensor([[False,  True, False],\n        [False, False,  True]])",
        "[array([0, 1, 0]), array([0, 0, 1])]",
        "[[np.int64(0), np.int64(1), np.int64(0)], [np.False_, np.False_, np.True_]]",
        "import numpy as np\nmaze = np.array([\n  # walls are 1\n  [0, 1, 0],  # top\n  [0, 0, 1],\n])",
        "int[][] maze = new int[][]{{0, 1, 0}, /* then */ {0, 0, 1}}; // two rows",
        "let maze = vec![vec![0, 1, 0], vec![0, 0, 1]];",
        "((0, 1, 0), (0, 0, 1))",
        "[0 1 0; 0 0 1]",
        "[0, 1, 0],\n[0, 0, 1]",
        "[[., #, .], [., ., #]]",
        "[\".#.\\n\", \"..#\\n\"]",
        "[['.#.'], ['..#']]",
        "[\"0 1 0\", \"0 0 1\"]",
        "[[\"\", \"X\", null], [\" \", \"\", \"X\"]]",
        "Input: maze = [[\".\",\"#\",\".\"],[\".\",\".\",\"#\"]], entrance = [1,0]",
        "{\n  \"name\": \"easy\",\n  \"grid\": [\n    [0, 1, 0],\n    [0, 0, 1]\n  ]\n}",
        "{\"columns\":[0,1,2],\"index\":[0,1],\"data\":[[0,1,0],[0,0,1]]}",
        "[{\"0\":0,\"1\":1,\"2\":0},{\"0\":0,\"1\":0,\"2\":1}]",
        "2 3\n[[0,1,0],[0,0,1]]",
        "N = 2, M = 3\nA[][] = {{0,1,0},{0,0,1}}",
        "A = [0 1 0 % top\n0 0 1];",
        "A =\n\n   0   1   0\n   0   0   1",
        "0,1,0;\n0,0,1;",
        "Maze,,\n0,1,0\n0,0,1",
        "sep=;\n0;1;0\n0;0;1",
        "# a,b,c\n0,1,0\n0,0,1",
        "  V1 V2 V3\n1  0  1  0\n2  0  0  1",
        "left,mid,right\n0,1,0\n0,0,1",
        "row,0,1,2\n0,0,1,0\n1,0,0,1",
        "My maze\n2 3\n0 1 0\n0 0 1",
        ",a,b,c\n2,,X,\n1,,,X",
        "a b c\n2 . # .\n1 . . #",
        "  a b c\n2 . # .\n1 . . #\n  a b c",
        "  abc\n2 .#.\n1 ..#",
    ];
    for text in forms {
        assert_eq!(picture(load(&usual(), text).board()), MAZE, "{text:?}");
    }
}

#[test]
fn the_user_names_the_characters() {
    let cases = [
        (usual().open("·a"), "·█a\naa?"),
        (usual().open(" "), " # \n  #"),
        (usual().open("0"), "0,10,0\n0,0,-1"),
        (usual().open("0"), "2 3\n[0, 1, 0],\n[0, 0, 7]"),
        (usual().open("0"), "My maze\n0|1|0\n0|0|1"),
        (usual().open("0"), ",0,1,2\n0,0,1,0\n1,0,0,1"),
        (usual().open("0,255"), "255,2,0\n0,255,5"),
        (usual().open("255"), "255,2,255\n255,255,5"),
        (
            usual().open("0"),
            "Maze,,\n\"V1\",\"V2\",\"V3\"\n0,1,0;\n0,0,1;",
        ),
        (usual().open("⬜\u{fe0f}"), "⬜\u{fe0f}⬛\u{fe0f}⬜\n⬜⬜⬛"),
        (usual().blocked("1"), "  V1 V2 V3\n1  0  1  0\n2  0  0  1"),
        (
            usual().blocked("1"),
            "A =\n\n  2×3 logical array\n\n   0   1   0\n   0   0   1",
        ),
        (
            usual().open("true"),
            "[[true,false,true],[true,true,false]]",
        ),
        (usual().open("."), ".|.\n..|"),
        (usual().open("."), "[\".\\u2588.\", \"..\\ud83e\\uddf1\"]"),
        (usual().blocked("#"), " # \n  #"),
        (usual().blocked("#"), "A#\n  #"),
        (usual().blocked("#"), "a # b\nc d #"),
        (usual().blocked("#"), "A,#,B\n,,#"),
        (usual().blocked("-1"), "[[2147483647,-1,0],[1,1,-1]]"),
        (usual().blocked("wall"), "free,wall,free\nfree,free,WALL"),
        (usual().open("o").blocked("w"), "owo\noow"),
        (usual().blocked("#"), "    .#.\n    ..#\n    "),
        (usual().blocked("#"), "--- Level 2 ---\n.#.\n..#"),
        (usual().blocked("1"), "row,left,mid,right\n0,0,1,0\n1,0,0,1"),
        (usual().blocked("1"), "0,１,0\n  \n0,0,1"),
        (usual().blocked("#"), "o#o \n\too#"),
        (usual().blocked("#"), "\t.#.\t\t\n\t..#"),
        (usual().blocked("#"), "  .#. \n  . #"),
        (usual().blocked("#"), "My maze\n2 3\n.#.\n..#"),
        (usual().blocked("#"), "   0  1  2\n0  .  #  .\n1  .  .  #"),
        (usual().blocked("1"), "\t0\t1\t0\n\t0\t0\t1"),
        (usual().blocked("1"), "Maze,,\n0,1,0\n0,0,1"),
        (usual().blocked("X"), ",a,b,c\n2,,X,\n1,,,X"),
        (usual().blocked("10"), "5,10,5\n5,5,10"),
        (usual().blocked("rock"), "grass,rock,sand\ngrass,grass,rock"),
        (
            usual().blocked("wall"),
            "V1,V2,V3\nfree,wall,free\nfree,free,wall",
        ),
        (usual().blocked("z"), "Szb\ncdz"),
        (usual().skip_lines(2), "0 0\n1 1\n.#.\n..#"),
        (usual().skip_lines(1), "...\n.#.\n..#"),
    ];
    for (format, text) in cases {
        assert_eq!(picture(load(&format, text).board()), MAZE, "{text:?}");
    }
}

#[test]
fn marks_are_open_and_listed() {
    for text in ["S#E\n.S#", "S,X,E\n,S,X", "[\"S#E\", \".S#\"]"] {
        let grid = load(&usual().marks("SE"), text);
        assert_eq!(picture(grid.board()), MAZE);
        assert_eq!(
            (grid.marked('S'), grid.marked('E')),
            (&[(0, 0).into(), (1, 1).into()][..], &[(2, 0).into()][..])
        );
    }
    let wide = format!("{0}\n{0}\n{1}#", ".".repeat(70), ".".repeat(69));
    assert_eq!(
        load(&usual().marks("#"), &wide).marked('#'),
        [Square::new(69, 2)]
    );
}

#[test]
fn a_line_that_can_be_a_row_or_a_heading_is_refused_until_it_is_settled() {
    let cases = [
        (usual().open("1"), "2 2\n1 1\n1 1", "the size"),
        (usual().open("0"), "0,1,2\n0,1,0\n0,0,0", "labels"),
        (usual().open("0"), "A,B,C\n0,1,0\n0,0,0", "labels"),
        (usual(), "0,1\n0,0\n1,0", "labels"),
        (usual().blocked("X"), "Maze,,\n,X,\n,,", "a title"),
        (usual().blocked("#"), "Maze\n.#..\n....", "a title"),
    ];
    for (format, text, reading) in cases {
        let error = format.load(text.as_bytes()).expect_err(text).to_string();
        let advice = "`skip_lines(1)` skips it, and `skip_lines(0)` keeps it";
        assert!(error.contains(reading) && error.contains(advice), "{error}");
        for skipped in [0, 1] {
            let grid = load(&format.clone().skip_lines(skipped), text);
            assert_eq!(grid.board().size().unwrap().1, 3 - skipped as i64);
        }
    }
}

#[test]
fn whatever_else_can_be_meant_in_two_ways_is_refused() {
    let hash = || usual().blocked("#");
    let cases = [
        (usual().open("0"), "0,0,0\n1,0,0\n2,0,0", "or labels"),
        (hash(), "3 . #\n2 . .\n1 . .", "or labels"),
        (usual(), "0,False,True\n1,False,False", "or labels"),
        (usual(), "Maze,,\n,,\n,X,", "below a title"),
        (usual().blocked("X"), "...\n..x", "holds '.' and 'x'"),
        (usual().blocked("X"), ",x\n,", "an empty cell (nan) and 'x'"),
        (usual().blocked("10"), "5,10\n5,1", "'10,' for the number"),
        (hash(), "S#E\n.#.\n0 0", "line 3, column 1: this line is"),
        (hash(), " #\n\n #", "line 2, column 1: this empty line"),
        (hash(), "# #  \n#", "squares or a margin"),
        (usual(), "int g[2][2] = {0,1,0,0};", "run together"),
        (usual(), "a = [[0]]\nb = [[1]]", "keep only one"),
    ];
    for (format, text, cause) in cases {
        let error = format.load(text.as_bytes()).expect_err(text).to_string();
        assert!(error.contains(cause), "{text:?}: {error}");
    }
}

#[test]
fn what_can_be_meant_in_only_one_way_is_read() {
    let hash = || usual().blocked("#");
    let cases = [
        (hash().marks("SE"), "S..\n..E", "...\n..."),
        (hash(), "A#B\n   ", ".#.\n..."),
        (hash(), "###\n \n# #", "###\n#.#"),
        (hash(), "# #\n#", "#.#\n#.."),
        (hash(), "###  \n# #\n###", "###\n#.#\n###"),
        (
            hash(),
            "..#\n...\n...\n# #\n... ",
            "..#\n...\n...\n#.#\n...",
        ),
        (
            hash(),
            "#######\n# EXIT#\n#######",
            "#######\n#.....#\n#######",
        ),
        (usual().blocked("0"), "2 1 1\n1 1 0\n0 1 1", "...\n..#\n#.."),
        (usual(), "2,2\n0,1\n0,0", ".#\n.."),
        (usual(), "-1,,\n1.0,,", "#..\n#.."),
        (usual().marks("AB"), "A,B\n0,1", "..\n.#"),
        (usual(), "3 . #\n2 . .\n1 # .\n  a b", ".#\n..\n#."),
    ];
    for (format, text, expected) in cases {
        assert_eq!(picture(load(&format, text).board()), expected, "{text:?}");
    }
}

#[test]
fn no_small_grid_of_0_and_1_loses_a_row_or_a_column() {
    for (width, height) in (1..=3).flat_map(|width| (1..=3).map(move |height| (width, height))) {
        for walls in 0..1u32 << (width * height) {
            let cells: Vec<bool> = (0..width * height).map(|at| walls >> at & 1 == 1).collect();
            let rows: Vec<Vec<bool>> = cells.chunks(width).map(<[bool]>::to_vec).collect();
            let lines = |cells, comma| written(&rows, cells, comma, ["", ""], "\n");
            for comma in ["", " ", ","] {
                let text = lines(["0", "1"], comma);
                // These are also what pandas saves, and the input of a contest problem.
                let is_two_ways = text.starts_with("0,1\n") || ["1\n0", "1\n1"].contains(&&*text);
                for format in [usual(), usual().blocked("1")] {
                    let read = format
                        .load(text.as_bytes())
                        .map(|grid| picture(grid.board()));
                    let expected = (!is_two_ways).then(|| lines([".", "#"], ""));
                    assert_eq!(read.ok(), expected, "{text:?} {format:?}");
                }
            }
        }
    }
}

#[test]
fn a_bad_grid_names_its_line_and_column() {
    let cases = [
        ("...\n..\n...", "line 2, column 3: this row has fewer cells"),
        ("...\r\n....", "line 2, column 4: this row has more cells"),
        ("...\n.?.", "line 2, column 2: '?' is neither"),
        ("10,0\n0,0", "line 1, column 1: '10' is neither"),
        ("0,0\n0,.#", "line 2, column 3: the cell '.#' has several"),
        ("about 0,1,0\n0,0,0", "line 1, column 1: the cell 'about 0'"),
        ("start,0,0\n0,0,0", "line 1, column 1: 'start' is neither"),
        ("SooE\n.##.", "line 1, column 1: 'S' is neither"),
        ("###\n# #", "spaces are no cells"),
        ("S.T\n...", "line 1, column 1: 'S' is neither"),
        ("0,,0\n0,,0", "line 1, column 3: a cell is empty"),
        (
            "3 4\n...\n...\n...",
            "line 1, column 1: '3 4' is neither a row like the others nor their size",
        ),
        ("0,0\n1,0\n2,0\n4,0", "line 3, column 1: '2' is neither"),
        (
            "0 0 ... 0 0\n0 0 ... 0 0",
            "line 1, column 5: this print is shortened",
        ),
        (
            "[[0 0]\n ...\n [0 0]]",
            "line 2, column 2: this print is shortened",
        ),
        (
            "[[0,0],\n[0],[0,0]]",
            "line 2, column 3: this row has fewer",
        ),
        ("[[0,0],\n[0,2]]", "line 2, column 4: '2' is neither"),
        ("[[0,0],[0,0]", "a bracket is still open"),
        ("[[0,0],0,0]", "column 8: this is not within a row"),
        ("[[0,0]],\n[0,0]]", "line 2, column 1: there is more"),
        ("[0,0]\n0,0\n[0,0]", "line 2, column 1: there is more"),
        ("[[[0,0],[0,0]]]", "nested too deeply"),
        ("np.array([[0,1],[0,0]]).T", "no code is run"),
        ("0,1,0\n0,0", "line 2, column 4: this row has fewer"),
        ("[[0,null]]", "a cell is empty"),
        (
            "{\"0\":{\"0\":0,\"1\":1},\"1\":{\"0\":0,\"1\":0}}",
            "rows or columns",
        ),
        (
            "{\"a\":[\".\",\"#\"],\"b\":[\".\",\".\"]}",
            "rows or columns",
        ),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n", "states 3 rows"),
        (
            "type octile\nheight 99999999\nwidth 9999999\nmap\n..\n",
            "too large",
        ),
        ("\n\n", "empty"),
        ("[]", "empty"),
    ];
    for (text, expected) in cases {
        let message = usual()
            .load(text.as_bytes())
            .map(|grid| picture(grid.board()))
            .expect_err(text)
            .to_string();
        assert!(message.contains(expected), "{text:?}: {message}");
    }
}

#[test]
fn where_all_is_open_a_stray_line_is_still_no_row() {
    for text in [
        "3 5\n1 1\n1 5\nS.#.E\n..#..\n..#..",
        "S#E\n.#.\nOutput: -1",
        "3\n3\n0 1 0\n0 1 0\n0 0 0",
        "0 1 0\n0 1 0\n# end",
    ] {
        assert!(
            usual().blocked("#1").load(text.as_bytes()).is_err(),
            "{text:?}"
        );
    }
}

#[test]
fn a_file_of_another_program_is_told_what_it_is() {
    let cases: [(&[u8], &str); 11] = [
        (b"PK\x03\x04\x14\0", "workbook (.xlsx, .ods)"),
        (b"PK\x03\x04\x14\0arr_0.npy", "numpy.save"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "save it as CSV"),
        (b"P5\n# a map\n2 1\n255\n\xfe\xcd", ".pgm"),
        (b"P1\n2 2\n0 1\n0 0\n", ".pbm"),
        (b"BM\x3a\0\0\0", "BMP picture; save it as PNG"),
        (b"\xff\xd8\xff\xe0", "JPEG"),
        (b"<?xml version=\"1.0\"?>\n<map width=\"2\">", "Tiled"),
        (b"{\"height\":1,\"layers\":[{\"data\":[0,1]}]}", "Tiled"),
        (b"<?xml version=\"1.0\"?>\n<svg>", "SVG"),
        (b".\0#\0", "not UTF-8 text"),
    ];
    for (file, expected) in cases {
        let error = usual().blocked("#").load(file).unwrap_err();
        assert!(error.message().contains(expected), "{expected}: {error}");
    }
    for text in ["BM#\n...", "P1#\n..."] {
        assert_eq!(
            picture(load(&usual().blocked("#"), text).board()),
            "..#\n..."
        );
    }
}

#[test]
fn endless_input_is_refused_at_once() {
    let endless = |byte| {
        usual()
            .load(BufReader::new(std::io::repeat(byte)))
            .unwrap_err()
    };
    assert_eq!(endless(b'.').kind(), ErrorKind::TooLarge);
    assert!(endless(b'[').message().contains("nested too deeply"));
}

#[test]
fn only_a_moving_ai_map_avoids_corners() {
    let map = "type octile\nheight 1\nwidth 2\nmap\n.@";
    for format in [usual(), usual().blocked("@")] {
        assert_eq!(load(&format, map).board().corners(), Corners::Avoid);
    }
    assert_eq!(load(&usual(), MAZE).board().corners(), Corners::Cut);
}
