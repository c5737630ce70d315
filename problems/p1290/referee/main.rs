//! Euclid's game. The second method compares the ratio of the numbers with the golden ratio.

mod rules;

use referee::prelude::*;
use referee::shapes::sequences::sums;

use rules::Euclid;

const TOP: u64 = (1 << 31) - 1;

type Pair = (u64, u64);

fn is_lost((m, n): Pair) -> bool {
    let larger = m.max(n);
    let smaller = m.min(n);
    larger != smaller && larger * larger < larger * smaller + smaller * smaller
}

/// The neighbours in a sequence of sums. Their ratios come ever closer to the golden ratio.
fn neighbours(first: u64, second: u64) -> Vec<Pair> {
    sums(first, second).into_iter().take_while(|&number| number <= TOP).tuple_windows().collect()
}

struct Problem;

impl Referee for Problem {
    type Case = Pair;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(6);
    const WIN: &str = "Stan wins";
    const LOSS: Option<&str> = Some("Ollie wins");
    const SMALL: &str = "both numbers from 1 to 40";
    const HEAVY_CASES: usize = 100_000;

    fn read(reader: &mut Reader) -> Result<Pair> {
        Ok((reader.number("a number", 1..=TOP)?, reader.number("a number", 1..=TOP)?))
    }

    fn write(&(m, n): &Pair, writer: &mut Writer) {
        writer.line([m, n]);
    }

    fn reaches(&(m, n): &Pair) -> bool {
        m.max(n) <= 1000
    }

    fn oracle() -> impl FnMut(&Pair) -> Searched {
        let mut search = Search::new(Euclid);
        move |pair| search.wins(pair).map(Self::verdict)
    }

    /// Makes the winning move, unless that ends the game.
    fn settle(&(m, n): &Pair) -> Option<Pair> {
        let smaller = m.min(n);
        let remainder = m.max(n) % smaller;
        let candidates = [(m, n), (smaller, remainder), (smaller, smaller + remainder)];
        candidates.into_iter().find(|&pair| is_lost(pair))
    }

    fn small() -> Vec<Pair> {
        iproduct!(1..=40, 1..=40).collect()
    }

    fn any(random: &mut Random, size: Size) -> Pair {
        if size == Size::Heavy {
            let longest_games = neighbours(1, 2).into_iter().rev().take(4).collect_vec();
            return longest_games[random.index(longest_games.len())];
        }
        (size.value(random, 1..=TOP, 200), size.value(random, 1..=TOP, 200))
    }

    fn boundary(_: &mut Random) -> Vec<Pair> {
        let ends = [1, 2, TOP / 2, TOP / 2 + 1, TOP - 1, TOP];
        iproduct!(ends, ends).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Pair> {
        let multiple = |times| {
            let smaller = random.spread(1..=TOP / times);
            (times * smaller, smaller)
        };
        vec![
            ("fibonacci", neighbours(1, 2)),
            ("lucas", neighbours(1, 3)),
            ("multiples", (1..=12).map(multiple).collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::row(random, 2, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
