//! Turns a statement's cases into the named files of each kind.

use std::iter::{from_fn, repeat_with};

use itertools::Itertools;

use super::format::{OPEN, Reader, frame, write_case, write_file};
use super::random::{Random, Size};
use super::shrink::numbers_of;
use super::statement::{Statement, answer, is_lost};
use super::{Generated, Kind};

/// The most cases to put into a file.
fn full_file<S: Statement>() -> usize {
    match S::FRAMING.most_cases() {
        OPEN => 5_000,
        most => most,
    }
}

pub fn generate<S: Statement>(kind: Kind, seed: u64) -> Vec<Generated> {
    let random = &mut Random::new(seed, kind as u64);
    let mut files = Files::<S>(Vec::new());
    let full = full_file::<S>();
    match kind {
        Kind::Small => {
            let mut cases = S::small();
            cases.sort_by_cached_key(|case| {
                let mut case = case.clone();
                let numbers = numbers_of(&mut case);
                (numbers.len(), numbers.into_iter().map(|number| *number).sum::<u64>())
            });
            files.add("all", cases, usize::MAX);
        }
        Kind::Random => files.add("tiny", stream::<S>(random, &[Size::Tiny]).take(600), 100),
        Kind::Boundary => {
            files.add_chosen("ends", S::boundary(random));
            if full > 1 {
                files.add("one-case", stream::<S>(random, &[Size::Tiny]).take(1), 1);
                let tiny = stream::<S>(random, &[Size::Tiny]).take(full.min(200)).collect_vec();
                files.add("most-cases", tiny.into_iter().cycle(), 1);
            }
        }
        Kind::Attack => {
            for (name, cases) in S::attacks(random) {
                files.add_chosen(name, cases);
            }
            files.add("few-and-large", stream::<S>(random, &[Size::Wide]).take(400), 40);
            files.add("mixed-sizes", stream::<S>(random, &[Size::Mixed]).take(200), 12);
            files.add("many-and-small", stream::<S>(random, &[Size::Long]).take(20), 2);
            if full > 1 {
                let sizes = &[Size::Largest, Size::Tiny, Size::Mixed];
                files.add("large-then-small", stream::<S>(random, sizes).take(30), 2);
            }
        }
        Kind::Large => {
            let count = if full == 1 { 4 } else { 2 };
            files.add("largest", stream::<S>(random, &[Size::Largest]), count);
        }
        Kind::Heavy => return vec![heavy::<S>(random)],
    }
    let mut oracle = S::oracle();
    let answered = |File { name, input, cases }: File<S>| Generated {
        name,
        input,
        expected: answer::<S>(&cases, &mut oracle),
    };
    files.0.into_iter().map(answered).collect()
}

fn heavy<S: Statement>(random: &mut Random) -> Generated {
    let case = |index| match index > 0 && random.one_in(2) {
        true => lost::<S>(random, Size::Heavy),
        false => won::<S>(random, Size::Heavy),
    };
    let input = write_file::<S>(&(0..S::HEAVY_CASES).map(case).collect_vec());
    Generated { name: "heavy".to_owned(), input, expected: None }
}

struct File<S: Statement> {
    name: String,
    input: String,
    cases: Vec<S::Case>,
}

struct Files<S: Statement>(Vec<File<S>>);

impl<S: Statement> Files<S> {
    /// Fills at most `most_files` files, `NAME-1` and on.
    fn add(&mut self, name: &str, cases: impl IntoIterator<Item = S::Case>, most_files: usize) {
        // The frame takes a few bytes.
        let room = S::MOST_BYTES - 10;
        let mut pending = cases.into_iter().map(|case| (write_case::<S>(&case), case)).peekable();
        let prefix = format!("{name}-");
        let taken = self.0.iter().filter(|file| file.name.starts_with(&prefix)).count();
        for number in (taken + 1..).take(most_files) {
            let (mut body, mut cases) = (String::new(), Vec::new());
            while cases.len() < full_file::<S>() {
                let fits = |(text, _): &(String, _)| body.len() + text.len() <= room;
                let Some((text, case)) = pending.next_if(fits) else { break };
                body += &text;
                cases.push(case);
            }
            if cases.is_empty() {
                break;
            }
            let input = frame(S::FRAMING, cases.len(), body);
            self.0.push(File { name: format!("{prefix}{number}"), input, cases });
        }
    }

    /// Adds cases and their settled forms. Those that the search reaches get files of their own.
    fn add_chosen(&mut self, name: &str, cases: Vec<S::Case>) {
        let both = cases.into_iter().flat_map(|case| [S::settle(&case), Some(case)]).flatten();
        let (near, far): (Vec<_>, Vec<_>) = both.unique().partition(S::reaches);
        self.add(name, near, usize::MAX);
        self.add(name, far, usize::MAX);
    }
}

/// Endless cases of the given sizes in turn. Of each four, two are lost and one is a near miss.
fn stream<S: Statement>(random: &mut Random, sizes: &[Size]) -> impl Iterator<Item = S::Case> {
    let mut sizes = sizes.iter().cycle();
    let mut makers: Vec<fn(&mut Random, Size) -> S::Case> = Vec::new();
    from_fn(move || {
        if makers.is_empty() {
            makers = random.shuffled(vec![lost::<S>, lost::<S>, near_miss::<S>, won::<S>]);
        }
        Some(makers.pop()?(random, *sizes.next()?))
    })
}

/// What `attempt` finds, or any case if it keeps failing or nobody asks who wins.
fn persist<S: Statement>(
    random: &mut Random,
    size: Size,
    mut attempt: impl FnMut(&mut Random) -> Option<S::Case>,
) -> S::Case {
    let attempts = if S::LOSS.is_some() { 20 } else { 0 };
    let found = repeat_with(|| attempt(random)).take(attempts).flatten().next();
    found.unwrap_or_else(|| S::any(random, size))
}

/// Settling may make a case larger, and a tiny one must stay within the search's reach.
fn suits<S: Statement>(case: &S::Case, size: Size) -> bool {
    size != Size::Tiny || S::reaches(case)
}

fn lost<S: Statement>(random: &mut Random, size: Size) -> S::Case {
    persist::<S>(random, size, |random| {
        S::settle(&S::any(random, size)).filter(|case| suits::<S>(case, size))
    })
}

fn won<S: Statement>(random: &mut Random, size: Size) -> S::Case {
    persist::<S>(random, size, |random| {
        Some(S::any(random, size)).filter(|case| !is_lost::<S>(case))
    })
}

/// A won case that differs from a lost one in one number: by one, or in one bit.
fn near_miss<S: Statement>(random: &mut Random, size: Size) -> S::Case {
    let mut original = None;
    persist::<S>(random, size, |random| {
        let mut case = original.get_or_insert_with(|| lost::<S>(random, size)).clone();
        let mut numbers = numbers_of(&mut case);
        let top_bit: u64 = numbers.iter().map(|number| **number | 1).max()?.ilog2().into();
        let places = [0, numbers.len() - 1, random.index(numbers.len())];
        let number = numbers.swap_remove(places[random.index(places.len())]);
        *number = match random.number(1..=6) {
            1 => *number + 1,
            2 => number.checked_sub(1)?,
            3 => *number ^ (1 << top_bit),
            _ => *number ^ (1 << random.number(0..=top_bit)),
        };
        let case = S::read(&mut Reader::new(&write_case::<S>(&case))).ok()?;
        (suits::<S>(&case, size) && !is_lost::<S>(&case)).then_some(case)
    })
}
