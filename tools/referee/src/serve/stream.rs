//! Random cases. Nearly all random positions are won, so lost ones are made on purpose.

use std::iter::Cycle;
use std::marker::PhantomData;
use std::slice::Iter;

use super::answers::is_lost;
use super::input::write_case;
use crate::random::Random;
use crate::reader::Reader;
use crate::referee::Referee;
use crate::shrink::{Numbers, Shrink, numbers_of};
use crate::size::Size;

/// How often to try for a case of one sort, before any case will do.
const ATTEMPTS: usize = 20;
/// How many of the attempts at a near miss change a number.
const NUDGES: usize = 5;

/// The sort of case to make.
#[derive(Clone, Copy)]
enum Aim {
    Lost,
    NearMiss,
    Won,
}

/// Endless test cases. In every four, two are lost and one is a near miss.
pub struct Stream<'a, R> {
    random: &'a mut Random,
    sizes: Cycle<Iter<'a, Size>>,
    /// What is left of the current four.
    aims: Vec<Aim>,
    referee: PhantomData<R>,
}

impl<'a, R> Stream<'a, R> {
    /// The cases take the `sizes` in turn.
    pub fn new(random: &'a mut Random, sizes: &'a [Size]) -> Self {
        Self { random, sizes: sizes.iter().cycle(), aims: Vec::new(), referee: PhantomData }
    }
}

impl<R: Referee> Iterator for Stream<'_, R> {
    type Item = R::Case;

    fn next(&mut self) -> Option<R::Case> {
        if self.aims.is_empty() {
            self.aims = four_aims(self.random);
        }
        let size = *self.sizes.next()?;
        Some(match self.aims.pop()? {
            Aim::Lost => lost::<R>(self.random, size),
            Aim::NearMiss => near_miss::<R>(self.random, size),
            Aim::Won => won::<R>(self.random, size),
        })
    }
}

fn four_aims(random: &mut Random) -> Vec<Aim> {
    random.shuffled(vec![Aim::Lost, Aim::Lost, Aim::NearMiss, Aim::Won])
}

/// A lost case, if one can be found.
pub fn lost<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    persist::<R>(random, size, &mut |random| R::settle(&R::any(random, size)))
}

/// A won or drawn case, if one can be found.
pub fn won<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    persist::<R>(random, size, &mut |random| unless_lost::<R>(R::any(random, size)))
}

/// A won case that differs from a lost one in one number. If changing a number keeps failing, as it
/// does in a graph, a small part is removed instead.
fn near_miss<R: Referee>(random: &mut Random, size: Size) -> R::Case {
    let mut original = None;
    let mut attempts = 0;
    persist::<R>(random, size, &mut |random| {
        let mut case = original.get_or_insert_with(|| lost::<R>(random, size)).clone();
        // The smallest cuts come last.
        let cut = if attempts < NUDGES {
            None
        } else {
            case.cuts().into_iter().nth_back(attempts - NUDGES)
        };
        attempts += 1;
        match cut {
            Some(cut) => cut(&mut case),
            None => nudge(random, numbers_of(&mut case))?,
        }
        let text = write_case::<R>(&case);
        let valid_case = R::read(&mut Reader::new(&text)).ok()?;
        unless_lost::<R>(valid_case)
    })
}

fn unless_lost<R: Referee>(case: R::Case) -> Option<R::Case> {
    if is_lost::<R>(&case) { None } else { Some(case) }
}

/// The result of `attempt`, or a random case if it keeps failing or the problem asks for no winner.
fn persist<R: Referee>(
    random: &mut Random,
    size: Size,
    attempt: &mut dyn FnMut(&mut Random) -> Option<R::Case>,
) -> R::Case {
    if R::LOSS.is_some() {
        for _ in 0..ATTEMPTS {
            // A change may make a case larger, but a tiny one must stay within reach of brute force.
            if let Some(case) = attempt(random)
                && (size != Size::Tiny || R::reaches(&case))
            {
                return case;
            }
        }
    }
    R::any(random, size)
}

/// Changes the first, the last or a random number. It adds 1, subtracts 1, or flips one bit.
/// `None` if there is no number, or the result would not fit.
fn nudge(random: &mut Random, mut numbers: Numbers) -> Option<()> {
    let largest = numbers.iter().map(|number| number.magnitude()).max()?;
    let top_bit = u64::from(largest.max(1).ilog2());
    let places = [0, numbers.len() - 1, random.index(numbers.len())];
    let number = &mut numbers[places[random.index(places.len())]];
    let old = number.magnitude();
    let new = match random.number(1..=6) {
        1 => old.checked_add(1)?,
        2 => old.checked_sub(1)?,
        3 => old ^ (1 << top_bit),
        _ => old ^ (1 << random.number(0..=top_bit)),
    };
    number.set_magnitude(new);
    Some(())
}
