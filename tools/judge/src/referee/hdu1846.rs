//! Bash's game.

use anyhow::{Context, Result, ensure};
use itertools::{Itertools, iproduct};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::{Generated, Kind, Referee};

pub struct Hdu1846;

fn read(input: &str) -> Result<Vec<(usize, usize)>> {
    let numbers: Vec<usize> = input.split_whitespace().map(str::parse).try_collect()?;
    let (&count, rest) = numbers.split_first().context("the input is empty")?;
    ensure!((1..=100).contains(&count) && rest.len() == 2 * count, "wrong number of cases");
    ensure!(rest.iter().all(|number| (1..=1000).contains(number)), "a number is out of range");
    Ok(rest.iter().copied().tuples().collect())
}

fn write(cases: &[(usize, usize)]) -> String {
    let lines = cases.iter().map(|(pile, limit)| format!("{pile} {limit}\n")).join("");
    format!("{}\n{lines}", cases.len())
}

impl Referee for Hdu1846 {
    fn generate(&self, kind: Kind, seed: u64) -> Vec<Generated> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut up_to = |most: usize| random.next_u32() as usize % most + 1;
        let mut mixed = |count, most| {
            let case = |_| {
                let limit = up_to(most - 1);
                let lost = (limit + 1) * up_to(most / (limit + 1));
                (lost + 1 - up_to(2), limit)
            };
            (0..count).map(case).collect_vec()
        };
        let cases = match kind {
            Kind::Small => iproduct!(1..=40, 1..=40).collect(),
            Kind::Random => mixed(500, 100),
            Kind::Boundary => iproduct!([1, 2, 999, 1000], [1, 2, 999, 1000]).collect(),
            Kind::Attack => (1..=100).map(|pile| (pile, pile)).collect(),
            Kind::Large => mixed(100, 1000),
            Kind::Heavy => mixed(1_000_000, 1000),
        };
        let file = |(index, cases)| {
            let input = write(cases);
            Generated { name: format!("{}", index + 1), expected: self.oracle(&input), input }
        };
        let per_file = if kind == Kind::Heavy { cases.len() } else { 100 };
        cases.chunks(per_file).enumerate().map(file).collect()
    }

    fn oracle(&self, input: &str) -> Option<String> {
        let answer = |(pile, limit): (usize, usize)| {
            let mut wins = vec![];
            for left in 0..=pile {
                wins.push(wins[left.saturating_sub(limit)..].contains(&false));
            }
            if wins[pile] { "first\n" } else { "second\n" }
        };
        Some(read(input).ok()?.into_iter().map(answer).collect())
    }

    fn validate(&self, input: &str) -> Result<()> {
        read(input).map(drop)
    }

    fn shrink(&self, input: &str) -> Box<dyn Iterator<Item = String> + '_> {
        let cases = read(input).unwrap_or_default();
        let smaller = match cases[..] {
            [] => vec![],
            [(n, m)] => {
                let pairs = [(n / 2, m / 2), (n - 1, m - 1), (n - 1, m), (n, m - 1)];
                pairs.iter().filter(|(n, m)| n * m > 0).map(|&pair| write(&[pair])).collect()
            }
            _ => cases.chunks(cases.len().div_ceil(2)).map(write).collect(),
        };
        Box::new(smaller.into_iter())
    }
}
