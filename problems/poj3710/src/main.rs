//! POJ 3710, trees with rings: a sum of Green Hackenbush games. O(vertices + edges) per graph.

use common::io::{Input, cases_until_end, number, print_line};
use common::{green_hackenbush, nim_sum};
use proconio::input;

const MAX_GRAPHS: usize = 10_000_000;
const MAX_VERTICES: usize = 2_000_000;
const MAX_EDGES: usize = 2_000_000;
const ROOT: usize = 1;

fn read_edges(source: &mut Input) -> Vec<(usize, usize)> {
    input! {
        from source,
        vertices: with number("the number of vertices", 1..=MAX_VERTICES),
        count: with number("the number of edges", 0..=MAX_EDGES),
        edges: with number("a vertex", 1..=vertices).pairs(count),
    }
    edges
}

fn main() {
    cases_until_end(|source| {
        input! { from &mut *source, graphs: with number("the number of graphs", 0..=MAX_GRAPHS) }
        let values = (0..graphs).map(|_| green_hackenbush(ROOT, &read_edges(source)));
        print_line(if nim_sum(values) == 0 { "Harry" } else { "Sally" });
    });
}
