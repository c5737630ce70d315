//! What a table holds.

use std::fmt::Display;

use itertools::Itertools;
use serde::Serialize;

use crate::theory::periodic::Period;

pub struct Table {
    pub title: String,
    pub body: Body,
    /// Facts read off the table.
    pub notes: Vec<String>,
    /// Where the entries come from. It may have several lines.
    pub source: String,
    /// The period of a row, if one is proved.
    pub period: Option<Period>,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Body {
    Row(Row),
    Grid(Grid),
    /// Lines of text, each with one cell under each heading.
    List {
        headings: Vec<String>,
        entries: Vec<Vec<String>>,
    },
    /// Chomp boards, as the heights of their columns.
    Boards {
        heights: Vec<Vec<u64>>,
    },
}

/// What the numbers in a row or a grid mean.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Shows {
    Grundy,
    /// 0 for a lost position, and 1 for a won one.
    Lost,
}

/// One value for each size from `first` up.
#[derive(Serialize)]
pub struct Row {
    pub shows: Shows,
    /// What the sizes measure.
    pub name: String,
    pub first: u64,
    pub values: Vec<u64>,
}

#[derive(Serialize)]
pub struct Grid {
    pub shows: Shows,
    pub rows: Axis,
    pub columns: Axis,
    /// Row by row. A row may stop short.
    pub values: Vec<Vec<u64>>,
}

/// One side of a grid.
#[derive(Serialize)]
pub struct Axis {
    pub name: String,
    pub labels: Vec<String>,
}

impl Table {
    pub(crate) fn new(title: &str, body: Body, source: impl Display) -> Self {
        Self {
            title: title.into(),
            body,
            notes: Vec::new(),
            source: source.to_string(),
            period: None,
        }
    }

    pub(crate) fn with_note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }
}

impl Body {
    pub(crate) fn list(headings: &[&str], entries: Vec<Vec<String>>) -> Self {
        Self::List { headings: headings.iter().map(ToString::to_string).collect(), entries }
    }
}

impl Shows {
    /// What a table of this subject is called.
    pub(crate) fn title(self, subject: &str) -> String {
        match self {
            Self::Grundy => format!("Grundy values of {subject}"),
            Self::Lost => format!("Lost positions (P) of {subject}"),
        }
    }

    /// The entry for a position with this Grundy value.
    pub(crate) fn entry(self, grundy: u64) -> u64 {
        match self {
            Self::Grundy => grundy,
            Self::Lost => grundy.min(1),
        }
    }
}

impl Row {
    /// The row cut into lines, so that a short period lines up in the columns.
    pub(super) fn folded(&self, period: Option<Period>) -> Grid {
        let width = match period {
            Some(Period { period, .. }) if period <= 40 => period * (24 / period).max(1),
            _ => 20,
        };
        let width = width.min(self.values.len());
        let values = self.values.chunks(width).map(<[u64]>::to_vec).collect_vec();
        let starts = (self.first..).step_by(width).take(values.len());
        Grid {
            shows: self.shows,
            rows: Axis::new(&self.name, starts),
            columns: Axis::new("plus", 0..width),
            values,
        }
    }
}

impl Axis {
    pub(crate) fn new(name: &str, labels: impl IntoIterator<Item = impl ToString>) -> Self {
        let labels = labels.into_iter().map(|label| label.to_string()).collect();
        Self { name: name.into(), labels }
    }
}
