//! Filling a table: by a search of the literal rules as far as that goes, and then by theory.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use itertools::Itertools;
use rules::search::{Budget, OutOfReach, Outcome, Search};

use super::analysis::Source;
use super::playable::Playable;
use crate::request::TableRequest;
use crate::table::{Axis, Body, Grid, Row, Shows, Table};

/// The largest size in a table that is one row.
pub const LONGEST_ROW: u64 = 1_000_000;
/// The largest size in any other table.
pub const WIDEST_GRID: u64 = 1000;
/// The most positions that a list goes through.
const MOST_POSITIONS: usize = 200_000;
/// The moves that a table spends on searching, when it has a theorem to turn to.
const BRIEF: u64 = 2_000_000;

/// The sizes along one side of a table, and what they measure.
pub struct Sizes {
    pub name: &'static str,
    pub range: RangeInclusive<u64>,
}

/// Works out the entries of one table, and remembers where they came from.
pub struct Filler<G: Playable> {
    pub shows: Shows,
    search: Search<G>,
    /// The moves that the search may spend on the whole table.
    moves: u64,
    fallback: Fallback,
    /// How many entries the search gave.
    searched: usize,
}

/// What happens when the search gives out.
enum Fallback {
    /// The table fails.
    None,
    /// The game's theory will take over.
    Ready,
    /// It has taken over, and has given this many entries.
    InUse { entries: usize, source: Source },
}

impl<G: Playable> Filler<G> {
    /// Shows Grundy values unless asked otherwise. The game's theorem must know them.
    pub fn of_values(game: G, request: &mut TableRequest) -> Self {
        Self::with_theory(game, request.shows(Shows::Grundy))
    }

    /// For a game whose theorem gives the winner, but no Grundy value.
    pub fn of_verdicts(game: G, request: &mut TableRequest) -> Self {
        match request.shows(Shows::Lost) {
            Shows::Lost => Self::with_theory(game, Shows::Lost),
            Shows::Grundy => Self::by_search_alone(game, Shows::Grundy),
        }
    }

    pub fn by_search_alone(game: G, shows: Shows) -> Self {
        Self::new(game, shows, Budget::default().moves, Fallback::None)
    }

    fn with_theory(game: G, shows: Shows) -> Self {
        Self::new(game, shows, BRIEF, Fallback::Ready)
    }

    fn new(game: G, shows: Shows, moves: u64, fallback: Fallback) -> Self {
        let search = Search::with_budget(game, Budget { moves, ..Budget::default() });
        Self { shows, search, moves, fallback, searched: 0 }
    }

    /// One entry. Ask for the small positions first, since the search stops at its first failure.
    pub fn value(&mut self, position: &G::Position) -> Result<u64> {
        if let Fallback::InUse { .. } = self.fallback {
            return self.value_by_theory(position);
        }
        match (self.value_by_search(position), &self.fallback) {
            (Ok(value), _) => Ok(value),
            (Err(limit), Fallback::None) => Err(limit.into()),
            (Err(_), _) => self.value_by_theory(position),
        }
    }

    fn value_by_search(&mut self, position: &G::Position) -> Result<u64, OutOfReach> {
        if self.search.moves_tried() > self.moves {
            return Err(OutOfReach::Moves(self.moves));
        }
        let value = match self.shows {
            Shows::Grundy => self.search.grundy(position)?,
            Shows::Lost => u64::from(self.search.wins(position)?),
        };
        self.searched += 1;
        Ok(value)
    }

    fn value_by_theory(&mut self, position: &G::Position) -> Result<u64> {
        let analysis = self.search.game.solve(position)?;
        match &mut self.fallback {
            Fallback::InUse { entries, .. } => *entries += 1,
            fallback => *fallback = Fallback::InUse { entries: 1, source: analysis.source },
        }
        let wins = analysis.outcome == Outcome::Won;
        Ok(self.shows.entry(analysis.grundy.unwrap_or(u64::from(wins))))
    }

    /// The table of these entries, with a note of where they came from.
    pub fn finish(self, title: &str, body: Body) -> Table {
        let search = Source::LiteralSearch;
        let Fallback::InUse { entries, source } = self.fallback else {
            return Table::new(title, body, search);
        };
        let first = format!("{search} for the {} smallest positions.", self.searched);
        Table::new(title, body, format!("{first}\nFor the other {entries}: {source}"))
    }

    /// One entry for each size. `subject` goes into the title.
    pub fn row(
        mut self,
        subject: &str,
        sizes: Sizes,
        position: impl Fn(u64) -> G::Position,
    ) -> Result<Table> {
        let shows = self.shows;
        let first = *sizes.range.start();
        let values = sizes.range.map(|size| self.value(&position(size))).try_collect()?;
        let row = Row { shows, name: sizes.name.into(), first, values };
        Ok(self.finish(&shows.title(subject), Body::Row(row)))
    }

    /// One entry for each row and column.
    pub fn grid(
        mut self,
        subject: &str,
        rows: Sizes,
        columns: Sizes,
        position: impl Fn(u64, u64) -> G::Position,
    ) -> Result<Table> {
        let top = *rows.range.start();
        let left = *columns.range.start();
        let mut cells = rows.range.clone().cartesian_product(columns.range.clone()).collect_vec();
        // The nearest to the top left corner come first, and each row still fills from the left.
        cells.sort_by_key(|(row, column)| (row - top + 1) * (column - left + 1));
        let mut values = vec![Vec::new(); rows.range.clone().count()];
        for (row, column) in cells {
            values[(row - top) as usize].push(self.value(&position(row, column))?);
        }
        let grid = Grid {
            shows: self.shows,
            rows: Axis::new(rows.name, rows.range),
            columns: Axis::new(columns.name, columns.range),
            values,
        };
        Ok(self.finish(&grid.shows.title(subject), Body::Grid(grid)))
    }

    /// A grid whose two axes, with these names, go through the same sizes.
    pub fn square(
        self,
        subject: &str,
        [rows, columns]: [&'static str; 2],
        range: RangeInclusive<u64>,
        position: impl Fn(u64, u64) -> G::Position,
    ) -> Result<Table> {
        let rows = Sizes { name: rows, range: range.clone() };
        let columns = Sizes { name: columns, range };
        self.grid(subject, rows, columns, position)
    }

    /// The lost ones among `positions`, as `body` lays them out.
    pub fn lost(
        mut self,
        title: &str,
        positions: impl Iterator<Item = G::Position>,
        body: impl FnOnce(Vec<G::Position>) -> Body,
    ) -> Result<Table> {
        let positions = positions.take(MOST_POSITIONS + 1).collect_vec();
        let total = positions.len();
        ensure!(total <= MOST_POSITIONS, "a list goes through at most {MOST_POSITIONS} positions");
        let mut lost = Vec::new();
        for position in positions {
            if self.value(&position)? == 0 {
                lost.push(position);
            }
        }
        let note = format!("Lost: {} of the {total} positions.", lost.len());
        Ok(self.finish(title, body(lost)).with_note(note))
    }

    /// The lost ones among `positions`, each on a line with these `headings`.
    pub fn list<const N: usize>(
        game: G,
        title: &str,
        positions: impl Iterator<Item = G::Position>,
        headings: [&str; N],
        line: impl Fn(&G::Position) -> [String; N],
    ) -> Result<Table> {
        Self::with_theory(game, Shows::Lost).lost(title, positions, |lost| {
            let lines = lost.iter().map(|position| line(position).to_vec());
            Body::list(&headings, lines.collect())
        })
    }
}

/// Every row of `length` sizes, in dictionary order.
pub fn rows_of(length: usize, sizes: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    itertools::repeat_n(sizes, length).multi_cartesian_product()
}

/// The rows that never decrease, for games in which the order of piles does not matter.
pub fn sets_of(length: usize, sizes: RangeInclusive<u64>) -> impl Iterator<Item = Vec<u64>> {
    sizes.combinations_with_replacement(length)
}
