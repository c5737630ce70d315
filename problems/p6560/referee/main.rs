//! A token on a directed graph, with a goal for each query.

mod rules;

use std::collections::VecDeque;

use referee::literal::search::Backward;
use referee::prelude::*;

const VERTICES: u64 = 100_000;
const EDGES: u64 = 500_000;
const QUERIES: u64 = 500;
/// The usual method is too slow for more on a large graph. Only the heavy file has more.
const FEW_QUERIES: u64 = 10;

type Pairs = Vec<(u64, u64)>;
/// The number of vertices, the edges and the queries.
type Input = (u64, (Pairs, Pairs));

/// Edges that lead at most `reach` forwards, but one in `rarity` is reversed. Few cycles leave
/// most vertices decided, and many leave nearly all of them drawn.
fn random_edges(random: &mut Random, vertices: u64, count: u64, reach: u64, rarity: u64) -> Pairs {
    let edge = |_| {
        let from = random.number(1..=vertices - 1);
        let to = random.number(from + 1..=vertices.min(from + reach));
        if random.one_in(rarity) { (to, from) } else { (from, to) }
    };
    (0..count).map(edge).collect()
}

/// Adds queries whose goal is a short walk from the start, and renames the vertices.
fn with_queries(random: &mut Random, vertices: u64, edges: Pairs, count: u64) -> Input {
    let mut successor = (0..=vertices).collect_vec();
    edges.iter().for_each(|&(from, to)| successor[from as usize] = to);
    let query = |_| {
        let start = random.number(1..=vertices);
        let goal = (0..random.spread(1..=1000)).fold(start, |at, _| successor[at as usize]);
        (start, if goal == start { start % vertices + 1 } else { goal })
    };
    let queries = (0..count).map(query).collect();
    let names = random.permutation(vertices);
    let rename = |pairs: Pairs| {
        pairs
            .iter()
            .map(|&(one, other)| (names[one as usize - 1], names[other as usize - 1]))
            .collect()
    };
    (vertices, (rename(edges), rename(queries)))
}

fn heavy(random: &mut Random, vertices: u64) -> Input {
    let edges = random_edges(random, vertices, 5 * vertices, 1000, 1000);
    with_queries(random, vertices, edges, QUERIES)
}

fn word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Won => "1",
        Outcome::Lost => "-1",
        Outcome::Drawn => "0",
    }
}

struct Problem;

impl Referee for Problem {
    type Case = Input;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "every query on any graph of 2 or 3 vertices, or of 4 with up to 3 edges";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Input> {
        let vertices = reader.number("the number of vertices", 2..=VERTICES)?;
        let edge_count = reader.number("the number of edges", 1..=EDGES)?;
        let query_count = reader.number("the number of queries", 1..=QUERIES)?;
        let edges = reader.pairs(edge_count, "a vertex", 1..=vertices)?;
        let queries = reader.pairs(query_count, "a vertex", 1..=vertices)?;
        ensure!(queries.iter().all(|(start, goal)| start != goal), "a query starts on its goal");
        Ok((vertices, (edges, queries)))
    }

    fn write((vertices, (edges, queries)): &Input, writer: &mut Writer) {
        writer.line([*vertices, edges.len() as u64, queries.len() as u64]);
        writer.pairs(edges);
        writer.pairs(queries);
    }

    fn reaches((_, (edges, _)): &Input) -> bool {
        edges.len() <= 40
    }

    fn oracle() -> impl FnMut(&Input) -> Searched {
        |(_, (edges, queries))| {
            let answer = |&(start, goal): &(u64, u64)| {
                Backward::new(rules::Token { edges, goal }).outcome(&start).map(word)
            };
            Ok(queries.iter().map(answer).collect::<Result<Vec<_>, _>>()?.join("\n"))
        }
    }

    /// One plain backward analysis for each query.
    fn second_method((vertices, (edges, queries)): &Input) -> String {
        let size = *vertices as usize + 1;
        let (mut predecessors, mut degrees) = (vec![Vec::new(); size], vec![0; size]);
        for &(from, to) in edges {
            predecessors[to as usize].push(from as usize);
            degrees[from as usize] += 1;
        }
        let answer = |&(start, goal): &(u64, u64)| {
            let mut left = degrees.clone();
            left[goal as usize] = 0;
            let ends = left.iter().positions(|&moves| moves == 0);
            let mut queue: VecDeque<_> = ends.map(|end| (end, false)).collect();
            while let Some((vertex, wins)) = queue.pop_front() {
                if vertex == start as usize {
                    return word(wins.into());
                }
                for &before in &predecessors[vertex] {
                    match left[before] {
                        0 => {}
                        2.. if wins => left[before] -= 1,
                        _ => {
                            left[before] = 0;
                            queue.push_back((before, !wins));
                        }
                    }
                }
            }
            word(Outcome::Drawn)
        };
        queries.iter().map(answer).join("\n")
    }

    fn small() -> Vec<Input> {
        let inputs = |(vertices, most): (u64, usize)| {
            let pairs = iproduct!(1..=vertices, 1..=vertices);
            let queries = pairs.clone().filter(|(start, goal)| start != goal).collect_vec();
            let graphs = pairs.powerset().skip(1).take_while(move |edges| edges.len() <= most);
            graphs.map(move |edges| (vertices, (edges, queries.clone())))
        };
        [(2, 4), (3, 9), (4, 3)].into_iter().flat_map(inputs).collect()
    }

    fn any(random: &mut Random, size: Size) -> Input {
        let (vertices, queries) = match size {
            Size::Heavy => return heavy(random, VERTICES),
            Size::Largest => (VERTICES, FEW_QUERIES / 2),
            Size::Long => (500, QUERIES),
            Size::Mixed => (random.spread(2..=2000), random.spread(1..=200)),
            Size::Tiny | Size::Wide => (random.number(2..=13), random.number(1..=FEW_QUERIES)),
        };
        let count = if size == Size::Largest { EDGES } else { random.number(1..=3 * vertices) };
        let (reach, rarity) = (random.spread(1..=vertices), random.spread(2..=count + 2));
        let edges = random_edges(random, vertices, count, reach, rarity);
        with_queries(random, vertices, edges, queries)
    }

    fn boundary(random: &mut Random) -> Vec<Input> {
        let most_edges = random_edges(random, VERTICES, EDGES, VERTICES, 1000);
        vec![
            with_queries(random, VERTICES, most_edges, 1),
            (2, (vec![(1, 2)], vec![(1, 2); QUERIES as usize])),
            (VERTICES, (vec![(VERTICES, 1)], vec![(VERTICES, 1), (1, VERTICES)])),
        ]
    }

    fn attacks(random: &mut Random) -> Attacks<Input> {
        let path = |vertices: u64| (1..=vertices).tuple_windows().collect_vec();
        let ring = [path(301), vec![(301, 1)]].concat();
        // Counts of several binary digits, parallel edges and loops.
        let mut dense = random_edges(random, 60, 2000, 60, 400);
        dense.extend([(20, 20), (40, 40)]);
        vec![
            ("long-path", vec![(VERTICES, (path(VERTICES), vec![(1, VERTICES), (2, VERTICES)]))]),
            ("ring", vec![with_queries(random, 301, ring, QUERIES)]),
            ("dense", vec![with_queries(random, 60, dense, QUERIES)]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("vertices", VERTICES / 10, |size, random| {
            let (vertices, (edges, queries)) = heavy(random, size);
            let lines = edges.iter().chain(&queries).map(|(one, other)| format!("{one} {other}\n"));
            format!("{vertices} {} {QUERIES}\n{}", edges.len(), lines.collect::<String>())
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
