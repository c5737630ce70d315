//! Tree Game: a token that uses up stones.

mod rules;

use referee::prelude::*;
use referee::shapes::graph::Graph;
use referee::shrink::{Edit, Numbers, Shrink, edit, stretches};
use rules::TreeGame;

const MOST_VERTICES: u64 = 3000;
const TOP: u64 = 1_000_000_000;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    stones: Vec<u64>,
    tree: Graph,
}

impl Board {
    /// Keeps what is still joined to the first edge, and numbers it from 1.
    fn keep_one_component(&mut self) {
        let Some(&(start, _)) = self.tree.edges.first() else { return };
        let neighbours = self.tree.neighbours();
        let (mut kept, mut pending) = (Vec::new(), vec![(start as usize, 0)]);
        while let Some((vertex, parent)) = pending.pop() {
            kept.push(vertex as u64);
            let onward = neighbours[vertex].iter().filter(|&&(_, other)| other != parent);
            pending.extend(onward.map(|&(_, other)| (other, vertex)));
        }
        kept.sort_unstable();
        let name = |vertex| Some(kept.binary_search(vertex).ok()? as u64 + 1);
        let edges = self.tree.edges.iter().filter_map(|(one, other)| name(one).zip(name(other)));
        self.tree = Graph::new(edges);
        self.stones = kept.iter().map(|&vertex| self.stones[vertex as usize - 1]).collect();
    }
}

impl Shrink for Board {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.stones.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let cuts = stretches(self.tree.edges.len()).into_iter().map(|stretch| {
            edit(move |board: &mut Self| {
                board.tree.edges.drain(stretch.clone());
                board.keep_one_component();
            })
        });
        cuts.collect()
    }
}

struct Problem;

impl Referee for Problem {
    type Case = Board;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "each shape of 2 to 4 vertices, with 0 to 4 stones on a vertex";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let vertices = reader.number("the number of vertices", 2..=MOST_VERTICES)?;
        let stones = reader.numbers(vertices, "a number of stones", 0..=TOP)?;
        let tree = Graph { vertices, edges: reader.pairs(vertices - 1, "a vertex", 1..=vertices)? };
        ensure!(tree.is_connected(), "the edges do not form a tree");
        Ok(Board { stones, tree })
    }

    fn write(board: &Self::Case, writer: &mut Writer) {
        writer.piles(&board.stones);
        writer.pairs(&board.tree.edges);
    }

    fn reaches(board: &Self::Case) -> bool {
        board.stones.len() <= 7 && piles::largest(&board.stones) <= 5
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        |Board { stones, tree }| {
            let mut search = Search::new(TreeGame { edges: tree.position() });
            let mut winning = Vec::new();
            for start in 1..=stones.len() {
                winning.extend(search.wins(&(start, stones.clone()))?.then_some(start));
            }
            Ok(winning.iter().join(" "))
        }
    }

    /// Backward analysis of the steps to fewer stones, with no sorting.
    fn second_method(Board { stones, tree }: &Self::Case) -> String {
        let mut higher = vec![Vec::new(); stones.len() + 1];
        let mut undecided_steps = vec![0; stones.len() + 1];
        for (one, other) in tree.position() {
            for (from, to) in [(one, other), (other, one)] {
                if stones[from - 1] > stones[to - 1] {
                    higher[to].push(from);
                    undecided_steps[from] += 1;
                }
            }
        }
        let mut wins = vec![false; stones.len() + 1];
        let mut decided = undecided_steps.iter().positions(|&steps| steps == 0).collect_vec();
        while let Some(to) = decided.pop() {
            for &from in &higher[to] {
                wins[from] |= !wins[to];
                undecided_steps[from] -= 1;
                decided.extend((undecided_steps[from] == 0).then_some(from));
            }
        }
        wins.into_iter().positions(|wins| wins).join(" ")
    }

    fn small() -> Vec<Self::Case> {
        let boards = |tree: Graph| {
            let count = tree.vertices as usize;
            let stones = rows(count..=count, 0..=4).into_iter();
            stones.map(move |stones| Board { stones, tree: tree.clone() })
        };
        (2..=4).map(Graph::path).chain([Graph::star(4)]).flat_map(boards).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let vertices = size.count(random, 2..=MOST_VERTICES, 7);
        let counts = size.values(random, 0..=TOP, 5);
        let tree = Graph::tree(random, vertices).shuffled(random);
        Board { stones: random.numbers(vertices, counts), tree }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let rows = piles::ends(MOST_VERTICES as usize, 0..=TOP).into_iter();
        let board = |stones: Vec<u64>| Board { tree: Graph::star(stones.len() as u64), stones };
        rows.filter(|stones| stones.len() > 1).map(board).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let path = |stones: fn(u64) -> u64| Board {
            stones: (0..MOST_VERTICES).map(stones).collect(),
            tree: Graph::path(MOST_VERTICES),
        };
        let slopes = vec![path(|at| at), path(|at| TOP - at), path(|at| at.abs_diff(1000))];
        vec![("slopes", slopes), ("terraces", vec![path(|at| at * 3 / 4)])]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", 30_000, |size, random| {
            let edges = Graph::tree(random, size).shuffled(random).edges.into_iter();
            let edges = edges.map(|(one, other)| growth::line([one, other])).join("");
            growth::list(random, size, TOP) + &edges
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
