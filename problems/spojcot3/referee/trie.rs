//! The usual method's sets: linked binary tries, which merge node by node and carry a pending xor.

pub const BITS: u32 = 17;

#[derive(Default)]
pub struct Trie(Option<Box<Node>>);

#[derive(Default)]
struct Node {
    halves: [Trie; 2],
    pending: usize,
    count: usize,
}

impl Node {
    /// Applies the pending xor to this node's own bit, and passes it on.
    fn push(&mut self, bit: u32) {
        let pending = std::mem::take(&mut self.pending);
        self.halves.swap(0, pending >> bit & 1);
        self.halves.iter_mut().for_each(|half| half.xor_all(pending));
    }
}

impl Trie {
    pub fn insert(&mut self, number: usize, bits: u32) {
        let node = self.0.get_or_insert_default();
        let Some(bit) = bits.checked_sub(1) else { return node.count = 1 };
        node.push(bit);
        node.halves[number >> bit & 1].insert(number, bit);
        node.count = node.halves[0].count() + node.halves[1].count();
    }

    fn count(&self) -> usize {
        self.0.as_ref().map_or(0, |node| node.count)
    }

    pub fn xor_all(&mut self, number: usize) {
        self.0.iter_mut().for_each(|node| node.pending ^= number);
    }

    pub fn merge(&mut self, other: Self, bits: u32) {
        let Some(own) = &mut self.0 else { return *self = other };
        let (Some(mut other), Some(bit)) = (other.0, bits.checked_sub(1)) else { return };
        own.push(bit);
        other.push(bit);
        own.halves.iter_mut().zip(other.halves).for_each(|(own, other)| own.merge(other, bit));
        own.count = own.halves.iter().map(Self::count).sum();
    }

    pub fn mex(&mut self, bits: u32) -> usize {
        let (Some(node), Some(bit)) = (&mut self.0, bits.checked_sub(1)) else { return 0 };
        node.push(bit);
        let half = usize::from(node.halves[0].count() == 1 << bit);
        half << bit | node.halves[half].mex(bit)
    }
}
