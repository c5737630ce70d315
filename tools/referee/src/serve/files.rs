//! The named files of each kind.

use std::collections::VecDeque;

use anyhow::Result;
use catalogue::Framing;
use catalogue::protocol::{Generated, Kind};
use itertools::Itertools;

use super::answers::{Oracle, answer};
use super::input::{write_case, write_file};
use super::stream::{Stream, lost, won};
use crate::random::Random;
use crate::referee::Referee;
use crate::shrink::{Numbers, numbers_of};
use crate::size::Size;

/// Room for the number of cases, or for the final `0`.
const FRAME_BYTES: usize = 10;
const UNLIMITED: usize = usize::MAX;

/// Random cases that fill files of one name, until the cases or the files run out.
struct Batch {
    name: &'static str,
    /// The cases take these sizes in turn.
    sizes: &'static [Size],
    most_cases: usize,
    most_files: usize,
}

const TINY: Batch = Batch { name: "tiny", sizes: &[Size::Tiny], most_cases: 600, most_files: 100 };
const ONE_CASE: Batch =
    Batch { name: "one-case", sizes: &[Size::Tiny], most_cases: 1, most_files: 1 };
const FEW_AND_LARGE: Batch =
    Batch { name: "few-and-large", sizes: &[Size::Wide], most_cases: 400, most_files: 40 };
const MIXED_SIZES: Batch =
    Batch { name: "mixed-sizes", sizes: &[Size::Mixed], most_cases: 200, most_files: 12 };
const MANY_AND_SMALL: Batch =
    Batch { name: "many-and-small", sizes: &[Size::Long], most_cases: 20, most_files: 2 };
const LARGE_THEN_SMALL: Batch = Batch {
    name: "large-then-small",
    sizes: &[Size::Largest, Size::Tiny, Size::Mixed],
    most_cases: 30,
    most_files: 2,
};
const LARGEST: Batch =
    Batch { name: "largest", sizes: &[Size::Largest], most_cases: UNLIMITED, most_files: 2 };

/// All the files of one kind, with their answers.
pub fn generate<R: Referee>(
    kind: Kind,
    seed: u64,
    oracle: Oracle<R::Case>,
) -> Result<Vec<Generated>> {
    let random = &mut Random::new(seed, kind as u64);
    let mut files = Files::<R> { oracle, made: Vec::new() };
    let has_several_cases = cases_in_full_file::<R>() > 1;
    match kind {
        Kind::Small => files.add_small()?,
        Kind::Random => files.add_random(&TINY, random)?,
        Kind::Boundary => {
            files.add_chosen("ends", R::boundary(random))?;
            if has_several_cases {
                files.add_random(&ONE_CASE, random)?;
                files.add_most_cases(random)?;
            }
        }
        Kind::Attack => {
            for (name, cases) in R::attacks(random) {
                files.add_chosen(name, cases)?;
            }
            files.add_random(&FEW_AND_LARGE, random)?;
            files.add_random(&MIXED_SIZES, random)?;
            files.add_random(&MANY_AND_SMALL, random)?;
            if has_several_cases {
                files.add_random(&LARGE_THEN_SMALL, random)?;
            }
        }
        // It takes four cases for a stream to show lost ones, a near miss and a won one.
        Kind::Large if !has_several_cases && R::LOSS.is_some() => {
            files.add_random(&Batch { most_files: 4, ..LARGEST }, random)?;
        }
        Kind::Large => files.add_random(&LARGEST, random)?,
        Kind::Heavy => files.add_heavy(random),
    }
    Ok(files.made)
}

fn cases_in_full_file<R: Referee>() -> usize {
    if R::FRAMING == Framing::Single { 1 } else { R::MOST_GENERATED_CASES }
}

/// The files of one kind, while they are made.
struct Files<'a, R: Referee> {
    oracle: Oracle<'a, R::Case>,
    made: Vec<Generated>,
}

impl<R: Referee> Files<'_, R> {
    /// Adds every small case, from the smallest.
    fn add_small(&mut self) -> Result<()> {
        let mut cases = R::small();
        let mut weights = Vec::new();
        for case in &mut cases {
            weights.push(Weight::of(numbers_of(case)));
        }
        let order = lightest_first(&weights);
        self.add("all", &mut order.into_iter().map(|index| cases[index].clone()), UNLIMITED)
    }

    fn add_random(&mut self, batch: &Batch, random: &mut Random) -> Result<()> {
        let mut cases = Stream::<R>::new(random, batch.sizes).take(batch.most_cases);
        self.add(batch.name, &mut cases, batch.most_files)
    }

    /// Adds one file with as many cases as it can hold. They repeat, which is quicker to search.
    fn add_most_cases(&mut self, random: &mut Random) -> Result<()> {
        let mut tiny = Stream::<R>::new(random, &[Size::Tiny]).take(100).collect_vec();
        // Under a limit on their total size, only the shortest cases reach the full number.
        while !can_fill_a_file::<R>(&tiny) && tiny.len() > 1 {
            tiny.sort_by_cached_key(|case| write_case::<R>(case).len());
            tiny.truncate(tiny.len() / 2);
        }
        self.add("most-cases", &mut tiny.iter().cycle().cloned(), 1)
    }

    /// Adds the cases and their lost versions. Those that brute force can solve get separate files.
    fn add_chosen(&mut self, name: &str, cases: Vec<R::Case>) -> Result<()> {
        let mut with_lost_versions = Vec::new();
        for case in cases {
            if let Some(settled) = R::settle(&case) {
                with_lost_versions.push(settled);
            }
            with_lost_versions.push(case);
        }
        let mut within_reach = Vec::new();
        let mut beyond_reach = Vec::new();
        for case in with_lost_versions.into_iter().unique() {
            if R::reaches(&case) {
                within_reach.push(case);
            } else {
                beyond_reach.push(case);
            }
        }
        self.add(name, &mut within_reach.into_iter(), UNLIMITED)?;
        self.add(name, &mut beyond_reach.into_iter(), UNLIMITED)
    }

    /// The first case is won, because a problem that asks for a move then has more to print.
    fn add_heavy(&mut self, random: &mut Random) {
        let mut cases = Vec::new();
        for index in 0..R::HEAVY_CASES {
            if index > 0 && random.one_in(2) {
                cases.push(lost::<R>(random, Size::Heavy));
            } else {
                cases.push(won::<R>(random, Size::Heavy));
            }
        }
        let input = write_file::<R>(&cases);
        self.made.push(Generated { name: "heavy".to_owned(), input, answer: None });
    }

    /// Fills at most `most_files` files, named `NAME-1`, `NAME-2` and so on.
    fn add(
        &mut self,
        name: &str,
        source: &mut dyn Iterator<Item = R::Case>,
        most_files: usize,
    ) -> Result<()> {
        // Cases that had no room in one file, and start the next.
        let mut waiting = VecDeque::new();
        for number in (next_number(&self.made, name)..).take(most_files) {
            let mut cases = Vec::new();
            let mut texts = Vec::new();
            let mut bytes = FRAME_BYTES;
            while cases.len() < cases_in_full_file::<R>()
                && let Some(case) = waiting.pop_front().or_else(|| source.next())
            {
                let text = R::heading(cases.len() + 1) + &write_case::<R>(&case);
                bytes += text.len();
                if bytes > R::MOST_BYTES {
                    waiting.push_front(case);
                    break;
                }
                cases.push(case);
                texts.push(text);
                // Asking after every case would take quadratic time.
                if cases.len().is_power_of_two() && R::fit_together(&cases).is_err() {
                    break;
                }
            }
            for case in cases.drain(count_that_fit::<R>(&cases)..).rev() {
                waiting.push_front(case);
            }
            if cases.is_empty() {
                break;
            }
            self.made.push(Generated {
                name: format!("{name}-{number}"),
                input: R::FRAMING.frame(cases.len(), texts[..cases.len()].concat()),
                answer: Some(answer::<R>(&cases, self.oracle)?),
            });
        }
        Ok(())
    }
}

/// Whether a file has room for the full number of cases, if these are repeated.
fn can_fill_a_file<R: Referee>(cases: &[R::Case]) -> bool {
    let count = cases_in_full_file::<R>();
    let mut bytes = 0;
    for case in cases {
        bytes += write_case::<R>(case).len();
    }
    FRAME_BYTES + bytes * count.div_ceil(cases.len()) <= R::MOST_BYTES
        && R::fit_together(&cases.iter().cycle().take(count).cloned().collect_vec()).is_ok()
}

/// How many of the cases, from the first, may share a file.
fn count_that_fit<R: Referee>(cases: &[R::Case]) -> usize {
    let counts = (1..=cases.len()).collect_vec();
    counts.partition_point(|&count| R::fit_together(&cases[..count]).is_ok())
}

/// The number for the next file of this name.
fn next_number(files: &[Generated], name: &str) -> usize {
    let prefix = format!("{name}-");
    1 + files.iter().filter(|file| file.name.starts_with(&prefix)).count()
}

/// Orders cases by how many numbers they have, and then by the sum of those.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Weight {
    count: usize,
    sum: u128,
}

impl Weight {
    fn of(numbers: Numbers) -> Self {
        let sum = numbers.iter().map(|number| u128::from(number.magnitude())).sum();
        Self { count: numbers.len(), sum }
    }
}

/// The indices of `weights`, sorted by weight.
fn lightest_first(weights: &[Weight]) -> Vec<usize> {
    (0..weights.len()).sorted_by_key(|&index| weights[index]).collect()
}
