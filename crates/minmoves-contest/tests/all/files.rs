//! Problem files, as people write and save them.

use minmoves_contest::{Problem, built_in};

use crate::{edited, judge_of};

#[test]
fn a_built_in_file_passes_as_a_users_own() {
    for problem in built_in() {
        let saved = format!("\u{feff}{}", problem.text.replace('\n', "\r\n"));
        let own = Problem::from_file("own.toml", &saved).expect(&problem.name);
        assert_eq!(
            (own.input_in_words(), own.limits),
            (problem.input_in_words(), problem.limits)
        );
        assert_eq!(own.signature.output, problem.signature.output);
    }
}

#[test]
fn a_faulty_file_is_refused_with_its_line() {
    #[rustfmt::skip]
    let faults = [
        ("castle", "version = 1", "version = 2\nnew = 1", "line 1: version: this minmoves reads"),
        ("castle", "piece", "peice", "line 18: peice: there is no such key"),
        ("castle", "\"rook\"", "rook", "line 18: "),
        ("castle", "\"rook\"", "\"rock\"", "line 18: piece: "),
        ("castle", "task", "# task", "task is missing"),
        ("castle", "rows = \"n\"", "rows = \"m\"", "line 11: rows: \"m\" is no name"),
        ("castle", "n = [1, 100]", "", "line 11: rows: n has no limits"),
        ("castle", "[1, 100]", "[9, 8]", "line 10: n: 9 is more than 8"),
        ("castle", "[1, 100]", "[0, 8]", "line 10: n: 0 is too small"),
        ("castle", "[1, 100]", "[1, 9000]", "line 10: limits: the largest inputs are too large"),
        ("castle", "100]", "100], goalX = [0, 1]", "line 10: goalX: this takes no limits"),
        ("castle", "goalY\n", "goalY z\n", "line 4: input: z is unused"),
        ("castle", "n\ngrid", "grid\nn", "put n before grid"),
        ("castle", ", goalY)", ")", "line 9: function: it lacks goalY"),
        ("castle", "minimumMoves", "move", "\"move\" is a word of some"),
        ("castle", "minimumMoves", "f;g", "\"f;g\" is no name"),
        ("castle", "goalX", "start_x", "\"start_x\" comes twice"),
        ("castle", "[\"goalX\", \"goalY\"]", "[\"startX\", \"goalY\"]", "startX has a meaning"),
        ("castle", "\"X\" =", "\"XY\" =", "line 13: XY: make all cells integers"),
        ("castle", "\"wall\"", "\"start\"", "a cell of the grid is that too"),
        ("castle", "\"moves\"", "\"directions\"", "line 19: answer: it needs piece"),
        ("castle", "\"moves\"", "\"map\"", "a map has no target"),
        ("castle", "answer", "steps = \"1,2\"\nanswer", "line 19: steps: it has no use"),
        ("castle", "answer", "no-route = \"\\u001b\"\nanswer", "one line of plain text"),
        ("boj2178", "\"top-left\"", "[0, 2]", "it is off the smallest board"),
        ("boj2178", "piece = \"four-way\"", "steps = \"-1,0\"", "no input was found"),
        ("labyrinth", "[1, 1000]", "[1, 1]", "no input was found"),
        ("labyrinth", "{moves}", "{length}", "output: put answer"),
        ("1293", "k = [1,", "k = [2,", "the smallest board's area is 1"),
        ("1293", "[1, 40]", "[1, 900]", "times the budgets"),
        ("286", "2147483647\n", "\"far\"\n", "no-route: write an integer"),
        ("marathon", "\"moves\"", "\"route\"", "allow sides of at most"),
    ];
    for (problem, old, new, message) in faults {
        let error = edited(problem, &[(old, new)]).err().expect(new).to_string();
        assert!(
            error.starts_with("line ") && error.contains(message),
            "{new}: {error}"
        );
    }
}

/// Each file gets a line of another one, in place of its own for that key.
#[test]
fn a_file_that_is_accepted_has_tests_with_answers() {
    let shrunk = |text: String| {
        ["1000]", "1500]", "10_000]", "00]", "50]"]
            .iter()
            .fold(text, |text, most| text.replace(most, "4]"))
    };
    let files: Vec<String> = built_in().map(|problem| shrunk(problem.text)).collect();
    let lines: Vec<&str> = files.iter().flat_map(|file| file.lines()).collect();
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(0), 0);
    for file in files
        .iter()
        .filter(|file| !file.contains("queen"))
        .cycle()
        .take(290)
    {
        let other = lines[random.usize(..lines.len())];
        let key = other.split(' ').next().unwrap_or_default();
        let kept: Vec<&str> = file.lines().filter(|line| !line.starts_with(key)).collect();
        let text = format!("{}\n{other}\n", kept.join("\n"));
        match Problem::from_file("mixed.toml", &text) {
            Err(error) => assert!(error.to_string().starts_with("line "), "{error}"),
            Ok(_) if file.contains(other) || ["task", "site", "seconds", "#"].contains(&key) => {}
            Ok(problem) => {
                let judge = judge_of(problem);
                for test in judge.tests(0, Some(8)) {
                    assert!(judge.output_for(&test).is_ok(), "{text}");
                    assert!(judge.explain(&test[0], 0).is_ok(), "{text}");
                }
                accepted += 1;
            }
        }
    }
    assert!(accepted > 20, "{accepted}");
}

#[test]
fn each_problem_has_a_sample_that_is_taken_in_at_a_glance() {
    for problem in built_in() {
        let judge = judge_of(problem);
        let sample = [judge.sample().unwrap()];
        let (input, output) = (judge.input_for(&sample), judge.output_for(&sample).unwrap());
        let name = &judge.problem.name;
        assert!(input.len() + output.len() < 800, "{name}: {input}");
        assert!(!["-1", "0"].contains(&output.trim()), "{name}: {input}");
    }
}
