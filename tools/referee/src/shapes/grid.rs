//! A rectangle of numbers.

use std::ops::RangeInclusive;

use itertools::Itertools;

use crate::random::Random;
use crate::shrink::{Edit, Numbers, Shrink, edit, stretches};

/// The rows: at least one, and all of one length.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid(pub Vec<Vec<u64>>);

impl Grid {
    pub fn filled(rows: usize, columns: usize, value: u64) -> Self {
        Self(vec![vec![value; columns]; rows])
    }

    pub fn random(
        random: &mut Random,
        rows: u64,
        columns: u64,
        values: RangeInclusive<u64>,
    ) -> Self {
        Self((0..rows).map(|_| random.numbers(columns, values.clone())).collect())
    }

    /// Every grid of one shape.
    pub fn all(rows: usize, columns: usize, values: RangeInclusive<u64>) -> Vec<Self> {
        let cells = super::piles::rows(rows * columns..=rows * columns, values);
        cells.iter().map(|cells| Self(cells.chunks(columns).map(Vec::from).collect())).collect()
    }

    /// The numbers of rows and of columns.
    pub fn shape(&self) -> [usize; 2] {
        [self.0.len(), self.0.first().map_or(0, Vec::len)]
    }
}

impl Shrink for Grid {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.0.collect_numbers(numbers);
    }

    fn cuts(&self) -> Vec<Edit<Self>> {
        let [height, width] = self.shape();
        let fewer_rows = stretches(height).into_iter().map(|stretch| {
            edit(move |Self(rows): &mut Self| {
                rows.drain(stretch.clone());
            })
        });
        let fewer_columns = stretches(width).into_iter().map(|stretch| {
            edit(move |Self(rows): &mut Self| {
                for row in rows {
                    row.drain(stretch.clone());
                }
            })
        });
        fewer_rows.interleave(fewer_columns).collect()
    }
}
