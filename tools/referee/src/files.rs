//! The named files of each kind.

use crate::answers::{Oracle, answer};
use crate::format::{write_case, write_file};
use crate::prelude::*;
use crate::shrink::{Shrink, numbers_of};
use crate::stream::{lost, stream, won};
use catalogue::protocol::{Generated, Kind};

pub fn generate<R: Referee>(
    kind: Kind,
    random: &mut Random,
    oracle: Oracle<R::Case>,
) -> Result<Vec<Generated>> {
    let mut files = Files::<R> { oracle, made: Vec::new() };
    let full = full_file::<R>();
    match kind {
        Kind::Small => {
            let mut cases = R::small();
            let order = smallest_first(cases.iter_mut().map(weight).collect());
            files.add("all", &mut order.into_iter().map(|at| cases[at].clone()), usize::MAX)?;
        }
        Kind::Random => files.add_random("tiny", random, &[Size::Tiny], 600, 100)?,
        Kind::Boundary => {
            files.add_chosen("ends", R::boundary(random))?;
            if full > 1 {
                files.add_random("one-case", random, &[Size::Tiny], 1, 1)?;
                let tiny = stream::<R>(random, &[Size::Tiny]).take(100).collect_vec();
                files.add("most-cases", &mut tiny.iter().cycle().cloned(), 1)?;
            }
        }
        Kind::Attack => {
            for (name, cases) in R::attacks(random) {
                files.add_chosen(name, cases)?;
            }
            files.add_random("few-and-large", random, &[Size::Wide], 400, 40)?;
            files.add_random("mixed-sizes", random, &[Size::Mixed], 200, 12)?;
            files.add_random("many-and-small", random, &[Size::Long], 20, 2)?;
            if full > 1 {
                let sizes = [Size::Largest, Size::Tiny, Size::Mixed];
                files.add_random("large-then-small", random, &sizes, 30, 2)?;
            }
        }
        Kind::Large => {
            let count = if full == 1 && R::LOSS.is_some() { 4 } else { 2 };
            files.add_random("largest", random, &[Size::Largest], usize::MAX, count)?;
        }
        Kind::Heavy => return Ok(vec![heavy::<R>(random)]),
    }
    Ok(files.made)
}

/// The most cases to put into a file.
fn full_file<R: Referee>() -> usize {
    if R::FRAMING == Framing::Single { 1 } else { R::MOST_CASES.unwrap_or(5_000) }
}

/// The first test case is won, because a problem that asks for a move then has more to print.
fn heavy<R: Referee>(random: &mut Random) -> Generated {
    let case = |index| match index > 0 && random.one_in(2) {
        true => lost::<R>(random, Size::Heavy),
        false => won::<R>(random, Size::Heavy),
    };
    let input = write_file::<R>(&(0..R::HEAVY_CASES).map(case).collect_vec());
    Generated { name: "heavy".to_owned(), input, answer: None }
}

/// How many numbers a case has, and their sum.
fn weight(case: &mut impl Shrink) -> (usize, u128) {
    let numbers = numbers_of(case);
    (numbers.len(), numbers.iter().map(|number| u128::from(number.magnitude())).sum())
}

fn smallest_first(weights: Vec<(usize, u128)>) -> Vec<usize> {
    (0..weights.len()).sorted_by_key(|&index| weights[index]).collect()
}

struct Files<'a, R: Referee> {
    oracle: Oracle<'a, R::Case>,
    made: Vec<Generated>,
}

impl<R: Referee> Files<'_, R> {
    /// Fills at most `most_files` files, named `NAME-1`, `NAME-2` and so on.
    fn add(
        &mut self,
        name: &str,
        cases: &mut dyn Iterator<Item = R::Case>,
        most_files: usize,
    ) -> Result<()> {
        // The number of test cases, or the final `0`, takes a few bytes.
        let room = R::MOST_BYTES - 10;
        let mut pending = cases.map(|case| (write_case::<R>(&case), case));
        let mut left_over = None;
        let prefix = format!("{name}-");
        let taken = self.made.iter().filter(|file| file.name.starts_with(&prefix)).count();
        for number in (taken + 1..).take(most_files) {
            let (mut body, mut cases) = (String::new(), Vec::new());
            while cases.len() < full_file::<R>() {
                let Some((text, case)) = left_over.take().or_else(|| pending.next()) else { break };
                cases.push(case);
                if body.len() + text.len() > room || R::fit_together(&cases).is_err() {
                    left_over = cases.pop().map(|case| (text, case));
                    break;
                }
                body += &text;
            }
            if cases.is_empty() {
                break;
            }
            self.made.push(Generated {
                name: format!("{prefix}{number}"),
                input: R::FRAMING.frame(cases.len(), body),
                answer: Some(answer::<R>(&cases, self.oracle)?),
            });
        }
        Ok(())
    }

    fn add_random(
        &mut self,
        name: &str,
        random: &mut Random,
        sizes: &[Size],
        most_cases: usize,
        most_files: usize,
    ) -> Result<()> {
        self.add(name, &mut stream::<R>(random, sizes).take(most_cases), most_files)
    }

    /// Adds the cases and their lost versions. Those that brute force can solve get separate files.
    fn add_chosen(&mut self, name: &str, cases: Vec<R::Case>) -> Result<()> {
        let both = cases.into_iter().flat_map(|case| [R::settle(&case), Some(case)]);
        let (near, far): (Vec<_>, Vec<_>) = both.flatten().unique().partition(R::reaches);
        self.add(name, &mut near.into_iter(), usize::MAX)?;
        self.add(name, &mut far.into_iter(), usize::MAX)
    }
}
