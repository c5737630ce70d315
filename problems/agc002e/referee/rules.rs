use referee::literal::rules::Game;

/// Remove a largest pile, or one candy from every pile. Taking the last candy loses.
pub struct CandyPiles;

#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Eat {
    LargestPile,
    OneFromEach,
}

impl Game for CandyPiles {
    /// The piles that are not empty, from the smallest.
    type Position = Vec<u64>;
    type Move = Eat;

    const MISERE: bool = true;

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = Eat> {
        [Eat::LargestPile, Eat::OneFromEach].into_iter().filter(|_| !piles.is_empty())
    }

    fn after(&self, piles: &Vec<u64>, eat: &Eat) -> Vec<u64> {
        match eat {
            Eat::LargestPile => piles[..piles.len() - 1].to_vec(),
            Eat::OneFromEach => {
                piles.iter().map(|pile| pile - 1).filter(|&left| left > 0).collect()
            }
        }
    }
}
