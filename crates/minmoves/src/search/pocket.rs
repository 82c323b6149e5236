//! A quick look for a small pocket around either end, for searches that would be slow to see one.

use rustc_hash::FxHashSet;

use super::Question;

/// Whether all the squares that one end can reach are at most `largest`, and leave out the other end.
pub(crate) fn parts_the_ends(question: Question, largest: usize) -> bool {
    [question, question.reversed()].into_iter().any(|Question { board, forward, from, to, .. }| {
        let (mut seen, mut unexplored) = (FxHashSet::from_iter([from]), vec![from]);
        while let Some(square) = unexplored.pop() {
            let neighbours = forward.iter().filter_map(|step| step.next(board, square));
            unexplored.extend(neighbours.filter(|&next| seen.insert(next)));
            if seen.len() > largest || seen.contains(&to) {
                return false;
            }
        }
        true
    })
}
