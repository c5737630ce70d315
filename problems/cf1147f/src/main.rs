//! Codeforces 1147F, the zigzag game against the judge. Bob always wins, by moving the token to its
//! partner in a stable matching. O(n² log n) per game.

use common::io::{counted_cases, number, print_line, print_numbers, reject, signed_number, word};
use proconio::input;

const MAX_SIDE: usize = 500;

/// The vertices of one side, counted from 0.
type Side = std::ops::Range<usize>;

/// The partner of each vertex, by the Gale-Shapley algorithm. A vertex of `near` prefers
/// an edge with a low `height`, and a vertex of `far` prefers a high one.
fn stable_matching(near: Side, far: Side, height: impl Fn(usize, usize) -> i64) -> Vec<usize> {
    let mut partner = vec![None; near.len() + far.len()];
    let mut untried = vec![Vec::new(); partner.len()];
    for suitor in near.clone() {
        untried[suitor].extend(far.clone());
        untried[suitor].sort_by_key(|&other| -height(suitor, other));
    }
    let mut single = Vec::from_iter(near);
    while let Some(suitor) = single.pop() {
        let chosen = untried[suitor].pop().expect("some vertex of the far side is still single");
        match partner[chosen] {
            Some(rival) if height(rival, chosen) > height(suitor, chosen) => single.push(suitor),
            rival => {
                single.extend(rival);
                (partner[suitor], partner[chosen]) = (Some(chosen), Some(suitor));
            }
        }
    }
    partner.into_iter().flatten().collect()
}

fn check_distinct(weights: &[usize]) {
    let mut seen = vec![false; weights.len() + 1];
    for &weight in weights {
        if std::mem::replace(&mut seen[weight], true) {
            reject("different weights", format!("{weight} twice"));
        }
    }
}

fn main() {
    counted_cases(|source| {
        input! {
            from &mut *source,
            size: with number("the size of a side", 1..=MAX_SIDE),
            weights: with number("a weight", 1..=size * size).times(size * size),
        }
        check_distinct(&weights);
        print_line("B");
        input! { from &mut *source, direction: with word("Alice's direction", 1) }
        let sign = match direction[0] {
            b'I' => 1,
            b'D' => -1,
            other => reject("`I` or `D`", format!("`{}`", char::from(other))),
        };
        // Alice always has to go higher, and Bob lower.
        let height = |one: usize, other: usize| {
            sign * weights[one.min(other) * size + one.max(other) - size] as i64
        };
        input! { from &mut *source, start: with number("the starting vertex", 1..=2 * size) }
        let (left, right) = (0..size, size..2 * size);
        let (near, far) = if start <= size { (left, right) } else { (right, left) };
        let partner = stable_matching(near.clone(), far, height);

        let (mut token, mut visited) = (start - 1, vec![false; 2 * size]);
        loop {
            visited[token] = true;
            let reply = partner[token];
            print_numbers([reply as u64 + 1]);
            input! { from &mut *source, next: with signed_number("Alice's move", -2..=2 * size as i64) }
            let is_legal = |to: usize| {
                near.contains(&to) && !visited[to] && height(to, reply) > height(token, reply)
            };
            token = match next {
                -1 => return,
                -2 => std::process::exit(0),
                1.. if is_legal(next as usize - 1) => next as usize - 1,
                _ => reject("a legal move", next),
            };
        }
    });
}
