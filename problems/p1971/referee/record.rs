//! The record of a whole game that the starter lost.

use std::ops::Range;

use referee::prelude::*;
use referee::shapes::matching;
use referee::shrink::{Edit, Numbers, Shrink, edit, stretches};

use crate::rules::{BLACK, GAP, Sliding, WHITE};

/// Cells count from 0, row by row.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Record {
    pub columns: usize,
    pub board: Vec<u8>,
    /// The cells of the gap, from the first to the last.
    pub path: Vec<usize>,
}

impl Record {
    pub fn rows(&self) -> usize {
        self.board.len() / self.columns
    }

    pub fn rules(&self) -> Sliding {
        Sliding(matching::board(self.rows(), self.columns, |_| true))
    }

    /// The colour that a piece must have if it is ever to slide from `cell`.
    pub fn useful_colour(&self, cell: usize) -> u8 {
        let parity = |cell: usize| (cell / self.columns + cell % self.columns) % 2;
        if parity(cell) == parity(self.path[0]) { BLACK } else { WHITE }
    }

    /// A game along `path`. Off the path, a piece has its useful colour where `is_useful` says so.
    pub fn along(
        rows: usize,
        columns: usize,
        path: Vec<usize>,
        mut is_useful: impl FnMut(usize) -> bool,
    ) -> Self {
        let mut record = Self { columns, board: vec![GAP; rows * columns], path };
        for cell in 0..rows * columns {
            let is_white = (record.useful_colour(cell) == WHITE) == is_useful(cell);
            record.board[cell] = if is_white { WHITE } else { BLACK };
        }
        // The starter must have no move at the end.
        for &cell in &record.rules().0[record.path[record.path.len() - 1]] {
            record.board[cell] = BLACK;
        }
        for &cell in &record.path {
            record.board[cell] = record.useful_colour(cell);
        }
        record.board[record.path[0]] = GAP;
        record
    }

    /// A game of at most `rounds` rounds. The board must have at least three cells.
    pub fn random(
        random: &mut Random,
        rows: usize,
        columns: usize,
        rounds: usize,
        rarity: u64,
    ) -> Self {
        let around = matching::board(rows, columns, |_| true);
        let walk = |_| {
            let mut path = vec![random.index(around.len())];
            let mut visited = vec![false; around.len()];
            while let Some(&here) = path.last().filter(|_| path.len() <= 2 * rounds) {
                visited[here] = true;
                let exits = |cell: usize| around[cell].iter().filter(|&&next| !visited[next]);
                // Keeping to the walls, and out of dead ends, makes a walk long.
                let crowding = |&&cell: &&usize| exits(cell).count().wrapping_sub(1);
                let choices = random.shuffled(exits(here).collect());
                let considered = if random.one_in(8) { 2 } else { 4 };
                let Some(&next) = choices.into_iter().take(considered).min_by_key(crowding) else {
                    break;
                };
                path.push(next);
            }
            path
        };
        let mut path = (0..8)
            .map(walk)
            .max_by_key(Vec::len)
            .filter(|path| path.len() >= 3)
            .unwrap_or_else(|| snake(rows, columns, 1));
        path.truncate(path.len() - (path.len() + 1) % 2);
        Self::along(rows, columns, path, |_| !random.one_in(rarity))
    }

    fn was_useful(&self, cell: usize) -> bool {
        self.board[cell] == self.useful_colour(cell)
    }

    /// Keeps some of the rounds.
    fn excerpt(&self, rounds: Range<usize>) -> Self {
        let (before, rest) = self.path.split_at(2 * rounds.start);
        let is_useful = |cell| self.was_useful(cell) && !before.contains(&cell);
        Self::along(self.rows(), self.columns, rest[..=2 * rounds.len()].to_vec(), is_useful)
    }

    /// Keeps the cells that pass the test, which form `columns` columns, if the path stays.
    fn crop(&mut self, columns: usize, is_kept: impl Fn(usize) -> bool) {
        let kept = (0..self.board.len()).filter(|&cell| is_kept(cell)).collect_vec();
        if let Ok(path) = self.path.iter().map(|cell| kept.binary_search(cell)).try_collect() {
            *self =
                Self { columns, board: kept.iter().map(|&cell| self.board[cell]).collect(), path };
        }
    }
}

/// The path of so many rounds that runs along each row in turn.
pub fn snake(rows: usize, columns: usize, rounds: usize) -> Vec<usize> {
    let cell = |(row, at)| row * columns + if row % 2 == 0 { at } else { columns - 1 - at };
    iproduct!(0..rows, 0..columns).map(cell).take(2 * rounds + 1).collect()
}

impl Shrink for Record {
    fn collect_numbers<'a>(&'a mut self, _: &mut Numbers<'a>) {}

    fn cuts(&self) -> Vec<Edit<Self>> {
        let (rounds, columns) = (self.path.len() / 2, self.columns);
        let shorter = stretches(rounds)
            .into_iter()
            .map(|kept| edit(move |own: &mut Self| *own = own.excerpt(kept.clone())));
        let lower = stretches(self.rows()).into_iter().map(|cut| {
            edit(move |own: &mut Self| own.crop(columns, |cell| !cut.contains(&(cell / columns))))
        });
        let narrower = stretches(columns).into_iter().map(|cut| {
            edit(move |own: &mut Self| {
                own.crop(columns - cut.len(), |cell| !cut.contains(&(cell % columns)))
            })
        });
        shorter.chain(lower).chain(narrower).collect()
    }
}
