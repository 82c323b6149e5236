//! A square's label: its distances, up the ranks, to the cuts around it, the outermost first.
//!
//! The cuts of large parts keep their labels. Any other square climbs through the small parts that
//! hold it, and then puts its label together from those of the last one's boundary.

use fearless_simd::{Level, dispatch, prelude::*};

use super::dissection::Part;
use super::shortcuts::{VECTORS_PER_WORK, for_both_halves};
use super::triangle::{FAR, LANES, Lanes, relax, relax_by_all};
use minmoves_base::limits::Budget;
use minmoves_base::outcome::Attempt;

/// Makes the labels that the last part of `path` keeps, and those within it. `path` begins with the
/// whole board.
pub(super) fn keep(simd_level: Level, path: &[&Part], budget: &mut Budget) -> Attempt<()> {
    let Some((part, around)) = path.split_last().filter(|(part, _)| part.keeps_labels) else {
        return Ok(());
    };
    let mut sides = Vec::new();
    for side in 0..part.shortcuts().len() {
        let outer = Vec::from_iter(labels_of_boundary(part, around, side));
        let rows = part.rows_of_cut(side);
        sides.push(dispatch!(simd_level, simd => labels_of_cut(simd, part, rows, &outer, budget))?);
    }
    part.labels.get_or_init(|| sides);
    for_both_halves(part, budget, |half, budget| {
        keep(simd_level, &[path, &[half]].concat(), budget)
    })?;
    Ok(())
}

/// A square's label is the least over its shortcuts, so the highest rank goes first.
#[inline(always)]
fn labels_of_cut<'a, S: Simd>(
    simd: S,
    part: &Part,
    rows: impl Iterator<Item = &'a [Lanes]>,
    outer: &[&[Lanes]],
    budget: &mut Budget,
) -> Attempt<Vec<Lanes>> {
    let length = part.label_length;
    let first_entry = (length - part.cut().len().div_ceil(LANES)) * LANES;
    let mut labels = vec![Lanes::FAR; part.cut().len() * length];
    for (place, row) in Vec::from_iter(rows).into_iter().enumerate().rev() {
        let (label, higher) = labels[place * length..].split_at_mut(length);
        *Lanes::at_mut(label, first_entry + place) = 0;
        let onward = higher.chunks(length).chain(outer.iter().copied());
        for (next, next_label) in (place % LANES + 1..).zip(onward) {
            let moves = Lanes::at(row, next);
            if moves < FAR {
                relax(simd, label, moves, next_label);
            }
        }
        budget.work(part.front() * length / VECTORS_PER_WORK)?;
    }
    Ok(labels)
}

/// The kept label of each square of the boundary of `part`, which lies within all those `around`.
#[inline(always)]
fn labels_of_boundary<'a>(
    part: &'a Part,
    mut around: &'a [&'a Part],
    side: usize,
) -> impl Iterator<Item = &'a [Lanes]> {
    part.boundary.iter().map(move |&rank| {
        while around[around.len() - 1].ranks.end <= rank {
            around = &around[..around.len() - 1];
        }
        around[around.len() - 1].label_of(rank, side)
    })
}

/// The first `length` vectors of the label of the square of this `rank`, and after them its distances
/// to the front of each small part that holds it. On side 0 they are from the square, and on the last
/// side to it. The `large` parts, which have labels, and then the `small` ones lead from the whole
/// board to the square's own cut.
#[inline(always)]
pub(super) fn work_out<S: Simd>(
    simd: S,
    (large, small): (&[&Part], &[&Part]),
    rank: u32,
    side: usize,
    length: usize,
) -> Vec<Lanes> {
    let Some(outermost) = small.first() else {
        return large[large.len() - 1].label_of(rank, side)[..length].to_vec();
    };
    let fronts_length: usize = small.iter().map(|part| part.width()).sum();
    let mut all = vec![Lanes::FAR; length + fronts_length];
    let (label, fronts) = all.split_at_mut(length);
    climb(simd, small, rank, side, fronts);
    let places = outermost.cut().len()..;
    let moves = places.map(|place| Lanes::at(fronts, place));
    let ways = Vec::from_iter(moves.zip(labels_of_boundary(outermost, large, side)));
    relax_by_all(simd, label, &ways);
    all
}

/// Follows the shortcuts from one square through the `parts`, of which the last has it in its cut.
#[inline(always)]
fn climb<S: Simd>(simd: S, parts: &[&Part], rank: u32, side: usize, mut fronts: &mut [Lanes]) {
    let mut below: Option<(&Part, &[Lanes])> = None;
    for &part in parts.iter().rev() {
        let (above, front) = fronts.split_at_mut(fronts.len() - part.width());
        match below {
            None => *Lanes::at_mut(front, (rank - part.cut().start) as usize) = 0,
            Some((inner, distances)) => {
                for (place, &outer_place) in (inner.cut().len()..).zip(&inner.places) {
                    *Lanes::at_mut(front, outer_place as usize) = Lanes::at(distances, place);
                }
            }
        }
        for (place, row) in part.rows_of_cut(side).enumerate() {
            let moves = Lanes::at(front, place);
            if moves < FAR {
                relax(simd, &mut front[place / LANES..], moves, row);
            }
        }
        below = Some((part, front));
        fronts = above;
    }
}
