use referee::literal::rules::Game;
use referee::prelude::*;

/// Join two piles into one of at most `cap` stones.
pub struct Merging {
    pub cap: u64,
}

impl Game for Merging {
    /// The piles, in order of size.
    type Position = Vec<u64>;
    /// The sizes of the two piles.
    type Move = (u64, u64);

    fn moves(&self, piles: &Vec<u64>) -> impl Iterator<Item = (u64, u64)> {
        let sizes = piles.chunk_by(u64::eq).map(|equal| (equal[0], equal.len())).collect_vec();
        let pairs = iproduct!(sizes.clone(), sizes);
        pairs.filter_map(|((one, count), (other, _))| {
            let are_two_piles = one < other || (one == other && count > 1);
            (are_two_piles && one + other <= self.cap).then_some((one, other))
        })
    }

    fn after(&self, piles: &Vec<u64>, &(one, other): &(u64, u64)) -> Vec<u64> {
        let mut piles = piles.clone();
        for size in [one, other] {
            piles.remove(piles.partition_point(|&pile| pile < size));
        }
        piles.insert(piles.partition_point(|&pile| pile < one + other), one + other);
        piles
    }
}
