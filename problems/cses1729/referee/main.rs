//! A subtraction game, for every size of heap.

use referee::literal::rules::Subtraction;
use referee::prelude::*;

const TOP: u64 = 1_000_000;
const MOST_MOVES: u64 = 100;

fn letter(wins: bool) -> char {
    if wins { 'W' } else { 'L' }
}

/// At most `count` different moves up to `largest`, in a random order. One of them is 1.
fn random_moves(random: &mut Random, count: u64, largest: u64) -> Vec<u64> {
    let others = random.numbers(2 * count, 1..=largest);
    let moves = [1].into_iter().chain(others).unique().take(count as usize).collect();
    random.shuffled(moves)
}

struct Problem;

impl Referee for Problem {
    /// The largest heap, and the moves.
    type Case = (u64, Vec<u64>);

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "up to 10 sticks, with every list of moves";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let sticks = reader.number("the number of sticks", 1..=TOP)?;
        let count = reader.number("the number of moves", 1..=MOST_MOVES)?;
        let moves = reader.numbers(count, "a move", 1..=sticks)?;
        ensure!(moves.iter().all_unique(), "a move is listed twice");
        ensure!(moves.contains(&1), "1 is not among the moves");
        Ok((sticks, moves))
    }

    fn write((sticks, moves): &Self::Case, writer: &mut Writer) {
        writer.line([*sticks, moves.len() as u64]);
        writer.line(moves);
    }

    fn reaches((sticks, _): &Self::Case) -> bool {
        *sticks <= 1000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        |(sticks, moves)| {
            let set = moves.iter().copied().sorted().collect();
            let mut search = Search::new(Subtraction { set });
            (1..=*sticks).map(|heap| search.wins(&vec![heap]).map(letter)).collect()
        }
    }

    /// Looks back from each heap, where the solution marks forwards.
    fn second_method((sticks, moves): &Self::Case) -> String {
        let mut letters = vec!['L'];
        for heap in 1..=*sticks {
            let wins = |&take: &u64| take <= heap && letters[(heap - take) as usize] == 'L';
            letters.push(letter(moves.iter().any(wins)));
        }
        letters[1..].iter().collect()
    }

    fn small() -> Vec<Self::Case> {
        let mut cases = Vec::new();
        for sticks in 1..=10 {
            for others in (2..=sticks).powerset() {
                cases.push((sticks, [vec![1], others].concat()));
            }
        }
        cases
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let sticks = match size {
            Size::Tiny => random.number(1..=60),
            Size::Long => 1000,
            Size::Wide | Size::Mixed => random.spread(1..=TOP),
            Size::Largest | Size::Heavy => TOP,
        };
        let largest = if size == Size::Heavy { 3000 } else { random.spread(1..=sticks) };
        let count = size.count(random, 1..=MOST_MOVES, 6);
        (sticks, random_moves(random, count, largest))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        vec![(1, vec![1]), (TOP, vec![1]), (TOP, vec![TOP, 1]), (100, (1..=100).rev().collect())]
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        // With odd moves, every even heap is lost. No list gives more lost heaps.
        let odd_moves = (0..MOST_MOVES).map(|index| 2 * index + 1).collect();
        vec![
            ("odd-moves", vec![(TOP, odd_moves)]),
            ("long-moves", vec![(TOP, random_moves(random, 10, TOP))]),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("sticks", TOP, |size, random| {
            let moves = random_moves(random, MOST_MOVES, size.min(3000));
            growth::line([size, moves.len() as u64]) + &growth::line(moves)
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
