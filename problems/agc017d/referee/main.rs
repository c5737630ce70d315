//! Hackenbush on a tree.

use referee::literal::rules::Hackenbush;
use referee::prelude::*;
use referee::shapes::graph::{Graph, Limits};

const MOST: u64 = 100_000;

struct Problem;

impl Referee for Problem {
    type Case = Graph;

    const FRAMING: Framing = Framing::Single;
    const WIN: &str = "Alice";
    const LOSS: Option<&str> = Some("Bob");
    const SMALL: &str = "trees of every shape, up to 7 vertices";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let vertices = reader.number("the number of vertices", 2..=MOST)?;
        let tree = Graph { vertices, edges: reader.pairs(vertices - 1, "a vertex", 1..=vertices)? };
        ensure!(tree.is_connected(), "the edges do not form a tree");
        Ok(tree)
    }

    fn write(tree: &Self::Case, writer: &mut Writer) {
        writer.line([tree.vertices]);
        writer.pairs(&tree.edges);
    }

    fn reaches(tree: &Self::Case) -> bool {
        tree.vertices <= 13
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Hackenbush);
        move |tree| search.wins(&tree.position()).map(Self::verdict)
    }

    fn settle(tree: &Self::Case) -> Option<Self::Case> {
        let limits = Limits { vertices: MOST, edges: MOST - 1 };
        tree.clone().worth(0, limits).filter(|tree| tree.vertices > 1)
    }

    fn outcome(tree: &Self::Case) -> Outcome {
        (tree.value() != 0).into()
    }

    fn small() -> Vec<Self::Case> {
        let trees = (2..=7).flat_map(|vertices| {
            let edges = |child| (1..child).map(move |parent| (parent, child));
            (2..=vertices).map(edges).multi_cartesian_product()
        });
        let labelled = Graph::all(4).into_iter().filter(|graph| graph.cycles().is_empty());
        // These have each edge the other way round.
        let turned =
            labelled.map(|tree| tree.edges.iter().map(|&(one, other)| (other, one)).collect());
        trees.chain(turned).map(Graph::new).filter(|tree| tree.vertices > 1).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        // An even number of vertices always wins, so large trees get an odd number.
        let vertices = match size {
            Size::Tiny => random.number(2..=9),
            Size::Wide => random.number(10..=40),
            Size::Mixed | Size::Long => random.spread(2..=MOST / 10) | 1,
            Size::Largest => MOST - 1,
            Size::Heavy => {
                let edges = (2..=MOST).map(|child| (random.number(1..=child - 1), child));
                return Graph::new(edges).shuffled(random);
            }
        };
        Graph::tree(random, vertices).shuffled(random)
    }

    fn boundary(random: &mut Random) -> Vec<Self::Case> {
        vec![Graph::path(2), Graph::path(MOST).shuffled(random), Graph::star(MOST)]
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let binary = Graph::new((2..=4095).map(|child| (child / 2, child)));
        let one_bit = [1, 4, 8, 16].map(|bit| Graph::path(1 + (1 << bit)));
        vec![("binary", vec![binary.shuffled(random)]), ("one-bit", one_bit.into())]
    }

    fn growth() -> Vec<Family> {
        fn text(tree: Graph) -> String {
            let edges = tree.edges.iter().map(|&(one, other)| growth::line([one, other])).join("");
            format!("{}\n{edges}", tree.vertices)
        }
        vec![Family::new("vertices in a path", MOST, |size, random| {
            text(Graph::path(size).shuffled(random))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
