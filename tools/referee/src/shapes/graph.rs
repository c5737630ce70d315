//! Rooted graphs, and Green Hackenbush.

use std::ops::Range;

use anyhow::{Result, ensure};
use itertools::{Itertools, iproduct};
use rules::Edge;

use super::spanning_tree::{ROOT, SpanningTree};
use crate::random::Random;
use crate::reader::Reader;
use crate::shrink::{Edit, Numbers, Shrink, edit, stretches};
use crate::writer::Writer;

/// The vertices are numbered from 1, and the first is the root.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Graph {
    pub vertices: u64,
    pub edges: Vec<(u64, u64)>,
}

/// The most vertices and edges that a statement allows.
#[derive(Clone, Copy)]
pub struct Limits {
    pub vertices: u64,
    pub edges: u64,
}

impl Graph {
    /// The largest number in the edges is the number of vertices.
    pub fn new(edges: impl IntoIterator<Item = (u64, u64)>) -> Self {
        let edges = edges.into_iter().collect_vec();
        let vertices = edges.iter().fold(1, |last, &(one, other)| last.max(one).max(other));
        Self { vertices, edges }
    }

    pub fn path(vertices: u64) -> Self {
        Self::new((1..=vertices).tuple_windows())
    }

    pub fn ring(vertices: u64) -> Self {
        Self::new((1..=vertices).chain([1]).tuple_windows())
    }

    pub fn star(vertices: u64) -> Self {
        Self::new((2..=vertices).map(|leaf| (1, leaf)))
    }

    /// A random tree, anything from a path to a bush. Parents come before their children.
    pub fn tree(random: &mut Random, vertices: u64) -> Self {
        let reach = random.spread(1..=vertices);
        let edge = |child: u64| (child - random.number(1..=reach.min(child - 1)), child);
        Self::new((2..=vertices).map(edge))
    }

    /// Every connected graph with numbered vertices, with loops and parallel edges.
    pub fn all(most_edges: u64) -> Vec<Self> {
        let graphs = (0..=most_edges).flat_map(|count| {
            let edges = iproduct!(1..=count + 1, 1..=count + 1).filter(|(one, other)| one <= other);
            edges.combinations_with_replacement(count as usize).map(Self::new)
        });
        graphs.filter(Self::is_connected).collect()
    }

    /// The same game, with its vertices and edges in a random order.
    pub fn shuffled(self, random: &mut Random) -> Self {
        let names = [vec![0, 1], random.shuffled((2..=self.vertices).collect())].concat();
        let rename = |(one, other)| {
            let one = names[one as usize];
            let other = names[other as usize];
            if random.one_in(2) { (one, other) } else { (other, one) }
        };
        let edges = self.edges.into_iter().map(rename).collect();
        Self::new(random.shuffled(edges))
    }

    /// Reads the numbers of vertices and of edges, and then the edges of a connected graph.
    pub fn read(reader: &mut Reader, limits: Limits) -> Result<Self> {
        let vertices = reader.number("the number of vertices", 1..=limits.vertices)?;
        let count = reader.number("the number of edges", 0..=limits.edges)?;
        let graph = Self { vertices, edges: reader.pairs(count, "a vertex", 1..=vertices)? };
        ensure!(graph.is_connected(), "the graph is not connected");
        Ok(graph)
    }

    pub fn write(&self, writer: &mut Writer) {
        writer.line([self.vertices, self.edges.len() as u64]);
        writer.pairs(&self.edges);
    }

    /// The edges, in the form that the game's rules use.
    pub fn position(&self) -> Vec<Edge> {
        self.edges.iter().map(|&(one, other)| (one as usize, other as usize)).collect()
    }

    /// One cycle for each edge outside a spanning tree, without its vertex nearest to the root.
    pub fn cycles(&self) -> Vec<Vec<usize>> {
        let tree = self.spanning_tree();
        tree.chords.iter().map(|&chord| tree.cycle(chord)).collect()
    }

    /// The SG value. An edge on a cycle counts 1, and a bridge counts 1 more than the part above.
    pub fn value(&self) -> u64 {
        let tree = self.spanning_tree();
        let mut values = vec![0; tree.rank.len()];
        let mut on_cycle = vec![false; tree.rank.len()];
        for &chord in &tree.chords {
            values[chord.0] ^= 1;
            for vertex in tree.cycle(chord) {
                on_cycle[vertex] = true;
            }
        }
        for &vertex in tree.order[1..].iter().rev() {
            let worth = if on_cycle[vertex] { values[vertex] ^ 1 } else { values[vertex] + 1 };
            values[tree.parent[vertex]] ^= worth;
        }
        values[ROOT]
    }

    /// Adds a path at the root so that the SG value is `target`. It may drop far edges for room.
    pub fn worth(mut self, target: u64, limits: Limits) -> Option<Self> {
        let mut dropped = 0;
        loop {
            let length = self.value() ^ target;
            let edges = self.edges.len() as u64;
            let excess_vertices = (self.vertices + length).saturating_sub(limits.vertices);
            let excess_edges = (edges + length).saturating_sub(limits.edges);
            let excess = excess_vertices.max(excess_edges);
            if excess == 0 {
                let path = [1].into_iter().chain(self.vertices + 1..=self.vertices + length);
                return Some(Self::new(self.edges.into_iter().chain(path.tuple_windows())));
            }
            // A new value may need a longer path, so each round drops more.
            dropped = excess.div_ceil(2).max(2 * dropped);
            let kept = edges.checked_sub(dropped)?;
            self.keep_nearest_edges(kept as usize);
        }
    }

    pub fn is_connected(&self) -> bool {
        self.spanning_tree().order.len() as u64 == self.vertices
    }

    /// For each vertex, its edges and where they lead.
    pub fn neighbours(&self) -> Vec<Vec<(usize, usize)>> {
        let mut neighbours = vec![Vec::new(); self.vertices as usize + 1];
        for (edge, (one, other)) in self.position().into_iter().enumerate() {
            neighbours[one].push((edge, other));
            neighbours[other].push((edge, one));
        }
        neighbours
    }

    fn spanning_tree(&self) -> SpanningTree {
        SpanningTree::new(&self.neighbours(), self.edges.len())
    }

    /// Keeps the `count` edges that are nearest to the root, in their present order.
    fn keep_nearest_edges(&mut self, count: usize) {
        let rank = self.spanning_tree().rank;
        let distance = |&index: &usize| {
            let (one, other) = self.edges[index];
            rank[one as usize].max(rank[other as usize])
        };
        let nearest = (0..self.edges.len()).sorted_by_key(distance).take(count);
        self.edges = nearest.sorted_unstable().map(|index| self.edges[index]).collect();
        self.tidy();
    }

    /// Drops what is cut off from the root, and closes the gaps in the numbering.
    fn tidy(&mut self) {
        let standing = self.spanning_tree().order.into_iter().sorted_unstable().collect_vec();
        let name = |vertex: u64| Some(standing.binary_search(&(vertex as usize)).ok()? as u64 + 1);
        *self = Self::new(self.edges.iter().filter_map(|&(one, other)| name(one).zip(name(other))));
    }

    /// Removes edges, with all that they held up.
    fn remove(&mut self, stretch: Range<usize>) {
        self.edges.drain(stretch);
        self.tidy();
    }

    /// Removes edges and merges their ends, so that nothing is cut off from the root.
    fn contract(&mut self, stretch: Range<usize>) {
        let mut joined_to = (0..=self.vertices).collect_vec();
        let leader = |joined_to: &[u64], mut vertex| {
            while joined_to[vertex as usize] != vertex {
                vertex = joined_to[vertex as usize];
            }
            vertex
        };
        for (one, other) in self.edges.drain(stretch) {
            let one = leader(&joined_to, one);
            let other = leader(&joined_to, other);
            joined_to[one.max(other) as usize] = one.min(other);
        }
        for (one, other) in &mut self.edges {
            *one = leader(&joined_to, *one);
            *other = leader(&joined_to, *other);
        }
        self.tidy();
    }
}

impl Shrink for Graph {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.edges.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let mut cuts = Vec::new();
        for stretch in stretches(self.edges.len()) {
            for change in [Self::remove, Self::contract] {
                let stretch = stretch.clone();
                cuts.push(edit(move |graph| change(graph, stretch.clone())));
            }
        }
        cuts
    }
}
