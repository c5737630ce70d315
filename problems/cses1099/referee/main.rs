//! Staircase Nim. Stair 1 is the ground.

use referee::literal::rules::Staircase;
use referee::prelude::*;

/// The most stairs in a case, and also in a whole file.
const MOST: u64 = 200_000;
const TOP: u64 = 1_000_000_000;

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(200_000);
    const MOST_BYTES: usize = usize::MAX;
    const WIN: &str = "first";
    const LOSS: Option<&str> = Some("second");
    const SMALL: &str = "up to 5 stairs with 0 to 3 balls each";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        reader.piles(1..=MOST, 0..=TOP)
    }

    fn write(balls: &Self::Case, writer: &mut Writer) {
        writer.piles(balls);
    }

    fn fit_together(cases: &[Self::Case]) -> Result<()> {
        let total: usize = cases.iter().map(Vec::len).sum();
        ensure!(total <= MOST as usize, "the cases have more than {MOST} stairs in all");
        Ok(())
    }

    fn reaches(balls: &Self::Case) -> bool {
        balls.len() <= 6 && balls[1..].iter().sum::<u64>() <= 15
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(Staircase);
        move |balls| search.wins(&balls[1..].to_vec()).map(Self::verdict)
    }

    /// Counts the ones in each binary column of the even stairs.
    fn outcome(balls: &Self::Case) -> Outcome {
        let even_stairs = balls.chunks_exact(2).map(|pair| pair[1]).collect_vec();
        let ones = |bit| even_stairs.iter().filter(|&count| (count >> bit) % 2 == 1).count();
        (0..=TOP.ilog2()).any(|bit| ones(bit) % 2 == 1).into()
    }

    fn settle(balls: &Self::Case) -> Option<Self::Case> {
        let even_stairs = balls.chunks_exact(2).map(|pair| pair[1]).collect_vec();
        let mut settled = balls.clone();
        if let Some((index, left)) = piles::winning_move(&even_stairs) {
            settled[2 * index + 1] = left;
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=5, 0..=3)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        // A file has room for several long cases. The longest ones are in `boundary`.
        let most = if size == Size::Heavy { 2000 } else { 10_000 };
        let stairs = size.count(random, 1..=most, 6);
        let balls = size.values(random, 0..=TOP, 3);
        random.numbers(stairs, balls)
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        piles::ends(MOST as usize, 0..=TOP)
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let mut attacks = piles::nim_attacks(TOP);
        // Put the piles of Nim on the even stairs.
        for case in attacks.iter_mut().flat_map(|(_, cases)| cases) {
            *case = case.iter().flat_map(|&pile| [1, pile]).collect();
        }
        attacks.push(("one-stair-each", (0..MOST).map(|balls| vec![balls]).collect()));
        attacks
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("stairs", MOST, |size, random| {
            growth::counted(1, || growth::list(random, size, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
