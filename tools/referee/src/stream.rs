//! Random cases. Nearly all random positions are won, so lost ones are made on purpose.

use std::iter::from_fn;

use crate::format::write_case;
use crate::prelude::*;
use crate::shrink::{Numbers, Shrink, numbers_of};

type Maker<Case> = fn(&mut Random, Size) -> Case;

/// Endless test cases, using the sizes in turn. In every four, two are lost and one is a near miss.
pub fn stream<R: Referee>(random: &mut Random, sizes: &[Size]) -> impl Iterator<Item = R::Case> {
    let mut sizes = sizes.iter().cycle();
    let mut makers: Vec<Maker<R::Case>> = Vec::new();
    from_fn(move || {
        if makers.is_empty() {
            makers = random.shuffled(vec![lost::<R>, lost::<R>, near_miss::<R>, won::<R>]);
        }
        Some(makers.pop()?(random, *sizes.next()?))
    })
}

pub fn lost<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    persist::<R>(random, size, &mut |random| R::settle(&R::any(random, size)))
}

/// Where a game has draws, a drawn case counts too.
pub fn won<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    persist::<R>(random, size, &mut |random| Some(R::any(random, size)).filter(is_not_lost::<R>))
}

/// A won test case that differs from a lost one in one number. If changing a number keeps failing,
/// as it does in a graph, a small part is removed instead.
fn near_miss<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    let (mut original, mut attempt) = (None, 0_usize);
    persist::<R>(random, size, &mut |random| {
        let mut case = original.get_or_insert_with(|| lost::<R>(random, size)).clone();
        attempt += 1;
        match attempt.checked_sub(6).and_then(|turn| case.cuts().into_iter().nth_back(turn)) {
            Some(cut) => cut(&mut case),
            None => nudge(random, numbers_of(&mut case))?,
        }
        R::read(&mut Reader::new(&write_case::<R>(&case))).ok().filter(is_not_lost::<R>)
    })
}

fn is_not_lost<R: Referee>(case: &R::Case) -> bool {
    R::outcome(case) != Outcome::Lost
}

/// The result of `attempt`, or a random case if it keeps failing or the problem asks for no winner.
fn persist<R: Referee>(
    random: &mut Random,
    size: Size,
    attempt: &mut dyn FnMut(&mut Random) -> Option<R::Case>,
) -> R::Case {
    let attempts = if R::LOSS.is_some() { 20 } else { 0 };
    // A change may make a case larger, but a tiny one must stay small enough for brute force.
    let suits = |case: &R::Case| size != Size::Tiny || R::reaches(case);
    let found = (0..attempts).find_map(|_| attempt(random).filter(suits));
    found.unwrap_or_else(|| R::any(random, size))
}

/// Changes the first, the last or a random number. It adds 1, subtracts 1, or flips one bit.
fn nudge(random: &mut Random, mut numbers: Numbers) -> Option<()> {
    let top_bit: u64 = numbers.iter().map(|number| number.magnitude() | 1).max()?.ilog2().into();
    let places = [0, numbers.len() - 1, random.index(numbers.len())];
    let number = numbers.swap_remove(places[random.index(places.len())]);
    let old = number.magnitude();
    number.set_magnitude(match random.number(1..=6) {
        1 => old.checked_add(1)?,
        2 => old.checked_sub(1)?,
        3 => old ^ (1 << top_bit),
        _ => old ^ (1 << random.number(0..=top_bit)),
    });
    Some(())
}
