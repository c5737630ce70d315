//! Delete a vertex of a tree, and keep one component.

mod rules;

use referee::prelude::*;
use referee::shapes::graph::Graph;
use rules::KeepAComponent;

const MOST_VERTICES: u64 = 100_000;
/// Random trees stay below this, to keep a check quick. The boundary and heavy files are full size.
const MOST_RANDOM_VERTICES: u64 = 10_000;

/// A lost tree of an even size: one edge, and then two leaves at a time on any vertex.
fn lost_tree(random: &mut Random, vertices: u64) -> Graph {
    let reach = random.spread(2..=vertices);
    let two_leaves = |leaf: u64| {
        let parent = leaf - random.number(1..=reach.min(leaf - 1));
        [(parent, leaf), (parent, leaf + 1)]
    };
    Graph::new((3..vertices).step_by(2).flat_map(two_leaves).chain([(1, 2)]))
}

/// Whether every edge has an odd number of vertices on each side. This says that all degrees are
/// odd, without counting any.
fn all_sides_are_odd(tree: &Graph) -> bool {
    let neighbours = tree.neighbours();
    let (mut order, mut next) = (vec![(1, 0)], 0);
    while let Some(&(vertex, parent)) = order.get(next) {
        let children = neighbours[vertex].iter().filter(|&&(_, other)| other != parent);
        order.extend(children.map(|&(_, child)| (child, vertex)));
        next += 1;
    }
    let mut sizes = vec![1; neighbours.len()];
    order.iter().rev().for_each(|&(vertex, parent)| sizes[parent] += sizes[vertex]);
    sizes[1] % 2 == 0 && sizes[2..].iter().all(|size| size % 2 == 1)
}

struct Problem;

impl Referee for Problem {
    type Case = Graph;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(5);
    const WIN: &str = "Hifuu";
    const LOSS: Option<&str> = Some("Luna");
    const SMALL: &str = "numbered trees of 2 to 6 vertices";
    const HEAVY_CASES: usize = 5;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let vertices = reader.number("the number of vertices", 2..=MOST_VERTICES)?;
        let tree = Graph { vertices, edges: reader.pairs(vertices - 1, "a vertex", 1..=vertices)? };
        ensure!(tree.is_connected(), "the edges do not form a tree");
        Ok(tree)
    }

    fn write(tree: &Self::Case, writer: &mut Writer) {
        writer.line([tree.vertices]);
        writer.pairs(&tree.edges);
    }

    fn reaches(tree: &Self::Case) -> bool {
        tree.vertices <= 16
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        |tree| {
            let mut search = Search::new(KeepAComponent { edges: tree.position() });
            search.wins(&((2 << tree.vertices) - 2)).map(Self::verdict)
        }
    }

    /// Hangs a leaf on each vertex of even degree.
    fn settle(tree: &Self::Case) -> Option<Self::Case> {
        let mut is_even = vec![true; tree.vertices as usize + 1];
        for &(one, other) in &tree.edges {
            is_even[one as usize] ^= true;
            is_even[other as usize] ^= true;
        }
        let even = (1..=tree.vertices).filter(|&vertex| is_even[vertex as usize]);
        let settled = Graph::new(tree.edges.iter().copied().chain(even.zip(tree.vertices + 1..)));
        (settled.vertices <= MOST_VERTICES).then_some(settled)
    }

    fn outcome(tree: &Self::Case) -> Outcome {
        (!all_sides_are_odd(tree)).into()
    }

    fn small() -> Vec<Self::Case> {
        let with_vertices = |vertices: u64| {
            let pairs = iproduct!(1..=vertices, 1..=vertices).filter(|(one, other)| one < other);
            pairs.combinations(vertices as usize - 1).map(move |edges| Graph { vertices, edges })
        };
        (2..=6).flat_map(with_vertices).filter(Graph::is_connected).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let most = match size {
            Size::Heavy => MOST_VERTICES,
            Size::Largest => MOST_RANDOM_VERTICES,
            _ => 2000,
        };
        let vertices = size.count(random, 2..=most, 12);
        let make = if random.one_in(2) { lost_tree } else { Graph::tree };
        make(random, vertices).shuffled(random)
    }

    fn boundary(random: &mut Random) -> Vec<Self::Case> {
        let lost = lost_tree(random, MOST_VERTICES).shuffled(random);
        vec![
            Graph::path(2),
            Graph::path(3),
            Graph::path(MOST_VERTICES),
            Graph::star(MOST_VERTICES),
            lost,
        ]
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // An even size means that the vertices of even degree come in pairs.
        let two_even = |_| {
            let tree = lost_tree(random, 1000);
            let tail = [(random.number(1..=1000), 1001), (1001, 1002)];
            Graph::new(tree.edges.into_iter().chain(tail)).shuffled(random)
        };
        let stars = [4, 5, 257, 258].map(Graph::star);
        vec![("two-even-degrees", (0..5).map(two_even).collect()), ("stars", stars.into())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", MOST_VERTICES, |size, random| {
            let edges = lost_tree(random, size).shuffled(random).edges.into_iter();
            format!("1\n{size}\n{}", edges.map(|(one, other)| growth::line([one, other])).join(""))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
