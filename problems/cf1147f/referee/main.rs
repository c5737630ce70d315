//! The zigzag game. A case is a graph, and then the opening that Alice uses if the program is Bob.
//! Its answer is the side that wins from that opening.

mod opponent;
mod rules;

use referee::prelude::*;
use referee::shrink::{Edit, Numbers, Shrink, edit};
use rules::{Token, Zigzag};

const LARGEST_SIDE: u64 = 50;
const SEARCHED: u64 = 6;

#[derive(Clone, PartialEq, Eq, Hash)]
struct Case {
    weights: Vec<Vec<u64>>,
    alice_increases: bool,
    /// Counted from 0.
    start: usize,
}

impl Case {
    /// The weights are given row by row, and only their order matters.
    fn new(weights: &[u64], alice_increases: bool, start: usize) -> Self {
        let sorted = weights.iter().sorted().collect_vec();
        let rank = |weight| sorted.partition_point(|&other| other <= weight) as u64;
        let rows = weights.chunks(weights.len().isqrt());
        Self {
            weights: rows.map(|row| row.iter().map(rank).collect()).collect(),
            alice_increases,
            start,
        }
    }

    /// Both directions, from the first vertex of each side.
    fn four_openings(weights: Vec<u64>) -> impl Iterator<Item = Self> {
        let openings = iproduct!([true, false], [0, weights.len().isqrt()]);
        openings.map(move |(increases, start)| Self::new(&weights, increases, start))
    }

    fn opening(&self) -> String {
        format!("{} {}", if self.alice_increases { 'I' } else { 'D' }, self.start + 1)
    }

    /// Without one vertex of each side.
    fn without(&self, row: usize, column: usize) -> Self {
        let size = self.weights.len();
        let kept = iproduct!(0..size, 0..size).filter(|&(x, y)| x != row && y != column);
        let gone = [row, size + column].iter().filter(|&&gone| gone < self.start).count();
        let weights = kept.map(|(x, y)| self.weights[x][y]).collect_vec();
        Self::new(&weights, self.alice_increases, self.start - gone)
    }
}

impl Shrink for Case {
    /// No weight can change alone.
    fn collect_numbers<'a>(&'a mut self, _: &mut Numbers<'a>) {}

    fn cuts(&self) -> Vec<Edit<Self>> {
        let size = self.weights.len();
        let pairs =
            iproduct!(0..size, 0..size).filter(|&(x, y)| ![x, size + y].contains(&self.start));
        pairs
            .take(25)
            .map(|(x, y)| edit(move |case: &mut Self| *case = case.without(x, y)))
            .collect()
    }
}

/// Whether Alice increases, and her starting vertex.
fn read_opening(reader: &mut Reader, size: usize) -> Result<(bool, usize)> {
    let letter = reader.word("`I` or `D`")?;
    ensure!(letter == "I" || letter == "D", "expected `I` or `D`, found `{letter:.40}`");
    Ok((letter == "I", reader.number("the starting vertex", 1..=2 * size)? - 1))
}

struct Problem;

impl Referee for Problem {
    type Case = Case;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(50);
    const JUDGING: Judging = Judging::Interactive;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "n up to 2, or n = 3 with the first row 2 5 8, from four openings";
    const HEAVY_CASES: usize = 50;

    fn read(reader: &mut Reader) -> Result<Case> {
        let size = reader.number("the size of a side", 1..=LARGEST_SIDE)?;
        let weights = reader.numbers(size * size, "a weight", 1..=size * size)?;
        ensure!(weights.iter().all_unique(), "a weight is repeated");
        let (alice_increases, start) = read_opening(reader, size as usize)?;
        let weights = weights.chunks(size as usize).map(Vec::from).collect();
        Ok(Case { weights, alice_increases, start })
    }

    fn write(case: &Case, writer: &mut Writer) {
        writer.line([case.weights.len()]);
        case.weights.iter().for_each(|row| writer.line(row));
        writer.line([case.opening()]);
    }

    fn reaches(case: &Case) -> bool {
        case.weights.len() as u64 <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Case) -> Searched {
        |case| {
            let start = Token::start(case.start, case.alice_increases);
            let bob_wins = Search::new(Zigzag(case.weights.clone())).wins(&start)?;
            Ok(if bob_wins { "B" } else { "A" }.into())
        }
    }

    /// A stable matching always exists.
    fn second_method(_: &Case) -> String {
        "B".into()
    }

    fn interact(case: &Case, player: &mut Player) -> Result<()> {
        let ruling = opponent::play(case, player);
        player.tell([if ruling.is_ok() { -1 } else { -2 }]);
        ruling
    }

    fn small() -> Vec<Case> {
        let rest = [1, 3, 4, 6, 7, 9].into_iter().permutations(6);
        let threes = rest.map(|rest| [vec![2, 5, 8], rest].concat());
        let graphs = [vec![1]].into_iter().chain((1..=4).permutations(4)).chain(threes);
        graphs.flat_map(Case::four_openings).collect()
    }

    fn any(random: &mut Random, size: Size) -> Case {
        let side = size.count(random, 1..=LARGEST_SIDE, SEARCHED);
        let weights = random.permutation(side * side);
        let (alice_increases, start) = (random.one_in(2), random.index(2 * side as usize));
        let weights = weights.chunks(side as usize).map(Vec::from).collect();
        Case { weights, alice_increases, start }
    }

    fn boundary(random: &mut Random) -> Vec<Case> {
        let graphs = [vec![1], random.permutation(LARGEST_SIDE * LARGEST_SIDE)];
        let last_start = Case::new(&graphs[1], true, 2 * LARGEST_SIDE as usize - 1);
        graphs.into_iter().flat_map(Case::four_openings).chain([last_start]).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Case> {
        let graphs = |weight: fn(u64, u64, u64) -> u64| {
            let graph = |n| iproduct!(0..n, 0..n).map(|(x, y)| weight(n, x, y)).collect();
            [SEARCHED, LARGEST_SIDE].map(graph).into_iter().flat_map(Case::four_openings).collect()
        };
        vec![
            // Every vertex of a side has the same favourites, which makes the most proposals.
            ("same-favourites", graphs(|n, x, y| x * n + y)),
            ("diagonals", graphs(|n, x, y| (x + y) % n * n + x)),
        ]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
