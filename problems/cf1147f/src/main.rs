//! Codeforces 1147F, the zigzag game against the judge. Bob always wins, by moving the token to its
//! partner in a stable matching. O(n² log n) per game.

use std::collections::HashSet;
use std::ops::Range;

use common::io::{Input, number, print_line, reject, single_case};
use proconio::input;

const MAX_SIDE: usize = 500;

/// The graph after Alice's opening. Vertices count from 0.
struct Game {
    weights: Vec<Vec<u32>>,
    alice_increases: bool,
    start: usize,
    /// The side of `start`. Bob always moves from this side.
    near: Range<usize>,
    far: Range<usize>,
}

impl Game {
    /// The edge's weight, with a sign such that Alice must always go higher, and Bob lower.
    fn height(&self, one: usize, other: usize) -> i64 {
        let row = one.min(other);
        let column = one.max(other) - self.weights.len();
        let weight = i64::from(self.weights[row][column]);
        if self.alice_increases { weight } else { -weight }
    }
}

/// The partner of each vertex, by the Gale-Shapley algorithm. A near vertex prefers a low edge, and
/// a far vertex prefers a high one.
fn stable_matching(game: &Game) -> Vec<usize> {
    let vertices = game.near.len() + game.far.len();
    // For each near vertex, the far ones that it has not asked yet, with its favourite last.
    let mut unasked = vec![Vec::new(); vertices];
    for suitor in game.near.clone() {
        unasked[suitor] = game.far.clone().collect();
        unasked[suitor].sort_by_key(|&other| -game.height(suitor, other));
    }
    let mut partner = vec![None; vertices];
    let mut single: Vec<usize> = game.near.clone().collect();
    while let Some(suitor) = single.pop() {
        let asked = unasked[suitor].pop().expect("some far vertex is still single");
        if let Some(rival) = partner[asked] {
            if game.height(rival, asked) > game.height(suitor, asked) {
                single.push(suitor);
                continue;
            }
            single.push(rival);
        }
        partner[suitor] = Some(asked);
        partner[asked] = Some(suitor);
    }
    partner.into_iter().map(|other| other.expect("the matching is perfect")).collect()
}

#[derive(PartialEq)]
enum Ending {
    Won,
    /// The judge wants no more games.
    Stopped,
}

/// Plays Bob, who always moves the token to its partner.
fn follow_matching(source: &mut Input, game: &Game, partner: &[usize]) -> Ending {
    let mut unvisited: HashSet<usize> = game.near.clone().collect();
    let mut token = game.start;
    loop {
        unvisited.remove(&token);
        let reply = partner[token];
        print_line(reply + 1);
        input! { from &mut *source, said: i32 }
        let next = match said {
            -1 => return Ending::Won,
            -2 => return Ending::Stopped,
            1.. => said as usize - 1,
            _ => reject("a legal move", said),
        };
        if !unvisited.contains(&next) || game.height(reply, next) < game.height(token, reply) {
            reject("a legal move", said);
        }
        token = next;
    }
}

fn read_weights(source: &mut Input) -> Vec<Vec<u32>> {
    input! {
        from source,
        size: with number("the size of a side", 1..=MAX_SIDE),
        weights: [[u32; size]; size],
    }
    // With a tie, Bob's edge might be only as low as Alice's.
    let mut seen = HashSet::new();
    for weight in weights.concat() {
        if !seen.insert(weight) {
            reject("different weights", format!("{weight} twice"));
        }
    }
    weights
}

/// Reads Alice's direction and starting vertex.
fn read_opening(source: &mut Input, weights: Vec<Vec<u32>>) -> Game {
    input! { from &mut *source, direction: char }
    let alice_increases = match direction {
        'I' => true,
        'D' => false,
        other => reject("`I` or `D`", format!("`{other}`")),
    };
    let size = weights.len();
    input! { from source, start: with number("the starting vertex", 1..=2 * size) }
    let left = 0..size;
    let right = size..2 * size;
    let (near, far) = if start <= size { (left, right) } else { (right, left) };
    Game { weights, alice_increases, start: start - 1, near, far }
}

fn main() {
    single_case(|source| {
        input! { from &mut *source, games: usize }
        for _ in 0..games {
            let weights = read_weights(source);
            print_line("B");
            let game = read_opening(source, weights);
            if follow_matching(source, &game, &stable_matching(&game)) == Ending::Stopped {
                break;
            }
        }
    });
}
