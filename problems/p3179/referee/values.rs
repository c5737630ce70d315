//! The SG value for a quotient, by recursion on demand. It does not depend on the number of cells,
//! so one memo serves every case.

use std::collections::HashMap;

const DENSE: usize = 1 << 20;

pub struct Values {
    dense: Vec<Option<u8>>,
    sparse: HashMap<u32, u8>,
}

impl Values {
    pub fn new() -> Self {
        Self { dense: vec![None; DENSE], sparse: HashMap::new() }
    }

    #[inline]
    pub fn of(&mut self, quotient: u32) -> u8 {
        match self.dense.get(quotient as usize) {
            Some(&Some(value)) => value,
            _ => self.sparse.get(&quotient).copied().unwrap_or_else(|| self.work_out(quotient)),
        }
    }

    fn work_out(&mut self, quotient: u32) -> u8 {
        let mut reached = [false; 256];
        reached[0] = true;
        let (mut first, mut sum) = (2, 0);
        while first <= quotient {
            let shared = quotient / first;
            let (last, value) =
                (if shared > first { first } else { quotient / shared }, self.of(shared));
            reached[usize::from(sum ^ value)] = true;
            if (last - first).is_multiple_of(2) {
                sum ^= value;
            }
            first = last + 1;
        }
        let value = (0..=u8::MAX)
            .find(|&value| !reached[usize::from(value)])
            .expect("values fit in a byte");
        match self.dense.get_mut(quotient as usize) {
            Some(slot) => *slot = Some(value),
            None => drop(self.sparse.insert(quotient, value)),
        }
        value
    }
}
