//! Outcomes, JSON members, messages and files.

use serde_json::json;

use crate::run::run;

#[test]
fn the_four_outcomes_have_their_exit_codes() {
    run("distance a1 h8", "").gives(0, "6\n");
    run("distance a1 a2 --piece bishop", "")
        .gives(1, "-1\n")
        .says("wrong colour");
    run("distance a1 i9", "")
        .gives(2, "")
        .says("TO: 'i9' is off the 8x8 board; use a1 to h8");
    run("distance a1 h8 --method dfs --max-nodes 9", "")
        .gives(3, "")
        .says("--max-nodes");
    run(
        "distance 0,0 999,999 --board 1000 --method bfs --max-memory 1KiB",
        "",
    )
    .gives(3, "")
    .says("--max-memory");
    run("count 0,0 9999,0 --board 10000 --timeout 0", "")
        .gives(3, "")
        .says("--timeout");
    let limit = run("path a1 h8 --max-moves 3 --json", "").json();
    assert_eq!(
        (&limit["status"], &limit["at_least"]),
        (&json!("limit"), &json!(6))
    );
}

#[test]
fn bad_options_are_named() {
    let cases = [
        (
            "distance a1 h8 --board 0",
            "--board: a board cannot have a side of 0",
        ),
        ("distance a1 h8 --board -3", "side of -3"),
        ("distance a1 h8 --board 8y8", "write 8, 10x8 or inf"),
        ("distance a1 h8 --walls z9", "--walls: 'z9' is off"),
        ("distance a1 h8 --walls c3-c6", "list each square"),
        ("distance a1 h8 --walls a1", "FROM: a1 is a wall"),
        ("distance a1 h8 --steps 1,2,3", "--steps: the last leap"),
        (
            "distance a1 h8 --walls c3 --method formula",
            "no formula among walls",
        ),
        (
            "distance a1 h8 --grid no-such-file",
            "cannot read no-such-file",
        ),
        ("map 0,0 --board inf", "--within"),
        ("map a1 -o map.gif", ".csv .npy .png .svg"),
        ("batch --grid -", "both the grid and the queries"),
        ("judge knight", "knight-steps"),
    ];
    for (arguments, message) in cases {
        run(arguments, "").gives(2, "").says(message);
    }
}

#[test]
fn output_takes_the_form_of_the_first_square() {
    run("path A1 2,6", "").gives(0, "1\na1 c2\n");
    run("path 8,1 c2 --row-col --one-based", "").gives(0, "1\n8,1 7,3\n");
    run(
        "path -3,4 -1,5 --board inf --walls -2,4 --steps -1,0_2,1",
        "",
    )
    .gives(0, "1\n-3,4 -1,5\n");
}

#[test]
fn large_integers_are_strings_and_long_routes_are_legs() {
    let path = |x: u64| run(&format!("path 0,0 {x},0 --board inf --piece W --json"), "").json();
    assert_eq!(path(10_000)["squares"].as_array().unwrap().len(), 10_001);
    assert_eq!(
        path(1 << 53),
        json!({"status": "solved", "moves": 1u64 << 53, "legs": [{"steps": [[1, 0]], "times": 1u64 << 53}]})
    );
    assert_eq!(path((1 << 53) + 1)["moves"], "9007199254740993");
    assert_eq!(
        run("count a1 h8 --json", "").json(),
        json!({"status": "solved", "moves": 6, "routes": "108"})
    );
}

#[test]
fn all_routes_are_listed_once() {
    let listed = run("path a1 h8 --all", "").out;
    let different: std::collections::HashSet<&str> = listed.lines().collect();
    assert_eq!(listed.lines().count(), 108);
    assert_eq!(different.len(), 108);
    assert_eq!(
        run("path a1 h8 --all --piece rook --json", "").json()["all"],
        json!([["a1", "a8", "h8"], ["a1", "h1", "h8"]])
    );
}

#[test]
fn verify_reads_what_path_prints() {
    run("verify", run("path a1 h8", "").out).gives(0, "legal and shortest: 6 moves\n");
    run("verify", "x;y\r\n0;0\r\n1;2\r\n").gives(0, "legal and shortest: 1 move\n");
    run("verify a1 a5 --piece rook --walls a3", "")
        .gives(1, "illegal: move 1, from a1 to a5, is blocked by a wall\n");
    assert_eq!(
        run("verify a1 b3 a1 c2 --json", "").json()["squares"],
        json!(["a1", "c2"])
    );
    run("verify", "a1 b3 c5 d7").gives(0, "legal and shortest: 3 moves\n");
    run("verify", "").gives(2, "").says("empty");
}

#[test]
fn compare_shows_each_method_that_applies() {
    let methods = run("compare a1 h8 --walls c2 --json", "").json()["methods"]
        .as_array()
        .unwrap()
        .clone();
    assert_eq!(
        methods.iter().map(|run| &run["method"]).collect::<Vec<_>>(),
        ["auto", "bfs", "bidirectional", "astar", "dfs"]
    );
    assert!(
        methods
            .iter()
            .all(|run| run["moves"] == 6 && run["visited"].as_u64() > Some(0))
    );
}

#[test]
fn a_map_is_the_same_in_every_format() {
    let folder = tempfile::tempdir().unwrap();
    let saved = |name: &str| {
        let path = folder.path().join(name);
        run(
            &format!(
                "map a1 --board 3x2 --piece W --walls b1 -o {}",
                path.display()
            ),
            "",
        )
        .gives(0, "");
        std::fs::read(path).unwrap()
    };
    assert_eq!(saved("map.csv"), b"1,2,3\n0,-1,4\n");
    let npy = saved("map.NPY");
    assert!(String::from_utf8_lossy(&npy[..128]).contains("'shape': (2, 3)"));
    assert_eq!(
        npy[128..],
        *[1, 2, 3, 0, -1, 4].map(i32::to_le_bytes).as_flattened()
    );
    assert!(saved("map.png").starts_with(b"\x89PNG") && saved("map.svg").ends_with(b"</svg>\n"));
    let expected = json!({"status": "solved", "origin": "-1,-1", "width": 3, "height": 2, "distances": [[1, -1, 1], [-1, 0, -1]]});
    assert_eq!(
        run("map 0,0 --board inf --piece fF --within 1 --json", "").json(),
        expected
    );
}

#[test]
fn boards_of_every_shape_can_be_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let far = "999999999999999999";
    let questions = [
        "path a1 a1 --board 1".into(),
        format!("path 0,0 0,{far} --board 2x10^18 --piece king"),
        format!("path 0,0 {far},0 --board 10^18x3 --piece R --walls 5,0"),
        format!("path {far},-{far} -{far},{far} --board inf --steps 8,7_-7,-6"),
        "map 0,0 --board 5000x1 --piece R".into(),
        format!("map {far},{far} --board inf --within 3"),
    ];
    for question in questions {
        let path = folder.path().join("picture.png");
        assert_eq!(
            run(&format!("{question} -o {}", path.display()), "").status,
            0,
            "{question}"
        );
        let width = u32::from_be_bytes(std::fs::read(path).unwrap()[16..20].try_into().unwrap());
        assert!((200..5000).contains(&width), "{question}: {width}");
    }
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("map.csv"), "old").unwrap();
    let script = "trap '' XFSZ; ulimit -f 8; \"$0\" map 0,0 --board 300 -o map.csv";
    let output = std::process::Command::new("sh")
        .args(["-c", script, crate::run::PROGRAM])
        .current_dir(&folder)
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!(
        std::fs::read_to_string(folder.path().join("map.csv")).unwrap(),
        "old"
    );
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_survey_counts_ordered_pairs() {
    run("survey --board 3 --histogram", "").gives(0, "0 9\n1 16\n2 16\n3 16\n4 8\n");
    let bishop = run("survey --piece bishop --json", "").json();
    assert_eq!(
        ["components", "diameter", "unreachable"].map(|name| &bishop[name]),
        [2, 2, 2048]
    );
    run("survey --board inf", "").gives(2, "").says("--board");
    run("survey --board 30 --max-moves 3", "").says("--max-moves");
}

#[test]
fn compare_names_the_strategy_of_auto() {
    assert_eq!(
        run("compare a1 h8 --json", "").json()["strategy"],
        "formula"
    );
    assert_eq!(
        run("compare a1 h8 --piece queen --walls d4 --json", "").json()["strategy"],
        "flood"
    );
}

#[test]
fn short_help_leaves_out_advanced_options() {
    let short = run("path -h", "").out;
    assert!(short.contains("--piece") && !short.contains("--max-nodes"));
    assert!(run("path --help", "").out.contains("--max-nodes"));
}

#[test]
fn pieces_spells_options_as_the_command_does() {
    run("pieces gQ", "").gives(2, "").says("--define");
}

#[test]
fn compare_shows_only_the_methods_that_ran() {
    let methods = |board: u32| {
        let question =
            format!("compare 0,0 3,3 --piece rook --walls 3,0_0,3 --board {board} --json");
        let report = run(&question, "").json();
        assert_eq!(report["moves"], 3);
        report["methods"].as_array().unwrap().len()
    };
    assert_eq!([methods(8), methods(3000)], [5, 1]);
}

#[test]
fn a_map_of_many_buffers_keeps_its_order() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("map.npy");
    let command = format!("map 0,0 --board 1201x1000 --piece W -o {}", path.display());
    run(&command, "").gives(0, "");
    let distances = (0..1000).flat_map(|y| (0..1201).map(move |x: i32| x + y));
    let expected = Vec::from_iter(distances.flat_map(i32::to_le_bytes));
    assert!(std::fs::read(path).unwrap()[128..] == expected);
}
