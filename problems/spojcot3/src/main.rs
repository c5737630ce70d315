//! SPOJ COT3, colouring paths to the root black. A move leaves the subtrees next to its path, and
//! they are independent games. Each subtree stores the set of changes that a move can make to its
//! SG value. The sets are merged from small to large. O(n log n) time and O(n) memory.

use std::mem::{swap, take};

use common::edges_towards_root;
use common::io::{number, print_line, reject, single_case};
use proconio::input;

const ROOT: usize = 1;
const WHITE: u8 = 0;

/// A set of small numbers, as a complete binary trie in an array. Node 1 is the top, node i has the
/// children 2i and 2i + 1, and the number x has the leaf `width + (x ^ mask)`.
#[derive(Clone, Default)]
struct XorSet {
    /// Whether all the leaves below a node are in the set.
    full: Vec<bool>,
    mask: usize,
}

impl XorSet {
    /// The number of leaves: a power of two, or 0 in a new set.
    fn width(&self) -> usize {
        self.full.len() / 2
    }

    fn make_room_for(&mut self, number: usize) {
        if number >= self.width() {
            let width = (number + 1).next_power_of_two();
            let mut wider = Self { full: vec![false; 2 * width], mask: 0 };
            wider.insert_all(self);
            *self = wider;
        }
    }

    fn insert(&mut self, number: usize) {
        self.make_room_for(number);
        let mut node = self.width() + (number ^ self.mask);
        if self.full[node] {
            return;
        }
        self.full[node] = true;
        // When a node and its sibling are both full, so is their parent.
        while node > 1 && self.full[node ^ 1] {
            node /= 2;
            self.full[node] = true;
        }
    }

    fn insert_all(&mut self, other: &Self) {
        for leaf in 0..other.width() {
            if other.full[other.width() + leaf] {
                self.insert(leaf ^ other.mask);
            }
        }
    }

    /// Only the members of the narrower set are moved.
    fn merge(&mut self, mut other: Self) {
        if self.width() < other.width() {
            swap(self, &mut other);
        }
        self.insert_all(&other);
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
            // A one in the mask exchanges the two halves.
            let mask_bit = (self.mask >> bit) & 1;
            let smaller_half = 2 * node + mask_bit;
            let larger_half = 2 * node + 1 - mask_bit;
            node = if self.full[smaller_half] { larger_half } else { smaller_half };
        }
        (node - self.width()) ^ self.mask
    }
}

/// The vertices count from 1. Each edge is (child, parent), and comes after those below it.
fn winning_choices(colours: &[u8], edges: &[(u32, u32)]) -> Vec<usize> {
    let n = colours.len();
    let is_white = |vertex: usize| colours[vertex - 1] == WHITE;

    // The SG value of each subtree, and the xor of those values over each vertex's children.
    let mut value = vec![0; n + 1];
    let mut below = vec![0; n + 1];
    // The numbers that one move in a child's subtree can xor into `below`.
    let mut changes = vec![XorSet::default(); n + 1];
    for &(vertex, parent) in edges {
        let (vertex, parent) = (vertex as usize, parent as usize);
        let mut set = take(&mut changes[vertex]);
        if is_white(vertex) {
            // Choosing the vertex itself changes none of its children.
            set.insert(0);
        }
        // Turn the changes into the values of the options, and then into changes for the parent.
        set.xor_all(below[vertex]);
        value[vertex] = set.mex();
        set.xor_all(value[vertex]);
        changes[parent].merge(set);
        below[parent] ^= value[vertex];
    }

    // The SG value of what is left when the path to a vertex is black.
    let mut left = vec![0; n + 1];
    left[ROOT] = below[ROOT];
    for &(vertex, parent) in edges.iter().rev() {
        let (vertex, parent) = (vertex as usize, parent as usize);
        left[vertex] = left[parent] ^ value[vertex] ^ below[vertex];
    }
    (1..=n).filter(|&vertex| is_white(vertex) && left[vertex] == 0).collect()
}

fn main() {
    single_case(|source| {
        input! {
            from source,
            n: with number("the number of vertices", 1..=2_000_000),
            colours: with number("a colour", 0..=1).times(n),
            edges: with number("a vertex", 1..=n as u32).pairs(n - 1),
        }
        let Some(edges) = edges_towards_root(&edges) else {
            reject("the edges of a tree", "a cycle");
        };
        let choices = winning_choices(&colours, &edges);
        if choices.is_empty() {
            print_line(-1);
        }
        for vertex in choices {
            print_line(vertex);
        }
    });
}
