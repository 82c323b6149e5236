//! Each challenger alone against breadth-first search. In a race, A* could hide its faults.

use std::sync::Arc;

use num_bigint::BigUint;

use super::race::{Interrupt, Scheduler, SpecialSearch};
use super::*;
use crate::{Conditions, Goal, Position, Rules};
use minmoves_base::limits::Limits;
use minmoves_base::outcome::Halt;

/// Plain search gives up after so many states, and a challenger after so many moves.
const MAX_STATES: u64 = 3000;
const MAX_MOVES: u32 = 9;

fn problem(fen: &str, goal: Goal, conditions: Conditions) -> Option<Problem<1>> {
    let fairies = [
        ('H', "nNfR".parse().unwrap()),
        ('M', "NNmfF".parse().unwrap()),
    ];
    let task = Task::new(Position::from_fen(fen, &fairies).ok()?, goal, conditions).ok()?;
    Some(Problem::new(&task, |letter| {
        Arc::new(Kind::new(letter, &task.position))
    }))
}

fn tally(mut lines: Lines<1>, budget: &mut Budget) -> (usize, BigUint) {
    lines.count_ways(budget).unwrap();
    assert_eq!(lines.one().len(), lines.moves());
    (lines.moves(), lines.count())
}

/// Returns whether there was a solution to agree on.
fn agrees<C: SpecialSearch<1>>(
    problem: &Problem<1>,
    make: impl Fn(bool, &mut Budget) -> Option<C>,
    name: &str,
) -> bool {
    let (few, any) = (Limits::default().max_nodes(MAX_STATES), Limits::default());
    let (plain, budget) = (
        Settings {
            method: Method::Bfs,
            finds_all: true,
        },
        &mut Budget::new(&any),
    );
    let mut plain_budget = Budget::new(&few);
    let expected = problem
        .search(plain, &mut plain_budget)
        .map(|lines| tally(lines, budget));
    let ruled_out = match &expected {
        Ok((0, _)) => return false,
        Ok((moves, _)) => *moves as u32 - 1,
        Err(Halt::Limit(_)) => plain_budget.at_least as u32 - 1,
        Err(_) => MAX_MOVES - 3,
    };
    for finds_all in [true, false] {
        let Some(mut challenger) = make(finds_all, budget) else {
            return false;
        };
        let mut rival = Scheduler::idle(AStar::new(problem, plain, budget).unwrap());
        for moves in 1..=MAX_MOVES.min(ruled_out + u32::from(expected.is_ok())) {
            match challenger.try_length(moves, &mut rival, budget) {
                Ok(None) => assert!(moves <= ruled_out, "{name}: none in {moves}"),
                Ok(Some(solutions)) => {
                    let found = tally(Lines::of_solutions(problem, solutions), budget);
                    let (moves, count) = expected.as_ref().expect(name);
                    assert!(
                        found.0 == *moves && (found.1 == *count || !finds_all),
                        "{name}: {found:?}, not {expected:?}"
                    );
                }
                Err(Interrupt::Halt(Halt::Exhausted)) if expected.is_err() => break,
                Err(_) => panic!("{name}: gave up at {moves}"),
            }
        }
    }
    expected.is_ok()
}

fn fen_of(cells: &[char], width: usize) -> String {
    let rank = |rank: &[char]| -> String {
        let runs = rank.chunk_by(|&one, &other| one == '.' && other == '.');
        runs.map(|run| {
            if run[0] == '.' {
                run.len().to_string()
            } else {
                run[0].into()
            }
        })
        .collect()
    };
    cells.chunks(width).map(rank).collect::<Vec<_>>().join("/")
}

fn random_cells(random: &mut fastrand::Rng, squares: usize, groups: &[(&str, usize)]) -> Vec<char> {
    let mut cells = Vec::new();
    for &(letters, most) in groups {
        let letters: Vec<char> = letters.chars().collect();
        cells.extend((0..random.usize(1..=most)).map(|_| random.choice(&letters).unwrap()));
    }
    cells.resize(squares, '.');
    random.shuffle(&mut cells);
    cells
}

const TRAPS: [Goal; 5] = [
    Goal::Mate,
    Goal::Stalemate,
    Goal::Helpmate,
    Goal::Helpstalemate,
    Goal::Selfmate,
];

fn finals_agree(fen: &str, goal: &Goal, conditions: Conditions) -> bool {
    let Some(problem) = problem(fen, goal.clone(), conditions) else {
        return false;
    };
    agrees(
        &problem,
        |finds_all, _| Finals::new(&problem, finds_all),
        &format!("{fen} {goal:?} {conditions:?}"),
    )
}

#[test]
fn final_positions_give_every_solution() {
    let mut random = fastrand::Rng::with_seed(1);
    for goal in TRAPS {
        let mut solved = 0;
        for _ in 0..300 {
            let (width, height) = (random.usize(3..6), random.usize(3..7));
            let groups = [
                ("K", 1),
                ("k", 1),
                ("QRBNPPPHM", 3),
                ("qrbnppphm", 4),
                ("*...", 2),
            ];
            let fen = fen_of(&random_cells(&mut random, width * height, &groups), width);
            let rules = [
                Rules::Series,
                Rules::Series,
                Rules::Series,
                Rules::Free,
                Rules::Safe,
                Rules::Guarded,
            ];
            let conditions = Conditions::default()
                .rules(random.choice(rules).unwrap())
                .no_capture(random.u8(..8) == 0);
            let side = random.choice([" w", " b"]).unwrap();
            solved += usize::from(finals_agree(&(fen + side), &goal, conditions));
        }
        assert!(solved >= 2, "{goal:?}: {solved}");
    }
}

/// Small boards are crowded, so that movers end pinned, captured and caged.
#[test]
fn cages_keep_every_helpstalemate() {
    let (mut random, mut solved) = (fastrand::Rng::with_seed(4), 0);
    for _ in 0..150 {
        let (width, height) = (random.usize(3..5), random.usize(4..6));
        let groups = [("K", 1), ("k", 1), ("QRBNPHM", 3), ("qrbphm", 3), ("*.", 2)];
        let fen = fen_of(&random_cells(&mut random, width * height, &groups), width);
        let rules = random.choice([Rules::Series, Rules::Free]).unwrap();
        let conditions = Conditions::default().rules(rules);
        solved += usize::from(finals_agree(&fen, &Goal::Helpstalemate, conditions));
    }
    assert!(solved > 40, "{solved}");
}

/// These are too long for plain search. Popeye finds the same one solution of each.
#[test]
fn long_helpstalemates_have_one_solution() {
    let cases = [
        ("6b1/4p3/4k3/5p2/5P2/8/K3P2B/3R4 b", 9),
        ("8/3p4/8/1KPp4/3P4/8/k2P4/2B2B2 b", 14),
        ("R2bk3/4p1q1/4P3/2K5/1P6/2P5/1B6/8 b", 10),
    ];
    let settings = Settings {
        method: Method::Auto,
        finds_all: true,
    };
    let limits = Limits::default();
    for (fen, moves) in cases {
        let problem = problem(fen, Goal::Helpstalemate, Conditions::default()).unwrap();
        let budget = &mut Budget::new(&limits);
        let lines = problem.search(settings, budget).unwrap();
        assert_eq!(tally(lines, budget), (moves, 1u8.into()), "{fen}");
    }
}

#[test]
fn final_positions_allow_for_castling_and_en_passant() {
    let cases = [
        // The mover castles, to mate and on the way.
        ("8/8/8/8/8/8/2Q5/k3K2R w K", Goal::Mate),
        ("8/8/8/8/4***1/4*k*1/4*1*1/4K2R w K", Goal::Mate),
        ("k7/8/8/8/8/8/r4PPP/4K2R w K", Goal::Helpmate),
        // The reply is castling.
        ("4k2r/4*3/4*K*1/4***1/8/8/8/N7 w k", Goal::Helpmate),
        // The reply is a capture en passant.
        ("k*r*/**1*/n1p*/*2*/*P1*/**K* w", Goal::Helpmate),
        ("**k*/****/1p**/1***/P***/**K* w", Goal::Helpstalemate),
    ];
    for (fen, goal) in cases {
        assert!(finals_agree(fen, &goal, Conditions::default()), "{fen}");
    }
    let mut random = fastrand::Rng::with_seed(2);
    for goal in TRAPS.iter().cycle().take(50) {
        let middle = random_cells(&mut random, 48, &[("QNPP", 1), ("qrnp", 2), ("*", 40)]);
        let fen = format!("r3k3/{}/4K2R w Kq", fen_of(&middle, 8));
        finals_agree(&fen, goal, Conditions::default());
    }
}

#[test]
fn both_ends_give_every_solution() {
    let (mut random, mut solved) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..1500 {
        let (width, height) = (random.usize(2..5), random.usize(3..5));
        let (white, black) = random
            .choice([("N", "n"), ("RBN", "rbn"), ("QRN", "k")])
            .unwrap();
        let mut cells = random_cells(&mut random, width * height, &[(white, 3), (black, 2)]);
        let (fen, both_sides) = (fen_of(&cells, width), random.bool());
        for _ in 0..4 {
            let [one, other] = [(); 2].map(|()| random.usize(..cells.len()));
            if both_sides || !cells[one].is_lowercase() && !cells[other].is_lowercase() {
                cells.swap(one, other);
            }
        }
        let goal = Goal::Diagram(fen_of(&cells, width).parse().unwrap());
        let rules = random
            .choice([Rules::Free, Rules::Apart, Rules::Safe, Rules::Series])
            .unwrap();
        let conditions = Conditions::default().rules(rules).both_sides(both_sides);
        let name = format!("{fen} {goal:?} {conditions:?}");
        if let Some(problem) = problem(&fen, goal, conditions) {
            let make = |finds_all, budget: &mut Budget| {
                BothEnds::new(&problem, finds_all, budget).unwrap()
            };
            solved += usize::from(agrees(&problem, make, &name));
        }
    }
    assert!(solved > 100, "{solved}");
}
