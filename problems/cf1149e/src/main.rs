//! Codeforces 1149E, Election Promises. A vertex's level is the mex of its successors' levels. A
//! position is lost exactly when the xor of the taxes on each level is 0. O(n + m).

use common::io::{number, print_line, print_numbers, reject, single_case};
use common::{Adjacency, Grundy, mex};
use proconio::input;

const MAX_SIZE: usize = 2_000_000;

/// An order in which every arc leads forwards, by Kahn's algorithm. `None` if there is a cycle.
fn topological_order(vertices: usize, successors: &Adjacency) -> Option<Vec<usize>> {
    let mut arcs_in = vec![0; vertices];
    for vertex in 0..vertices {
        for &next in successors.of(vertex) {
            arcs_in[next] += 1;
        }
    }
    let mut order: Vec<usize> = (0..vertices).filter(|&vertex| arcs_in[vertex] == 0).collect();
    let mut done = 0;
    while done < order.len() {
        for &next in successors.of(order[done]) {
            arcs_in[next] -= 1;
            if arcs_in[next] == 0 {
                order.push(next);
            }
        }
        done += 1;
    }
    if done == vertices { Some(order) } else { None }
}

/// The SG value of a token on each vertex.
fn levels(order: &[usize], successors: &Adjacency) -> Vec<usize> {
    let mut levels = vec![0; order.len()];
    for &vertex in order.iter().rev() {
        let options = successors.of(vertex).iter().map(|&next| levels[next] as Grundy);
        levels[vertex] = mex(options) as usize;
    }
    levels
}

/// The taxes after a winning move, if there is one.
fn winning_move(mut taxes: Vec<u64>, levels: &[usize], successors: &Adjacency) -> Option<Vec<u64>> {
    let mut sums = vec![0; levels.iter().max()? + 1];
    for (&tax, &level) in taxes.iter().zip(levels) {
        sums[level] ^= tax;
    }
    // Make a winning Nim move on the highest level whose xor is not 0.
    let top = sums.iter().rposition(|&sum| sum != 0)?;
    let chosen = (0..taxes.len())
        .find(|&vertex| levels[vertex] == top && (taxes[vertex] ^ sums[top]) < taxes[vertex])
        .expect("some tax has the highest bit of the xor");
    taxes[chosen] ^= sums[top];
    // The first successor on each lower level makes that level's xor 0.
    for &next in successors.of(chosen) {
        taxes[next] ^= sums[levels[next]];
        sums[levels[next]] = 0;
    }
    Some(taxes)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_SIZE),
            count: with number("the number of arcs", 0..=MAX_SIZE),
            taxes: [u64; vertices],
            arcs: with number("a vertex", 1..=vertices).pairs(count),
        }
        let successors =
            Adjacency::new(vertices, arcs.iter().map(|&(from, to)| (from - 1, to - 1)));
        let Some(order) = topological_order(vertices, &successors) else {
            reject("a graph without cycles", "a cycle")
        };
        match winning_move(taxes, &levels(&order, &successors), &successors) {
            Some(taxes) => {
                print_line("WIN");
                print_numbers(taxes);
            }
            None => print_line("LOSE"),
        }
    });
}
