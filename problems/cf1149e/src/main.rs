//! Codeforces 1149E, Election Promises. A vertex's level is the mex of its successors' levels. A
//! position is lost exactly when the xor of the taxes on each level is 0. O(n + m).

use std::mem::take;

use common::Adjacency;
use common::io::{MAX_VALUE, number, print_line, print_numbers, reject, single_case};
use proconio::input;

const MAX_SIZE: usize = 2_000_000;

/// An order in which every arc leads forwards, by Kahn's algorithm. `None` if there is a cycle.
fn topological_order(vertices: usize, successors: &Adjacency) -> Option<Vec<usize>> {
    let mut arcs_in = vec![0_u32; vertices];
    for vertex in 0..vertices {
        successors.of(vertex).iter().for_each(|&next| arcs_in[next] += 1);
    }
    let mut order: Vec<usize> = (0..vertices).filter(|&vertex| arcs_in[vertex] == 0).collect();
    for done in 0..vertices {
        for &next in successors.of(*order.get(done)?) {
            arcs_in[next] -= 1;
            if arcs_in[next] == 0 {
                order.push(next);
            }
        }
    }
    Some(order)
}

/// The SG value of a token on each vertex.
fn levels(order: &[usize], successors: &Adjacency) -> Vec<usize> {
    let mut levels = vec![0; order.len()];
    // For each level, the last vertex with a successor on it. This avoids clearing the array.
    let mut reached_by = vec![None; order.len()];
    for &vertex in order.iter().rev() {
        for &next in successors.of(vertex) {
            reached_by[levels[next]] = Some(vertex);
        }
        levels[vertex] = reached_by.iter().take_while(|&&last| last == Some(vertex)).count();
    }
    levels
}

/// The taxes after a winning move, if there is one.
fn winning_move(mut taxes: Vec<u64>, levels: &[usize], successors: &Adjacency) -> Option<Vec<u64>> {
    let mut sums = vec![0; levels.iter().max()? + 1];
    for (&tax, &level) in taxes.iter().zip(levels) {
        sums[level] ^= tax;
    }
    let top = sums.iter().rposition(|&sum| sum != 0)?;
    let chosen = (0..taxes.len())
        .find(|&vertex| levels[vertex] == top && taxes[vertex] ^ sums[top] < taxes[vertex])?;
    taxes[chosen] ^= sums[top];
    for &next in successors.of(chosen) {
        // `take` leaves 0 behind, so only one successor on each level is changed.
        taxes[next] ^= take(&mut sums[levels[next]]);
    }
    Some(taxes)
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_SIZE),
            count: with number("the number of arcs", 0..=MAX_SIZE),
            taxes: with number("a tax", 0..=MAX_VALUE).times(vertices),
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
