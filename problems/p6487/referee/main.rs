//! Fibonacci Nim, where the opening move may take everything: the smallest move that wins.

use referee::literal::rules::{Fibonacci, FibonacciPile};
use referee::prelude::*;

const TOP: u64 = 1_000_000_000_000_000;

fn fibonacci() -> Vec<u64> {
    let pairs = std::iter::successors(Some((1, 2)), |&(one, next)| Some((next, one + next)));
    pairs.map(|(number, _)| number).take_while(|&number| number <= TOP).collect()
}

/// ⌊(n + 1) / φ⌋. This moves each Zeckendorf term of n one place down, except that 1 stays 1.
fn shifted(number: u64) -> u64 {
    let next = u128::from(number) + 1;
    (((5 * next * next).isqrt() - next) / 2) as u64
}

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "piles of 2 to 1,001";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.number("the pile", 2..=TOP)
    }

    fn write(stones: &Self::Case, writer: &mut Writer) {
        writer.line([stones]);
    }

    fn reaches(&stones: &Self::Case) -> bool {
        stones <= 1001
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Fibonacci);
        move |&stones| {
            // The rules list the moves from the smallest.
            let taken = search.winning_move(&FibonacciPile { stones, max_take: stones })?;
            Ok(taken.expect("taking everything wins").to_string())
        }
    }

    /// Works from the small end: shifts the terms down until one of them is 1, which is so exactly
    /// when n and n + 1 shift to the same number.
    fn second_method(&stones: &Self::Case) -> String {
        let (mut rest, mut shifts) = (stones, 0);
        while shifted(rest) != shifted(rest + 1) {
            (rest, shifts) = (shifted(rest), shifts + 1);
        }
        fibonacci()[shifts].to_string()
    }

    fn small() -> Vec<Self::Case> {
        (2..=1001).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        size.value(random, 2..=TOP, 400)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        vec![2, 3, (1 << 31) - 1, 1 << 31, 1 << 32, TOP - 1, TOP]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let numbers = fibonacci();
        let beside = numbers.iter().rev().step_by(9).take(7).flat_map(|&at| [at - 1, at, at + 1]);
        // Random piles nearly always have a small answer.
        let largest = numbers[numbers.len() - 1];
        let two_terms = numbers.iter().map(|term| largest + term).filter(|&sum| sum <= TOP);
        vec![("beside-fibonacci", beside.collect()), ("two-terms", two_terms.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("stones", TOP, |size, _| growth::line([size]))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
