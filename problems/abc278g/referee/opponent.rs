//! The judge's side of a game. It plays perfectly at every size.

use referee::prelude::*;

/// A first card, counted from 1, and a number of cards.
pub type Run = (usize, usize);

/// The SG value of a run of each size, for any range of lengths, in O(cards²).
pub fn values(cards: usize, least: usize, most: usize) -> Vec<usize> {
    let mut values = vec![0; cards + 1];
    // For each value, the largest run with a shortest move that leaves it. A run that is up to
    // `most - least` cards larger can leave the same two parts.
    let mut last_seen = vec![None; cards + 1];
    for size in least..=cards {
        let rest = size - least;
        for left in 0..rest / 2 + 1 {
            last_seen[values[left] ^ values[rest - left]] = Some(size);
        }
        let is_reached = |seen: &&Option<usize>| seen.is_some_and(|at| size - at <= most - least);
        values[size] = last_seen.iter().take_while(is_reached).count();
    }
    values
}

pub struct Table {
    least: usize,
    most: usize,
    values: Vec<usize>,
    runs: Vec<Run>,
}

impl Table {
    pub fn new(cards: usize, least: usize, most: usize) -> Self {
        Self { least, most, values: values(cards, least, most), runs: vec![(1, cards)] }
    }

    pub fn value(&self) -> usize {
        self.runs.iter().fold(0, |sum, &(_, size)| sum ^ self.values[size])
    }

    pub fn is_over(&self) -> bool {
        self.runs.is_empty()
    }

    pub fn remove(&mut self, (first, length): Run) -> Result<()> {
        let Self { least, most, .. } = *self;
        ensure!((least..=most).contains(&length), "a move takes {least} to {most} cards");
        let holds = |&(start, size): &Run| start <= first && first + length <= start + size;
        let index =
            self.runs.iter().position(holds).context("some of those cards are not there")?;
        let (start, size) = self.runs.swap_remove(index);
        let parts = [(start, first - start), (first + length, start + size - first - length)];
        self.runs.extend(parts.into_iter().filter(|&(_, size)| size >= least));
        Ok(())
    }

    /// A winning move if there is one. Otherwise any, and often a short one, for a long game.
    pub fn choose(&self, random: &mut Random) -> Run {
        self.winning_move().unwrap_or_else(|| {
            let (start, size) = self.runs[random.index(self.runs.len())];
            let length = random.spread(self.least as u64..=self.most.min(size) as u64) as usize;
            (start + random.index(size - length + 1), length)
        })
    }

    fn winning_move(&self) -> Option<Run> {
        let (total, values) = (self.value(), &self.values);
        let &(start, size) = self.runs.iter().find(|run| values[run.1] ^ total < values[run.1])?;
        let mut moves = (self.least..=self.most.min(size))
            .flat_map(|length| (0..=size - length).map(move |left| (left, length)));
        let (left, length) = moves.find(|&(left, length)| {
            values[left] ^ values[size - left - length] == values[size] ^ total
        })?;
        Some((start + left, length))
    }
}
