//! S-Nim. A move may be listed twice, as it is in a textbook's test file.

use std::collections::HashMap;

use referee::literal::rules::Subtraction;
use referee::prelude::*;

/// The most moves, the most positions, and the most heaps in a position.
const MOST: u64 = 100;
const TOP: u64 = 10_000;

/// The moves, and the positions.
type Case = (Vec<u64>, Vec<Vec<u64>>);

fn letter(wins: bool) -> char {
    if wins { 'W' } else { 'L' }
}

/// The SG values as far as the largest heap. Each heap offers its value to the heaps that can move
/// to it, where the solution looks back. Bit v of an offer stands for the value v.
fn values((moves, positions): &Case) -> Vec<u64> {
    let mut offers = vec![0_u128; piles::largest(&positions.concat()) as usize + 1];
    for heap in 0..offers.len() {
        let offer = 1 << offers[heap].trailing_ones();
        for &take in moves {
            if heap + (take as usize) < offers.len() {
                offers[heap + take as usize] |= offer;
            }
        }
    }
    offers.iter().map(|offer| offer.trailing_ones().into()).collect()
}

/// Makes about half of the positions lost, by shrinking one heap of each.
fn half_lost(random: &mut Random, mut case: Case) -> Case {
    let values = values(&case);
    let (_, positions) = &mut case;
    for heaps in positions.iter_mut().filter(|_| random.one_in(2)) {
        let heap_values = heaps.iter().map(|&heap| values[heap as usize]).collect_vec();
        if let Some((index, wanted)) = piles::winning_move(&heap_values) {
            let smaller = (0..heaps[index]).rfind(|&heap| values[heap as usize] == wanted);
            heaps[index] = smaller.expect("a heap can move to every smaller value");
        }
    }
    case
}

struct Problem;

impl Referee for Problem {
    type Case = Case;

    const FRAMING: Framing = Framing::UntilZero;
    // Right programs often fill a whole table for each case, however small the case is.
    const MOST_GENERATED_CASES: usize = 30;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 2 heaps of 0 to 9, with every set of moves up to 4";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Case> {
        let count = reader.number("the number of moves", 1..=MOST)?;
        let moves = reader.numbers(count, "a move", 1..=TOP)?;
        let count = reader.number("the number of positions", 1..=MOST)?;
        let positions = (0..count).map(|_| reader.piles(1..=MOST, 0..=TOP)).try_collect()?;
        Ok((moves, positions))
    }

    fn write((moves, positions): &Case, writer: &mut Writer) {
        let with_count = |row: &[u64]| [&[row.len() as u64], row].concat();
        writer.line(with_count(moves));
        writer.line([positions.len()]);
        for heaps in positions {
            writer.line(with_count(heaps));
        }
    }

    fn reaches((_, positions): &Case) -> bool {
        positions.iter().all(|heaps| heaps.len() <= 4 && piles::largest(heaps) <= 12)
    }

    fn oracle() -> impl FnMut(&Case) -> Searched {
        let mut searches = HashMap::new();
        move |(moves, positions)| {
            let set = moves.iter().copied().sorted().dedup().collect_vec();
            let search = searches.entry(set.clone()).or_insert(Search::new(Subtraction { set }));
            positions.iter().map(|heaps| search.wins(heaps).map(letter)).collect()
        }
    }

    fn second_method(case: &Case) -> String {
        let values = values(case);
        let (_, positions) = case;
        let sum = |heaps: &[u64]| piles::nim_sum(heaps.iter().map(|&heap| values[heap as usize]));
        positions.iter().map(|heaps| letter(sum(heaps) != 0)).collect()
    }

    fn small() -> Vec<Case> {
        let sets = (1..=4).powerset().filter(|moves| !moves.is_empty());
        iproduct!(sets, rows(1..=2, 0..=9)).map(|(moves, heaps)| (moves, vec![heaps])).collect()
    }

    fn any(random: &mut Random, size: Size) -> Case {
        let count = size.count(random, 1..=MOST, 4);
        let takes = size.values(random, 1..=TOP, 6);
        let moves = random.numbers(count, takes);
        let mut positions = Vec::new();
        for _ in 0..size.count(random, 1..=MOST, 3) {
            let count = size.count(random, 1..=MOST, 4);
            let sizes = size.values(random, 0..=TOP, 9);
            positions.push(random.numbers(count, sizes));
        }
        half_lost(random, (moves, positions))
    }

    fn boundary(_: &mut Random) -> Vec<Case> {
        let ends = piles::ends(MOST as usize, 0..=TOP);
        let positions = ends.into_iter().cycle().take(MOST as usize).collect_vec();
        let sets = [vec![1], vec![TOP], vec![1; MOST as usize], (TOP + 1 - MOST..=TOP).collect()];
        sets.map(|moves| (moves, positions.clone())).into()
    }

    fn attacks(_: &mut Random) -> Attacks<Case> {
        // With the moves 1 to 100, heaps that are 101 apart cancel, and the values reach 100.
        let against_twin = |gap| (1..=MOST).map(|heap| vec![heap, heap + gap]).collect();
        let cases = [32, 64, 100, 101].map(|gap| ((1..=MOST).collect(), against_twin(gap)));
        vec![("large-values", cases.into())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("beads in a heap", TOP, |size, random| {
            growth::repeated(20, || growth::list(random, MOST, size) + &format!("1\n1 {size}\n"))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
