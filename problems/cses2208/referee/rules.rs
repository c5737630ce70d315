use referee::literal::rules::Game;
use referee::prelude::Itertools;

/// Choose one or more non-empty heaps, and take one coin from each.
pub struct OneFromEach;

impl Game for OneFromEach {
    type Position = Vec<u64>;
    /// The indices of the chosen heaps.
    type Move = Vec<usize>;

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Vec<usize>> {
        let non_empty = heaps.iter().positions(|&heap| heap > 0);
        non_empty.powerset().filter(|chosen| !chosen.is_empty())
    }

    fn after(&self, heaps: &Vec<u64>, chosen: &Vec<usize>) -> Vec<u64> {
        let mut heaps = heaps.clone();
        for &index in chosen {
            heaps[index] -= 1;
        }
        heaps
    }

    fn canonical(&self, heaps: Vec<u64>) -> Vec<u64> {
        heaps.into_iter().filter(|&heap| heap > 0).sorted().collect()
    }
}
