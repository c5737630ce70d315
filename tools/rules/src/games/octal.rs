use crate::game::Game;
use crate::pieces::sorted_piles;

const LEAVES_NOTHING: u8 = 1;
const LEAVES_ONE_HEAP: u8 = 2;
const LEAVES_TWO_HEAPS: u8 = 4;

/// An octal game. Digit `t` of the code says how `t` stones may be taken from a heap: add 1 if
/// that may leave nothing, 2 if it may leave one heap, and 4 if it may leave two.
#[derive(Clone)]
pub struct Octal {
    /// Kayles, 0.77, is `[0, 7, 7]`. The first digit is 0 or 4, since it takes no stone.
    pub digits: Vec<u8>,
}

/// One heap gives way to two, the smaller first. Either may be empty.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Break {
    pub heap: usize,
    pub into: [u64; 2],
}

impl Octal {
    /// What one move may leave of a heap.
    pub fn remains(&self, heap: u64) -> impl Iterator<Item = [u64; 2]> {
        (0..=heap).rev().zip(&self.digits).flat_map(|(rest, digit)| {
            let unsplit = if rest == 0 { LEAVES_NOTHING } else { LEAVES_ONE_HEAP };
            let least = if digit & unsplit != 0 { 0 } else { 1 };
            let most = if digit & LEAVES_TWO_HEAPS != 0 { rest / 2 } else { 0 };
            (least..most + 1).map(move |part| [part, rest - part])
        })
    }
}

impl Game for Octal {
    /// The heaps, none of them empty.
    type Position = Vec<u64>;
    type Move = Break;

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = Break> {
        let heaps = heaps.iter().enumerate();
        heaps.flat_map(|(heap, &size)| self.remains(size).map(move |into| Break { heap, into }))
    }

    fn after(&self, heaps: &Vec<u64>, &Break { heap, into }: &Break) -> Vec<u64> {
        let mut heaps = [&heaps[..heap], &into, &heaps[heap + 1..]].concat();
        heaps.retain(|&size| size > 0);
        heaps
    }

    fn canonical(&self, heaps: Vec<u64>) -> Vec<u64> {
        sorted_piles(heaps)
    }
}
