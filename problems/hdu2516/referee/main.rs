//! Fibonacci Nim.

use referee::literal::rules::Fibonacci;
use referee::prelude::*;
use referee::shapes::sequences::sums;

const TOP: u64 = (1 << 31) - 1;

fn legal(piles: impl Iterator<Item = u64>) -> Vec<u64> {
    piles.filter(|pile| (2..=TOP).contains(pile)).collect()
}

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::UntilZero;
    const WIN: &str = "First win";
    const LOSS: Option<&str> = Some("Second win");
    const SMALL: &str = "piles of 2 to 1,001";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.number("the pile", 2..=TOP)
    }

    fn write(stones: &Self::Case, writer: &mut Writer) {
        writer.line([stones]);
    }

    fn reaches(&stones: &Self::Case) -> bool {
        stones <= 1001
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Fibonacci);
        move |&stones| search.wins(&Fibonacci::start(stones)).map(Self::verdict)
    }

    fn settle(stones: &Self::Case) -> Option<Self::Case> {
        sums(2, 3).into_iter().take_while(|number| number <= stones).last()
    }

    fn small() -> Vec<Self::Case> {
        (2..=1001).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let sizes = size.values(random, 2..=TOP, 400);
        if size == Size::Heavy { random.number(sizes) } else { random.spread(sizes) }
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        vec![2, 3, 4, TOP - 1, TOP]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let fibonacci = || sums(1, 2).into_iter();
        let beside = fibonacci().flat_map(|number| [number - 1, number + 1]);
        let wrapped =
            fibonacci().flat_map(|number| [number % (1 << 31), number.wrapping_neg() % (1 << 32)]);
        vec![
            ("beside-fibonacci", legal(beside)),
            ("wrapped-fibonacci", legal(wrapped)),
            (
                "two-fibonacci",
                legal(iproduct!(fibonacci(), fibonacci()).map(|(one, other)| one + other)),
            ),
            ("powers-of-two", legal((1..31).map(|bit| 1 << bit))),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| growth::row(random, size, 1 << 30))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
