//! Green Hackenbush. The statement has no bounds; these are a mirror's.

use referee::literal::rules::Hackenbush;
use referee::prelude::*;
use referee::shapes::graph::{Graph, Limits};

const LIMITS: Limits = Limits { vertices: 2000, edges: 20_000 };

struct Problem;

impl Referee for Problem {
    type Case = Graph;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "Alice";
    const LOSS: Option<&str> = Some("Bob");
    const MOST_BYTES: usize = MODEST_BYTES;
    const SMALL: &str = "connected graphs of up to 5 edges";
    const HEAVY_CASES: usize = 500;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Graph::read(reader, LIMITS)
    }

    fn write(graph: &Self::Case, writer: &mut Writer) {
        graph.write(writer);
    }

    fn reaches(graph: &Self::Case) -> bool {
        graph.edges.len() <= 10
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Hackenbush);
        move |graph| search.wins(&graph.position()).map(Self::verdict)
    }

    fn settle(graph: &Self::Case) -> Option<Self::Case> {
        graph.clone().worth(0, LIMITS)
    }

    fn outcome(graph: &Self::Case) -> Outcome {
        (graph.value() != 0).into()
    }

    fn small() -> Vec<Self::Case> {
        Graph::all(5)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let (vertices, chords) = match size {
            Size::Tiny => (random.number(1..=7), random.number(0..=3)),
            Size::Wide => (random.number(8..=30), random.number(0..=10)),
            Size::Heavy => (random.number(750..=850), 500),
            _ => {
                let vertices = size.count(random, 1..=LIMITS.vertices, 1);
                let most =
                    if size == Size::Largest { LIMITS.edges + 1 - vertices } else { vertices };
                (vertices, random.spread(0..=most))
            }
        };
        let mut graph = Graph::tree(random, vertices);
        // Short chords leave bridges between their cycles.
        let reach = random.spread(1..=vertices);
        for _ in 0..chords {
            let one = random.number(1..=vertices);
            graph.edges.push((one, vertices.min(one + random.number(0..=reach))));
        }
        graph.shuffled(random)
    }

    fn boundary(random: &mut Random) -> Vec<Self::Case> {
        let Limits { vertices, edges } = LIMITS;
        let mut full = Graph::tree(random, vertices);
        full.edges.resize_with(edges as usize, || {
            (random.number(1..=vertices), random.number(1..=vertices))
        });
        let bundles = [(1, 1), (1, 2)].map(|edge| Graph::new(vec![edge; edges as usize]));
        let shapes =
            iproduct!([Graph::path, Graph::ring, Graph::star], [1, 2, vertices - 1, vertices]);
        shapes.map(|(shape, vertices)| shape(vertices)).chain(bundles).chain([full]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let mut path_with = |chord: fn(u64) -> Option<(u64, u64)>| {
            let graph = |vertices| {
                let chords = (1..=vertices).filter_map(chord).filter(|chord| chord.1 <= vertices);
                Graph::new(Graph::path(vertices).edges.into_iter().chain(chords)).shuffled(random)
            };
            [6, 7, 30, 31, LIMITS.vertices].map(graph).to_vec()
        };
        let complete = [4, 5, 6, 199, 200].map(|vertices| {
            Graph::new(iproduct!(1..=vertices, 1..=vertices).filter(|(one, other)| one < other))
        });
        vec![
            ("loops", path_with(|at| Some((at, at)))),
            ("doubled-edges", path_with(|at| (at % 3 == 0).then_some((at, at + 1)))),
            ("cycles-share-a-vertex", path_with(|at| (at % 2 == 0).then_some((at, at + 2)))),
            ("cycles-share-an-edge", path_with(|at| (at % 2 == 0).then_some((at, at + 3)))),
            ("cycles-between-bridges", path_with(|at| (at % 4 == 2).then_some((at, at + 2)))),
            ("long-overlapping-cycles", path_with(|at| Some((at, 2 * at)))),
            ("complete", complete.into()),
            ("one-bit", (0..=10).map(|bit| Graph::path(1 + (1 << bit))).collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        use growth::{counted, graph};

        vec![
            Family::new("edges", 20_000, |size, random| {
                counted(10, || {
                    graph(
                        size / 10,
                        (0..size).map(|_| [(); 2].map(|()| random.number(1..=size / 10))),
                    )
                })
            }),
            Family::new("edges in a path", 100_000, |size, _| {
                counted(1, || graph(size + 1, (1..=size).map(|from| [from, from + 1])))
            }),
            Family::new("edges in a cycle", 100_000, |size, _| {
                counted(1, || graph(size, (1..=size).map(|from| [from, from % size + 1])))
            }),
        ]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
