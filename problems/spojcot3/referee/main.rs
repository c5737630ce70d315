//! Blackening paths to the root.

mod rules;
mod trie;

use std::mem::take;

use referee::literal::rules::Game;
use referee::prelude::*;
use referee::shapes::graph::Graph;
use rules::{Blackening, Tree};
use trie::{BITS, Trie};

const MOST: u64 = 100_000;

/// A tree, and its black vertices in ascending order.
type Case = (Graph, Vec<u64>);

/// The position, and its vertices with each one before its children.
fn rooted((graph, black): &Case) -> (Tree, Vec<usize>) {
    let neighbours = graph.neighbours();
    let mut parent = vec![0; neighbours.len()];
    let (mut order, mut stack) = (Vec::new(), vec![1]);
    while let Some(vertex) = stack.pop() {
        order.push(vertex);
        for &(_, neighbour) in &neighbours[vertex] {
            if neighbour != parent[vertex] {
                parent[neighbour] = vertex;
                stack.push(neighbour);
            }
        }
    }
    let white =
        (0..=graph.vertices).map(|vertex| vertex > 0 && black.binary_search(&vertex).is_err());
    (Tree { parent, white: white.collect() }, order)
}

fn winning_choices(tree: &Tree, order: &[usize]) -> Vec<usize> {
    let mut children = vec![Vec::new(); tree.parent.len()];
    order.iter().for_each(|&vertex| children[tree.parent[vertex]].push(vertex));
    let children = |vertex: usize| children[vertex].iter().copied();
    let mut values = vec![0; tree.parent.len()];
    let mut options = values.iter().map(|_| Trie::default()).collect_vec();
    let sum = |vertex, values: &[usize]| children(vertex).fold(0, |sum, child| sum ^ values[child]);
    for &vertex in order.iter().rev() {
        let sum = sum(vertex, &values);
        let mut own = Trie::default();
        for child in children(vertex) {
            options[child].xor_all(sum ^ values[child]);
            own.merge(take(&mut options[child]), BITS);
        }
        if tree.white[vertex] {
            own.insert(sum, BITS);
        }
        values[vertex] = own.mex(BITS);
        options[vertex] = own;
    }
    // Each vertex goes with the value that a move in its subtree must leave there.
    let (mut choices, mut stack) = (Vec::new(), vec![(1, 0)]);
    while let Some((vertex, wanted)) = stack.pop() {
        let change = wanted ^ sum(vertex, &values);
        choices.extend((change == 0 && tree.white[vertex]).then_some(vertex));
        stack.extend(children(vertex).map(|child| (child, values[child] ^ change)));
    }
    choices.into_iter().sorted_unstable().collect()
}

fn listed(choices: Vec<usize>) -> String {
    if choices.is_empty() { "-1".into() } else { choices.iter().join("\n") }
}

fn bush(random: &mut Random, vertices: u64) -> Graph {
    Graph::new((2..=vertices).map(|child| (random.number(1..=child - 1), child))).shuffled(random)
}

fn all_white(tree: Graph) -> String {
    let edges = tree.edges.iter().map(|&(one, other)| growth::line([one, other])).join("");
    format!("{}\n{}{edges}", tree.vertices, growth::line(vec![0; tree.vertices as usize]))
}

struct Problem;

impl Referee for Problem {
    type Case = Case;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = Some("-1");
    const SMALL: &str = "coloured trees of up to 5 vertices, and white ones of 6";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Case> {
        let vertices = reader.number("the number of vertices", 1..=MOST)?;
        let colours = reader.numbers(vertices, "a colour", 0..=1)?;
        let tree = Graph { vertices, edges: reader.pairs(vertices - 1, "a vertex", 1..=vertices)? };
        ensure!(tree.is_connected(), "the edges do not form a tree");
        Ok((tree, (1..=vertices).filter(|&vertex| colours[vertex as usize - 1] == 1).collect()))
    }

    fn write((tree, black): &Case, writer: &mut Writer) {
        writer.line([tree.vertices]);
        writer
            .line((1..=tree.vertices).map(|vertex| u8::from(black.binary_search(&vertex).is_ok())));
        writer.pairs(&tree.edges);
    }

    fn reaches((tree, _): &Case) -> bool {
        tree.vertices <= 14
    }

    fn oracle() -> impl FnMut(&Case) -> Searched {
        let mut search = Search::new(Blackening);
        move |case| search.winning_moves(&rooted(case).0).map(listed)
    }

    fn second_method(case: &Case) -> String {
        let (tree, order) = rooted(case);
        listed(winning_choices(&tree, &order))
    }

    /// Makes a winning move, if there is one.
    fn settle(case: &Case) -> Option<Case> {
        let (mut tree, order) = rooted(case);
        if let Some(choice) = winning_choices(&tree, &order).first() {
            tree = Blackening.after(&tree, choice);
        }
        let black = (1..=case.0.vertices).filter(|&vertex| !tree.white[vertex as usize]);
        Some((case.0.clone(), black.collect()))
    }

    /// A white root always wins: if choosing it fails, the winning reply can be played at once.
    fn outcome(case: &Case) -> Outcome {
        (case.1.first() != Some(&1) || Self::second_method(case) != "-1").into()
    }

    fn small() -> Vec<Case> {
        let mut trees = vec![Graph::path(1)];
        let mut cases = Vec::new();
        for vertices in 1..=5 {
            cases.extend(iproduct!(trees.clone(), (1..=vertices).powerset()));
            let grow = |(tree, parent): (&Graph, u64)| {
                Graph::new(tree.edges.iter().copied().chain([(parent, vertices + 1)]))
            };
            trees = iproduct!(&trees, 1..=vertices).map(grow).collect();
        }
        cases.extend(trees.into_iter().map(|tree| (tree, Vec::new())));
        cases
    }

    fn any(random: &mut Random, size: Size) -> Case {
        let vertices = match size {
            Size::Tiny => random.number(1..=12),
            Size::Wide => random.number(15..=100),
            Size::Mixed | Size::Long => random.spread(1..=MOST / 50),
            Size::Largest => MOST,
            Size::Heavy => return (bush(random, MOST), Vec::new()),
        };
        let tree = Graph::tree(random, vertices).shuffled(random);
        let rarity = random.spread(2..=20);
        (tree, (1..=vertices).filter(|_| random.one_in(rarity)).collect())
    }

    fn boundary(_: &mut Random) -> Vec<Case> {
        // Every vertex of an even star wins but the root, which gives the longest answer.
        [Graph::path(1), Graph::path(MOST), Graph::star(MOST)].map(|tree| (tree, Vec::new())).into()
    }

    fn attacks(random: &mut Random) -> Attacks<Case> {
        let binary = Graph::new((2..=4095).map(|child| (child / 2, child)));
        let comb = Graph::new((2..=5000).map(|child| ((child - 2) | 1, child)));
        // Two paths that meet at the root. The longer is worth more than 16 bits.
        let fork = Graph::new(
            (2..=70_000).map(|child| (if child == 68_000 { 1 } else { child - 1 }, child)),
        );
        [("binary", binary), ("comb", comb), ("17-bits", fork)]
            .map(|(name, tree)| (name, vec![(tree.shuffled(random), Vec::new())]))
            .into()
    }

    fn growth() -> Vec<Family> {
        vec![
            Family::new("vertices", MOST, |size, random| all_white(bush(random, size))),
            Family::new("vertices in a path", MOST, |size, _| all_white(Graph::path(size))),
        ]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
