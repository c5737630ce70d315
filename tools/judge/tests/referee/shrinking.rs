//! Shrinking stays legal, and soon comes to a small input.

use itertools::Itertools;
use judge::referee::{Kind, Referee};

use crate::referee;

/// Shrinks as `check` does, in at most `patience` tries, while an input `fails`.
fn shrunk(referee: &Referee, input: &str, patience: u32, fails: impl Fn(&str) -> bool) -> String {
    assert!(fails(input));
    let (mut input, mut tries) = (input.to_owned(), 0);
    loop {
        let still_failing = referee.shrink(&input).unwrap().map(Result::unwrap).find(|smaller| {
            tries += 1;
            assert!(tries <= patience, "too many tries, at {input:.200}");
            assert!((smaller.len(), smaller) < (input.len(), &input));
            assert_eq!(referee.fault(smaller).unwrap(), None, "{smaller:.200}");
            fails(smaller)
        });
        match still_failing {
            Some(smaller) => input = smaller,
            None => return input,
        }
    }
}

fn numbers(input: &str) -> impl Iterator<Item = u64> {
    input.split_ascii_whitespace().map(|word| word.parse().unwrap())
}

/// The first large file that `fails`, shrunk.
fn from_large(id: &str, patience: u32, fails: impl Fn(&str) -> bool) -> String {
    let files = referee(id).generate(Kind::Large, 1).unwrap();
    let file = files.iter().find(|file| fails(&file.input)).expect("a large file fails");
    shrunk(&referee(id), &file.input, patience, fails)
}

#[test]
fn a_million_piles_shrink_to_the_few_that_overflow() {
    let small = from_large("p3210", 5000, |input| numbers(input).skip(1).sum::<u64>() >= 1 << 31);
    assert!(numbers(&small).count() <= 45, "{small}");
}

#[test]
fn a_lost_position_with_a_huge_pile_stays_lost() {
    let is_huge = |input: &str| numbers(input).any(|number| number >= 1 << 29);
    let p1247 = referee("p1247");
    let is_lost = |input: &str| p1247.losses(input).unwrap() == Some(vec![true]);
    let small = from_large("p1247", 400, |input| is_huge(input) && is_lost(input));
    assert_eq!(small, "2\n536870912 536870912\n");
}

#[test]
fn a_mistake_that_needs_two_cases_keeps_two() {
    let p2197 = referee("p2197");
    let lost_after_won = |input: &str| {
        let losses = p2197.losses(input).unwrap().unwrap();
        losses.windows(2).contains(&[false, true][..])
    };
    assert_eq!(from_large("p2197", 150, lost_after_won), "2\n1\n1\n1\n0\n");
}

#[test]
fn a_graph_shrinks_to_its_cycle() {
    let has_cycle = |input: &str| {
        let head = numbers(input).take(3).collect_vec();
        head[2] >= head[1] && head[1] >= 3
    };
    let small = from_large("ipsc2003g", 300, has_cycle);
    assert!(small.starts_with("1\n3 3\n"), "{small}");
}
