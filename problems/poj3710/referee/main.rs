//! Hackenbush on trees with rings. A ring may be a doubled edge.

use referee::literal::rules::Hackenbush;
use referee::prelude::*;
use referee::shapes::graph::{Graph, Limits};

const MOST: u64 = 99;
/// The statement allows 499 edges, but a tree with rings has at most two for each vertex but the root.
const LIMITS: Limits = Limits { vertices: 99, edges: 2 * 98 };

/// Whether it has no loop, and each cycle meets the rest in one vertex only.
fn is_tree_with_rings(graph: &Graph) -> bool {
    let neighbours = graph.neighbours();
    let is_ring = |cycle: &Vec<usize>| cycle.iter().all(|&vertex| neighbours[vertex].len() == 2);
    graph.edges.iter().all(|(one, other)| one != other) && graph.cycles().iter().all(is_ring)
}

/// Hangs a ring of `length` edges on a vertex.
fn with_ring(graph: Graph, at: u64, length: u64) -> Graph {
    let ring = [at].into_iter().chain(graph.vertices + 1..graph.vertices + length).chain([at]);
    Graph::new(graph.edges.into_iter().chain(ring.tuple_windows()))
}

fn tree_with_rings(random: &mut Random, vertices: u64) -> Graph {
    let trunk = random.number(1..=vertices);
    let mut graph = Graph::tree(random, trunk);
    while graph.vertices < vertices {
        let length = 1 + random.spread(1..=vertices - graph.vertices);
        graph = with_ring(graph, random.number(1..=trunk), length);
    }
    graph.shuffled(random)
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<Graph>;

    const FRAMING: Framing = Framing::UntilEnd;
    const WIN: &str = "Sally";
    const LOSS: Option<&str> = Some("Harry");
    const SMALL: &str = "a graph of up to 5 edges, or two of up to 3";
    const HEAVY_CASES: usize = 300;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of graphs", 1..=MOST)?;
        let graphs: Vec<_> = (0..count).map(|_| Graph::read(reader, LIMITS)).try_collect()?;
        ensure!(graphs.iter().all(is_tree_with_rings), "a graph is not a tree with rings");
        Ok(graphs)
    }

    fn write(graphs: &Self::Case, writer: &mut Writer) {
        writer.line([graphs.len()]);
        graphs.iter().for_each(|graph| graph.write(writer));
    }

    fn reaches(graphs: &Self::Case) -> bool {
        graphs.iter().map(|graph| graph.edges.len()).sum::<usize>() <= 12
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Hackenbush);
        move |graphs| {
            let graphs = graphs.iter().map(Graph::position).collect_vec();
            search.wins(&Hackenbush::planted(graphs.iter().map(Vec::as_slice))).map(Self::verdict)
        }
    }

    fn settle(graphs: &Self::Case) -> Option<Self::Case> {
        let (last, others) = graphs.split_last()?;
        let last = last.clone().worth(piles::nim_sum(others.iter().map(Graph::value)), LIMITS)?;
        Some([others, &[last]].concat())
    }

    fn outcome(graphs: &Self::Case) -> Outcome {
        (piles::nim_sum(graphs.iter().map(Graph::value)) != 0).into()
    }

    fn small() -> Vec<Self::Case> {
        let legal = |edges| Graph::all(edges).into_iter().filter(is_tree_with_rings);
        [rows(1..=1, legal(5)), rows(2..=2, legal(3))].concat()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 3);
        let graph = |_| {
            let vertices = match size {
                Size::Tiny => random.number(1..=1 + 6 / count),
                Size::Long => random.number(1..=6),
                Size::Wide => random.spread(7..=LIMITS.vertices),
                Size::Mixed => random.spread(1..=LIMITS.vertices),
                Size::Heavy => random.number(15..=35),
                Size::Largest => LIMITS.vertices,
            };
            tree_with_rings(random, vertices)
        };
        (0..count).map(graph).collect()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let most = LIMITS.vertices;
        let shapes = iproduct!([Graph::path, Graph::ring, Graph::star], [2, most - 1, most]);
        let mut graphs = shapes.map(|(shape, vertices)| shape(vertices)).collect_vec();
        // A lone root, and the most edges that this shape allows.
        graphs.extend([Graph::path(1), Graph::new(Graph::star(most).edges.repeat(2))]);
        iproduct!(graphs, [1, MOST as usize]).map(|(graph, count)| vec![graph; count]).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let on_a_stalk = |rings: &[u64]| {
            let graph = |stalk| {
                vec![
                    rings
                        .iter()
                        .fold(Graph::path(stalk), |graph, &length| with_ring(graph, stalk, length)),
                ]
            };
            [1, 2, 3, 40].map(graph)
        };
        let lengths = || 2..=7;
        let pairs =
            iproduct!(lengths(), lengths()).flat_map(|(one, other)| on_a_stalk(&[one, other]));
        let one_bit = (0..=6).map(|bit| vec![Graph::path(1 + (1 << bit))]);
        vec![
            ("one-ring", lengths().flat_map(|length| on_a_stalk(&[length])).collect()),
            ("rings-share-a-vertex", pairs.collect()),
            ("one-bit", one_bit.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", 99, |size, random| {
            growth::counted(1000, || {
                growth::graph(size, (2..=size).map(|to| [random.number(1..=to - 1), to]))
            })
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
