//! The files from which a set is chosen.

use anyhow::Result;
use catalogue::cases::StoredCase;
use itertools::Itertools;

use crate::data::Case;
use crate::referee::{Kind, Referee};

/// Different legal files, in an order in which any first few are a fair mixture. There are at least
/// `count`, unless the referee cannot make so many.
pub fn gather(
    referee: &Referee,
    stored: Vec<StoredCase>,
    count: usize,
    seed: u64,
) -> Result<Vec<Case>> {
    let mut groups = generated(referee, seed)?;
    groups.push(legal(referee, stored)?);
    let mut pool = Vec::new();
    add_in_turns(&mut pool, groups);

    let mut seed = seed;
    while pool.len() < count {
        let old_length = pool.len();
        seed = seed.wrapping_add(1);
        add_in_turns(&mut pool, generated(referee, seed)?);
        if pool.len() == old_length {
            break;
        }
    }
    Ok(pool)
}

/// The files of each kind, with the hardest kind first.
fn generated(referee: &Referee, seed: u64) -> Result<Vec<Vec<Case>>> {
    Kind::LEGAL.into_iter().rev().map(|kind| Case::all_generated(referee, kind, seed)).collect()
}

/// A stored case may go beyond the statement, and then a right program may fail it.
fn legal(referee: &Referee, stored: Vec<StoredCase>) -> Result<Vec<Case>> {
    let mut cases = Vec::new();
    for case in Case::all_stored(stored, Some(referee))? {
        if referee.fault(&case.input)?.is_none() {
            cases.push(Case::refereed(referee, case.name, case.input)?);
        }
    }
    Ok(cases)
}

/// Adds one file of each group, then a second of each, and so on. It skips a repeated input.
fn add_in_turns(pool: &mut Vec<Case>, groups: Vec<Vec<Case>>) {
    let with_turns = groups.into_iter().flat_map(|group| spread(group).enumerate());
    for (_, case) in with_turns.sorted_by_key(|&(turn, _)| turn) {
        if pool.iter().all(|other| other.input != case.input) {
            pool.push(case);
        }
    }
}

/// Neighbours are much alike, so this jumps about: eight files come as 0, 4, 2, 6, 1, 5, 3, 7.
fn spread(group: Vec<Case>) -> impl Iterator<Item = Case> {
    let numbered = group.into_iter().enumerate();
    numbered.sorted_by_key(|(index, _)| index.reverse_bits()).map(|(_, case)| case)
}
