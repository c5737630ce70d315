//! Tables of values and of lost positions: filling them, and showing them as text or as SVG.

mod fill;
mod svg;
mod text;

use itertools::Itertools;
use serde::Serialize;

pub(crate) use fill::{Filler, rows_of, sets_of};
pub use svg::is_own_picture;

use crate::periodic::Period;

pub struct Table {
    pub title: String,
    pub body: Body,
    /// Facts read off the table.
    pub notes: Vec<String>,
    /// Where the entries come from.
    pub source: String,
    pub period: Option<Period>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    /// One value for each size from `first` up.
    Row {
        shows: Shows,
        name: String,
        first: u64,
        values: Vec<u64>,
    },
    Grid(Grid),
    List {
        headings: Vec<String>,
        entries: Vec<Vec<String>>,
    },
    /// Chomp boards, as the heights of their columns.
    Boards {
        heights: Vec<Vec<u64>>,
    },
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shows {
    Grundy,
    /// 0 for a lost position, and 1 for a won one.
    Lost,
}

#[derive(Serialize)]
pub struct Grid {
    pub shows: Shows,
    pub rows: Axis,
    pub columns: Axis,
    /// Row by row. A row may stop short.
    pub values: Vec<Vec<u64>>,
}

#[derive(Serialize)]
pub struct Axis {
    pub name: String,
    pub labels: Vec<String>,
}

impl Axis {
    pub(crate) fn new(name: &str, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        Self { name: name.into(), labels: labels.into_iter().map(|l| l.to_string()).collect() }
    }
}

impl Body {
    pub(crate) fn list(headings: &[&str], entries: Vec<Vec<String>>) -> Self {
        Self::List { headings: headings.iter().map(|&heading| heading.into()).collect(), entries }
    }
}

impl Table {
    pub(crate) fn new(title: &str, body: Body, source: &str) -> Self {
        Self { title: title.into(), body, notes: Vec::new(), source: source.into(), period: None }
    }

    pub(crate) fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// A long row, folded so that a short period lines up in the columns.
    fn folded(&self, shows: Shows, name: &str, first: u64, values: &[u64]) -> Grid {
        let width = match self.period {
            Some(Period { period, .. }) if period <= 40 => period * (24 / period).max(1),
            _ => 20,
        };
        let width = width.min(values.len());
        let values = values.chunks(width).map(<[u64]>::to_vec).collect_vec();
        let rows = Axis::new(name, (first..).step_by(width).take(values.len()));
        Grid { shows, rows, columns: Axis::new("plus", 0..width), values }
    }
}
