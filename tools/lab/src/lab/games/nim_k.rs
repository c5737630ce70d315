use crate::prelude::*;

pub const THEOREM: &str = "Moore's theorem";

impl Lab for NimK {
    const NAME: &str = "nim-k";
    const RULES: &str = "Take any numbers of stones from 1 to --piles piles at once (Moore's Nim).";
    const EXAMPLE: &str = "3 5 6 --piles 2";
    const MOVE_FORM: &str =
        "PILE STONES for each pile (`1 2 3 1` takes 2 from pile 1 and 1 from pile 3)";

    fn open(request: &mut Request) -> Result<Opened> {
        let piles = request.numbers()?;
        Opened::at(taking(positive("--piles", request.piles.take())?), piles)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let game = taking(positive("--piles", request.game.piles.take().or(Some(2)))?);
        let (length, most) = (request.length(4)?, request.up_to(5, 1..=WIDEST_GRID)?);
        let title = format!(
            "Lost positions of Nim-k with {} of 0 to {most}, taking from up to {}",
            count(length as u64, "pile"),
            game.max_piles
        );
        let headings = ["piles", "in binary", "ones in each column"];
        Filler::list(game, &title, sets_of(length, 0..=most), headings, |piles| {
            [spaced(piles), working::in_binary(piles, most), column_counts(piles, most)]
        })
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        (format!("{} --piles {}", spaced(piles), self.max_piles), draw::piles("pile", 1, piles))
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<Vec<Take>> {
        let pairs = takes::pairs("pile", typed)?;
        within("the number of piles in a move", pairs.len() as u64, 1..=self.max_piles as u64)?;
        pairs.iter().map(|pair| Nim.read_move(piles, pair)).collect()
    }

    fn name_move(&self, _: &Vec<u64>, takes: &Vec<Take>) -> (Vec<u64>, String) {
        let typed = takes.iter().flat_map(|take| [take.pile as u64 + 1, take.stones]).collect();
        let mut words =
            takes.iter().map(|take| format!("{} from pile {}", take.stones, take.pile + 1));
        (typed, format!("take {}", words.join(" and ")))
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<Vec<Take>>> {
        let takes = balancing(self.max_piles, piles);
        Ok(Analysis::by_theorem(THEOREM, takes.is_empty(), || Some(takes)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let columns = columns(self.max_piles, "pile", piles);
        format!("Write the piles in binary, and count the ones in each column:\n\n{columns}")
    }
}

/// How many piles have each bit that `most` could have, from the highest.
pub fn column_counts(piles: &[u64], most: u64) -> String {
    let ones = |bit| piles.iter().map(|pile| pile >> bit & 1).sum::<u64>();
    (0..=most.max(1).ilog2()).rev().map(ones).join(" ")
}

pub(super) fn taking(max_piles: u64) -> NimK {
    NimK { max_piles: max_piles.try_into().unwrap_or(usize::MAX - 1) }
}

/// The move that makes the ones of every column a multiple of k + 1. It is empty if they are.
pub(super) fn balancing(max_piles: usize, piles: &[u64]) -> Vec<Take> {
    let modulus = max_piles + 1;
    let mut sizes = piles.to_vec();
    // Once a pile has lost a high bit, its lower bits may be anything. They start as zeros.
    let mut lowered: Vec<usize> = Vec::new();
    for bit in (0..u64::BITS).rev().map(|place| 1 << place) {
        let ones = sizes.iter().positions(|size| size & bit != 0).collect_vec();
        let excess = ones.len() % modulus;
        if excess > 0 && modulus - excess <= lowered.len() {
            for &pile in &lowered[..modulus - excess] {
                sizes[pile] |= bit;
            }
        } else {
            // Too few are lowered to fill the column up, so there is room to lower these.
            for &pile in &ones[..excess] {
                sizes[pile] &= !(bit | (bit - 1));
                lowered.push(pile);
            }
        }
    }
    let take = |pile| Take { pile, stones: piles[pile] - sizes[pile] };
    lowered.into_iter().sorted().map(take).collect()
}

pub(super) fn columns(max_piles: usize, noun: &str, piles: &[u64]) -> String {
    let columns = working::columns(&working::numbered(noun, piles), ("ones", ""), |ones| ones);
    let modulus = max_piles + 1;
    format!(
        "{columns}\n\nThe position is lost exactly when every count is a multiple of {modulus}."
    )
}
