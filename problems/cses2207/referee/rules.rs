use referee::literal::rules::Game;

/// Split one heap into two non-empty heaps of different sizes.
pub struct GrundysGame;

impl Game for GrundysGame {
    type Position = Vec<u64>;
    /// The index of a heap, and the smaller part.
    type Move = (usize, u64);

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = (usize, u64)> {
        let splits = |(index, &heap): (usize, &u64)| {
            (1..heap).filter(move |&part| part < heap - part).map(move |part| (index, part))
        };
        heaps.iter().enumerate().flat_map(splits)
    }

    fn after(&self, heaps: &Vec<u64>, &(index, part): &(usize, u64)) -> Vec<u64> {
        let mut heaps = heaps.clone();
        heaps[index] -= part;
        heaps.push(part);
        heaps
    }

    /// Heaps of 1 and 2 have no move.
    fn canonical(&self, mut heaps: Vec<u64>) -> Vec<u64> {
        heaps.retain(|&heap| heap > 2);
        heaps.sort_unstable();
        heaps
    }
}
