//! SPOJ COT3, colouring paths to the root black. A move leaves the subtrees next to its path, and
//! they are independent games. Each subtree stores the set of changes that a move can make to its
//! SG value. The sets are merged from small to large. O(n log n) time and O(n) memory.

use std::mem::{swap, take};

use common::edges_towards_root;
use common::io::{number, print_line, print_numbers, reject, single_case};
use proconio::input;

const MAX_VERTICES: u32 = 2_000_000;
const ROOT: usize = 1;

/// A set of small numbers, as a complete binary trie in an array. Node i has the children 2i and
/// 2i + 1, and the number x has the leaf `width + (x ^ mask)`.
#[derive(Clone, Default)]
struct XorSet {
    /// Whether all the leaves below a node are in the set.
    full: Vec<bool>,
    mask: usize,
}

impl XorSet {
    fn width(&self) -> usize {
        self.full.len() / 2
    }

    fn make_room_for(&mut self, number: usize) {
        if number >= self.width() {
            let full = vec![false; 2 * (number + 1).next_power_of_two()];
            self.merge(Self { full, mask: 0 });
        }
    }

    fn insert(&mut self, number: usize) {
        self.make_room_for(number);
        let mut node = self.width() + (number ^ self.mask);
        while !self.full[node] {
            self.full[node] = true;
            if node > 1 && self.full[node ^ 1] {
                node /= 2;
            }
        }
    }

    fn merge(&mut self, mut other: Self) {
        if self.width() < other.width() {
            swap(self, &mut other);
        }
        for leaf in (0..other.width()).filter(|leaf| other.full[other.width() + leaf]) {
            self.insert(leaf ^ other.mask);
        }
    }

    fn xor_all(&mut self, number: usize) {
        self.make_room_for(number);
        self.mask ^= number;
    }

    fn mex(&self) -> usize {
        if self.width() == 0 || self.full[1] {
            return self.width();
        }
        let mut node = 1;
        for bit in (0..self.width().ilog2()).rev() {
            let smaller_half = 2 * node + (self.mask >> bit & 1);
            node = smaller_half ^ usize::from(self.full[smaller_half]);
        }
        (node - self.width()) ^ self.mask
    }
}

/// Each edge is (child, parent), and comes after those below it.
fn winning_choices(colours: &[u8], edges: &[(u32, u32)]) -> Vec<usize> {
    let is_white = |vertex: usize| colours[vertex - 1] == 0;
    let edges = edges.iter().map(|&(child, parent)| (child as usize, parent as usize));

    // The SG value of each subtree, and the xor of those values over each vertex's children.
    let mut value = vec![0; colours.len() + 1];
    let mut below = vec![0; colours.len() + 1];
    let mut changes = vec![XorSet::default(); colours.len() + 1];
    for (vertex, parent) in edges.clone() {
        let mut options = take(&mut changes[vertex]);
        if is_white(vertex) {
            // Choosing the vertex itself changes none of its children.
            options.insert(0);
        }
        options.xor_all(below[vertex]);
        value[vertex] = options.mex();
        options.xor_all(value[vertex]);
        changes[parent].merge(options);
        below[parent] ^= value[vertex];
    }

    // The SG value of what is left when the path to a vertex is black.
    let mut left = vec![below[ROOT]; colours.len() + 1];
    for (vertex, parent) in edges.rev() {
        left[vertex] = left[parent] ^ value[vertex] ^ below[vertex];
    }
    (1..=colours.len()).filter(|&vertex| is_white(vertex) && left[vertex] == 0).collect()
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            vertices: with number("the number of vertices", 1..=MAX_VERTICES),
            colours: with number("a colour", 0..=1).times(vertices as usize),
            edges: with number("a vertex", 1..=vertices).pairs(vertices as usize - 1),
        }
        let Some(edges) = edges_towards_root(&edges) else {
            reject("the edges of a tree", "a cycle");
        };
        let choices = winning_choices(&colours, &edges);
        if choices.is_empty() {
            print_line("-1");
        }
        for vertex in choices {
            print_numbers([vertex as u64]);
        }
    });
}
