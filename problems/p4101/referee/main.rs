//! Merging piles under a cap.

mod rules;

use std::collections::HashMap;

use referee::prelude::*;
use rules::Merging;

const TOP: u64 = 1_000_000_000;

/// Counts the moves that build the full piles, and then those that build the last pile.
fn is_lost([stones, cap]: [u64; 2]) -> bool {
    (stones / cap * (cap - 1) + (stones % cap).saturating_sub(1)).is_multiple_of(2)
}

struct Problem;

impl Referee for Problem {
    /// The stones and the cap.
    type Case = [u64; 2];

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "0";
    const LOSS: Option<&str> = Some("1");
    const SMALL: &str = "up to 20 stones, and caps up to 50";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok([reader.number("the number of stones", 1..=TOP)?, reader.number("the cap", 1..=TOP)?])
    }

    fn write(case: &Self::Case, writer: &mut Writer) {
        writer.line(case);
    }

    fn reaches(&[stones, _]: &Self::Case) -> bool {
        stones <= 20
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |&[stones, cap]| {
            // No pile can hold more than all the stones.
            let cap = cap.min(stones);
            let search = searches.entry(cap).or_insert_with(|| Search::new(Merging { cap }));
            search.wins(&vec![1; stones as usize]).map(Self::verdict)
        }
    }

    fn settle(&[stones, cap]: &Self::Case) -> Option<Self::Case> {
        (1..=stones).rev().map(|fewer| [fewer, cap]).find(|&case| is_lost(case))
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(1..=20, 1..=50).map(Into::into).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let stones = size.value(random, 1..=TOP, 16);
        [stones, random.spread(1..=TOP.min(stones + 2))]
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [1, 2, 3, TOP - 1, TOP];
        iproduct!(ends, ends).map(Into::into).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let beside_multiple = |_| {
            let cap = random.spread(2..=TOP / 2);
            let multiple = cap * random.number(1..=(TOP - 1) / cap);
            [multiple - 1, multiple, multiple + 1].map(|stones| [stones, cap])
        };
        vec![("beside-a-multiple", (0..50).flat_map(beside_multiple).collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 50_000, |size, random| {
            growth::counted(size, || growth::row(random, 2, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
