//! Turns a statement's cases into the named files of each kind.

use std::iter::from_fn;

use itertools::Itertools;

use super::format::{OPEN, Reader};
use super::parts::{Oracle, Parts};
use super::random::{Random, Size};
use super::shrink::{Shrink, numbers_of};
use super::{Generated, Kind};

impl<Case: Shrink> Parts<Case> {
    pub fn files(&self, kind: Kind, random: &mut Random) -> Vec<Generated> {
        let mut files = Files { parts: self, oracle: (self.oracle)(), made: Vec::new() };
        let full = self.full_file();
        match kind {
            Kind::Small => {
                let mut cases = (self.small)();
                let order = smallest_first(cases.iter_mut().map(weight).collect());
                files.add("all", &mut order.into_iter().map(|at| cases[at].clone()), usize::MAX);
            }
            Kind::Random => files.add_random("tiny", random, &[Size::Tiny], 600, 100),
            Kind::Boundary => {
                files.add_chosen("ends", (self.boundary)(random));
                if full > 1 {
                    files.add_random("one-case", random, &[Size::Tiny], 1, 1);
                    let tiny = self.stream(random, &[Size::Tiny]).take(100).collect_vec();
                    files.add("most-cases", &mut tiny.iter().cycle().cloned(), 1);
                }
            }
            Kind::Attack => {
                for (name, cases) in (self.attacks)(random) {
                    files.add_chosen(name, cases);
                }
                files.add_random("few-and-large", random, &[Size::Wide], 400, 40);
                files.add_random("mixed-sizes", random, &[Size::Mixed], 200, 12);
                files.add_random("many-and-small", random, &[Size::Long], 20, 2);
                if full > 1 {
                    let sizes = [Size::Largest, Size::Tiny, Size::Mixed];
                    files.add_random("large-then-small", random, &sizes, 30, 2);
                }
            }
            Kind::Large => {
                let count = if full == 1 && self.loss.is_some() { 4 } else { 2 };
                files.add_random("largest", random, &[Size::Largest], usize::MAX, count);
            }
            Kind::Heavy => return vec![self.heavy(random)],
        }
        files.made
    }

    /// The most cases to put into a file.
    fn full_file(&self) -> usize {
        match self.framing.most_cases() {
            OPEN => 5_000,
            most => most,
        }
    }

    /// The first case is won, since p1247 has more to print then.
    fn heavy(&self, random: &mut Random) -> Generated {
        let case = |index| match index > 0 && random.one_in(2) {
            true => self.lost(random, Size::Heavy),
            false => self.won(random, Size::Heavy),
        };
        let input = self.write_file(&(0..self.heavy_cases).map(case).collect_vec());
        Generated { name: "heavy".to_owned(), input, expected: None }
    }

    /// Endless cases of the given sizes in turn. Of each four, two are lost and one is a near miss.
    fn stream(&self, random: &mut Random, sizes: &[Size]) -> impl Iterator<Item = Case> {
        let mut sizes = sizes.iter().cycle();
        let mut makers: Vec<fn(&Self, &mut Random, Size) -> Case> = Vec::new();
        from_fn(move || {
            if makers.is_empty() {
                makers = random.shuffled(vec![Self::lost, Self::lost, Self::near_miss, Self::won]);
            }
            Some(makers.pop()?(self, random, *sizes.next()?))
        })
    }

    /// What `attempt` finds, or any case if it keeps failing or nobody asks who wins.
    fn persist(
        &self,
        random: &mut Random,
        size: Size,
        attempt: &mut dyn FnMut(&mut Random) -> Option<Case>,
    ) -> Case {
        let attempts = if self.loss.is_some() { 20 } else { 0 };
        // A change may make a case larger, and a tiny one must stay within the search's reach.
        let suits = |case: &Case| size != Size::Tiny || (self.reaches)(case);
        let found = (0..attempts).find_map(|_| attempt(random).filter(suits));
        found.unwrap_or_else(|| (self.any)(random, size))
    }

    fn lost(&self, random: &mut Random, size: Size) -> Case {
        self.persist(random, size, &mut |random| (self.settle)(&(self.any)(random, size)))
    }

    fn won(&self, random: &mut Random, size: Size) -> Case {
        self.persist(random, size, &mut |random| {
            Some((self.any)(random, size)).filter(|case| !(self.is_lost)(case))
        })
    }

    /// A won case that differs from a lost one in one number. Where that keeps failing, as it does
    /// in a graph, it lacks a small part instead.
    fn near_miss(&self, random: &mut Random, size: Size) -> Case {
        let (mut original, mut attempt) = (None, 0_usize);
        self.persist(random, size, &mut |random| {
            let mut case = original.get_or_insert_with(|| self.lost(random, size)).clone();
            attempt += 1;
            match attempt.checked_sub(6).and_then(|turn| case.cuts().into_iter().nth_back(turn)) {
                Some(cut) => cut(&mut case),
                None => nudge(random, numbers_of(&mut case))?,
            }
            let legal = (self.read)(&mut Reader::new(&self.write_case(&case))).ok();
            legal.filter(|case| !(self.is_lost)(case))
        })
    }
}

/// Changes the first number, the last, or any: by one, or in one bit.
fn nudge(random: &mut Random, mut numbers: Vec<&mut u64>) -> Option<()> {
    let top_bit: u64 = numbers.iter().map(|number| **number | 1).max()?.ilog2().into();
    let places = [0, numbers.len() - 1, random.index(numbers.len())];
    let number = numbers.swap_remove(places[random.index(places.len())]);
    *number = match random.number(1..=6) {
        1 => *number + 1,
        2 => number.checked_sub(1)?,
        3 => *number ^ (1 << top_bit),
        _ => *number ^ (1 << random.number(0..=top_bit)),
    };
    Some(())
}

/// How many numbers a case has, and their sum.
fn weight(case: &mut impl Shrink) -> (usize, u64) {
    let numbers = numbers_of(case);
    (numbers.len(), numbers.into_iter().map(|number| *number).sum())
}

fn smallest_first(weights: Vec<(usize, u64)>) -> Vec<usize> {
    (0..weights.len()).sorted_by_key(|&index| weights[index]).collect()
}

struct Files<'a, Case> {
    parts: &'a Parts<Case>,
    oracle: Oracle<Case>,
    made: Vec<Generated>,
}

impl<Case: Shrink> Files<'_, Case> {
    /// Fills at most `most_files` files, `NAME-1` and on.
    fn add(&mut self, name: &str, cases: &mut dyn Iterator<Item = Case>, most_files: usize) {
        let parts = self.parts;
        // The frame takes a few bytes.
        let room = parts.most_bytes - 10;
        let mut pending = cases.map(|case| (parts.write_case(&case), case)).peekable();
        let prefix = format!("{name}-");
        let taken = self.made.iter().filter(|file| file.name.starts_with(&prefix)).count();
        for number in (taken + 1..).take(most_files) {
            let (mut body, mut cases) = (String::new(), Vec::new());
            while cases.len() < parts.full_file() {
                let fits = |(text, _): &(String, _)| body.len() + text.len() <= room;
                let Some((text, case)) = pending.next_if(fits) else { break };
                body += &text;
                cases.push(case);
            }
            if cases.is_empty() {
                break;
            }
            self.made.push(Generated {
                name: format!("{prefix}{number}"),
                input: parts.framing.frame(cases.len(), body),
                expected: parts.answer(&cases, &mut self.oracle),
            });
        }
    }

    fn add_random(
        &mut self,
        name: &str,
        random: &mut Random,
        sizes: &[Size],
        most_cases: usize,
        most_files: usize,
    ) {
        self.add(name, &mut self.parts.stream(random, sizes).take(most_cases), most_files);
    }

    /// Adds cases and their settled forms. Those that the search reaches get files of their own.
    fn add_chosen(&mut self, name: &str, cases: Vec<Case>) {
        let both = cases.into_iter().flat_map(|case| [(self.parts.settle)(&case), Some(case)]);
        let (near, far): (Vec<_>, Vec<_>) = both.flatten().unique().partition(self.parts.reaches);
        self.add(name, &mut near.into_iter(), usize::MAX);
        self.add(name, &mut far.into_iter(), usize::MAX);
    }
}
