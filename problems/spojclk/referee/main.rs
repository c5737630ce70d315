//! Chomp. No theory is known, but the search reaches every board.

mod lost_boards;

use lost_boards::{Board, is_lost};
use referee::literal::rules::{Chomp, Game};
use referee::prelude::*;

fn board(heights: impl IntoIterator<Item = u64>) -> Board {
    let mut tallest_first = heights.into_iter().sorted().rev();
    std::array::from_fn(|_| tallest_first.next().unwrap_or(0))
}

fn boards_within(side: u64) -> impl Iterator<Item = Board> {
    (0..=side).combinations_with_replacement(side as usize).map(board)
}

struct Problem;

impl Referee for Problem {
    /// The heights of the columns.
    type Case = Board;

    const FRAMING: Framing = Framing::Counted;
    const WIN: &str = "W";
    const LOSS: Option<&str> = Some("L");
    const SMALL: &str = "boards within 7 × 7";
    const HEAVY_CASES: usize = 200_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let heights = reader.numbers(10, "a height", 0..=10)?;
        ensure!(heights.iter().rev().is_sorted(), "the heights increase");
        Ok(board(heights))
    }

    fn write(heights: &Self::Case, writer: &mut Writer) {
        writer.line(heights);
    }

    fn reaches(_: &Self::Case) -> bool {
        true
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Chomp);
        move |heights| search.wins(&heights.to_vec()).map(Self::verdict)
    }

    fn settle(heights: &Self::Case) -> Option<Self::Case> {
        if is_lost(heights) {
            return Some(*heights);
        }
        Chomp.options(&heights.to_vec()).map(board).find(is_lost)
    }

    fn outcome(heights: &Self::Case) -> Outcome {
        if is_lost(heights) { Outcome::Lost } else { Outcome::Won }
    }

    fn small() -> Vec<Self::Case> {
        boards_within(7).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let columns = size.count(random, 1..=10, 8);
        let heights = size.values(random, 0..=10, 8);
        board(random.numbers(columns, heights))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        iproduct!(0..=10, 1..=10).map(|(height, columns)| board(vec![height; columns])).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let hooks =
            iproduct!(1..=10, 0..10).map(|(height, arm)| board(runs(&[(1, height), (arm, 1)])));
        let lost = boards_within(10).filter(is_lost);
        vec![("hooks", hooks.collect()), ("every-lost-board", lost.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::line(random.numbers(10, 0..=10).iter().sorted().rev()))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
