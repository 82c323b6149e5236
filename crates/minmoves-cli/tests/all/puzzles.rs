//! `solve` and `generate`.

use serde_json::json;

use crate::run::run;

#[test]
fn solutions_in_json() {
    let answer = run("solve 8/5P2/6k1/8/8/8/8/8 w --check --all --json", "").json();
    assert_eq!(
        answer,
        json!({"status": "solved", "moves": 1, "line": ["f7f8n"], "san": ["f8=N+"], "solutions": "1", "all": [["f7f8n"]], "complete": true})
    );
    assert_eq!(
        run("solve - --capture b1 --count --json", "\u{feff}8/8/8/8/8/8/8/Bq6 w - -\r\n").json()["solutions"],
        "0"
    );
    run("solve 8/8/8/8/8/8/8/N7 --reach h8 --max-moves 3", "").gives(3, "").says("at least 6 moves");
}

#[test]
fn a_pupils_line_is_judged() {
    let verify =
        |line: &str| run(&format!("solve 7k/8/5p1B/8/2r5/8/5r2/8 --check --rules safe --verify {line}"), "");
    verify("Bg5").gives(1, "illegal: move 1, 'Bg5' lets the other side capture\n");
    verify("Bf8").gives(1, "legal, but it does not meet the goal\n");
    verify("Bf8_what").gives(2, "").says("move 2: 'what' is not a move");
}

#[test]
fn bad_puzzles_name_the_place_and_the_fix() {
    let cases = [
        ("solve 8/8/7/8 --check", "FEN, character 5: rank 2 has 7 squares"),
        ("solve 8/C7 --reach a2", "--define C=camel"),
        ("solve 8/C7 --reach a2 --define camel", "as in C=camel"),
        ("solve 8/R7", "there is no goal"),
        ("solve 8/R7 --stars a1", "--stars: a piece stands on a1"),
        ("solve 8/R7 --reach a2 --both-sides", "only toward an arrangement"),
        ("solve 8/R7 --reach a2 -o line.pgn", "PGN holds only 8x8"),
        ("generate --piece camel", "use knight, bishop, rook or queen"),
    ];
    for (arguments, message) in cases {
        run(arguments, "").gives(2, "").says(message);
    }
    run("generate --star-count 5 --moves 3", "").gives(3, "").says("Each star takes a move");
}

#[test]
fn the_sheet_holds_each_puzzle_and_its_answer_and_nothing_from_outside() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let fens = run(&format!("generate --piece rook --moves 4 --puzzles 3 -o {}", path.display()), "").out;
    let sheet = std::fs::read_to_string(path).unwrap();
    assert_eq!((fens.lines().count(), sheet.matches("<svg").count()), (3, 3));
    for fen in fens.lines() {
        let solved = run(&format!("solve {fen} --check --rules safe"), "").out;
        assert!(sheet.contains(&format!("<li>{}</li>", solved.lines().nth(1).unwrap())));
    }
    assert!(!sheet.contains("href=") && !sheet.contains("src=") && !sheet.contains("url("));
}
