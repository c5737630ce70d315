//! Candy Piles: the largest pile, or one candy from each.

mod rules;

use referee::prelude::*;
use rules::CandyPiles;

const MOST_PILES: u64 = 100_000;
const TOP: u64 = 1_000_000_000;

/// The largest s such that s piles hold at least s each, and how many piles hold at least s.
fn largest_square(piles: &[u64]) -> (usize, usize) {
    let mut of_size = vec![0; piles.len() + 1];
    piles.iter().for_each(|&pile| of_size[piles.len().min(pile as usize)] += 1);
    let mut side = piles.len();
    let mut at_least = of_size[side];
    while at_least < side {
        side -= 1;
        at_least += of_size[side];
    }
    (side, at_least)
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Single;
    const WIN: &str = "First";
    const LOSS: Option<&str> = Some("Second");
    const SMALL: &str = "up to 5 piles of 1 to 4";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST_PILES, 1..=TOP)
    }

    fn write(piles: &Self::Case, writer: &mut Writer) {
        writer.piles(piles);
    }

    fn reaches(piles: &Self::Case) -> bool {
        piles.len() <= 30 && piles::largest(piles) <= 30
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(CandyPiles);
        move |piles| search.wins(&piles.iter().copied().sorted().collect()).map(Self::verdict)
    }

    /// Sorts the piles, and walks along the diagram as a player would.
    fn second_method(piles: &Self::Case) -> String {
        let rows = piles.iter().sorted_unstable().rev().collect_vec();
        let is_inside = |row: usize, column: usize| {
            rows.get(row).is_some_and(|&&length| length > column as u64)
        };
        let corner = (1..).take_while(|&step| is_inside(step, step)).count();
        let steps_down = (corner + 1..).take_while(|&row| is_inside(row, corner)).count();
        let steps_right = rows[corner] - corner as u64 - 1;
        Self::verdict(steps_down % 2 == 1 || steps_right % 2 == 1)
    }

    fn settle(piles: &Self::Case) -> Option<Self::Case> {
        let (side, at_least) = largest_square(piles);
        let mut settled = piles.clone();
        if (at_least - side) % 2 == 1 {
            settled.remove(piles.iter().position(|&pile| pile == side as u64)?);
        }
        // The square's last row sticks out only if all its rows do.
        let longer = settled.iter_mut().filter(|pile| **pile > side as u64).collect_vec();
        if longer.len() == side {
            let last_row = longer.into_iter().min()?;
            *last_row -= (*last_row - side as u64) % 2;
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 1..=4)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST_PILES, 20);
        // Only sizes near the count make the diagonal end before the last pile.
        let is_near = matches!(size, Size::Mixed | Size::Largest) && random.one_in(2);
        let sizes = if is_near { 1..=count } else { size.values(random, 1..=TOP, 20) };
        random.numbers(count, sizes)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST_PILES as usize, 1..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let hooks = iproduct!([2, 1000], 0..=3, 0..=3).map(|(side, arm, leg)| {
            runs(&[(1, side - 1), (leg, side), (1, side + arm), (side as usize - 1, TOP)])
        });
        let stairs = (1000..=1003).map(|top| (1..=top).collect());
        vec![("arms-and-legs", hooks.collect()), ("stairs", stairs.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("piles", MOST_PILES, |size, random| growth::list(random, size, TOP))]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
