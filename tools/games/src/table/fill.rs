//! Filling a table: by a search of the literal rules as far as that goes, and then by theory.

use std::ops::RangeInclusive;

use anyhow::{Result, ensure};
use common::nim_sum;
use itertools::Itertools;

use super::{Axis, Body, Grid, Shows, Table};
use crate::lab::{LITERAL_SEARCH, Lab, PART_SEARCH, TableRequest};
use crate::search::{Budget, OutOfReach, Outcome, Search};
use crate::sums::{PartSearch, Sum};

/// The most positions that a list goes through.
const MOST_POSITIONS: usize = 200_000;
/// The moves that a table spends on searching, when it has something else to turn to.
const BRIEF: u64 = 2_000_000;

/// Gives a value past the search's reach, and says where it is from.
type Fallback<P> = Box<dyn FnMut(&P) -> Result<(u64, String)>>;

pub struct Filler<G: Lab> {
    shows: Shows,
    search: Search<G>,
    /// The moves that the search may spend on the whole table.
    moves: u64,
    fallback: Option<Fallback<G::Position>>,
    searched: usize,
    /// How many entries the fallback gave, and from what.
    others: Option<(usize, String)>,
}

impl Shows {
    /// The game's usual choice, unless the user has made another.
    pub(crate) fn or_as_asked(self, request: &mut TableRequest) -> Self {
        match (std::mem::take(&mut request.lost), std::mem::take(&mut request.grundy)) {
            (true, _) => Self::Lost,
            (_, true) => Self::Grundy,
            _ => self,
        }
    }

    /// What a table is called, given what its entries are.
    pub(crate) fn title(self, entries: &str) -> String {
        match self {
            Self::Grundy => format!("Grundy values of {entries}"),
            Self::Lost => format!("Lost positions (L) of {entries}"),
        }
    }

    pub(crate) fn of(self, grundy: u64) -> u64 {
        if self == Self::Lost { grundy.min(1) } else { grundy }
    }
}

impl<G: Lab> Filler<G> {
    pub fn by_search(game: G, shows: Shows) -> Self {
        Self::new(game, shows, None)
    }

    /// Turns to the game's theorem, which must know what the table shows.
    pub fn or_theorem(game: G, shows: Shows) -> Self {
        let theory = game.clone();
        let by_theorem = move |position: &G::Position| {
            let analysis = theory.solve(position)?;
            Ok((
                shows.of(analysis.grundy.unwrap_or((analysis.outcome == Outcome::Won).into())),
                analysis.source,
            ))
        };
        Self::new(game, shows, Some(Box::new(by_theorem)))
    }

    /// For a game whose theorem gives the winner, but no Grundy value.
    pub fn or_verdict(game: G, shows: Shows) -> Self {
        match shows {
            Shows::Grundy => Self::by_search(game, shows),
            Shows::Lost => Self::or_theorem(game, shows),
        }
    }

    pub fn or_parts(game: G, shows: Shows) -> Self
    where
        G: Sum,
    {
        let mut search = PartSearch::new(game.clone());
        let by_parts = move |position: &G::Position| {
            Ok((shows.of(nim_sum(search.values(position)?)), PART_SEARCH.into()))
        };
        Self::new(game, shows, Some(Box::new(by_parts)))
    }

    fn new(game: G, shows: Shows, fallback: Option<Fallback<G::Position>>) -> Self {
        let moves = if fallback.is_some() { BRIEF } else { Budget::default().moves };
        let search = Search::with_budget(game, Budget { moves, ..Budget::default() });
        Self { shows, search, moves, fallback, searched: 0, others: None }
    }

    /// One entry. Ask for the small positions first, since the search stops at its first failure.
    pub fn value(&mut self, position: &G::Position) -> Result<u64> {
        let found = match self.shows {
            _ if self.others.is_some() || self.search.moves_tried() > self.moves => {
                Err(OutOfReach::Moves(self.moves))
            }
            Shows::Grundy => self.search.grundy(position),
            Shows::Lost => self.search.wins(position).map(u64::from),
        };
        match (found, &mut self.fallback) {
            (Err(_), Some(fallback)) => {
                let (value, source) = fallback(position)?;
                self.others.get_or_insert((0, source)).0 += 1;
                Ok(value)
            }
            (found, _) => {
                self.searched += 1;
                Ok(found?)
            }
        }
    }

    pub fn finish(self, title: &str, body: Body) -> Table {
        let source = match self.others {
            None => LITERAL_SEARCH.to_string(),
            Some((others, source)) => {
                let searched = self.searched;
                format!(
                    "{LITERAL_SEARCH} for the {searched} smallest positions.\nFor the other {others}: {source}"
                )
            }
        };
        Table::new(title, body, &source)
    }

    /// One entry for each size, which is called `name`.
    pub fn row(
        mut self,
        entries: &str,
        (name, sizes): (&str, RangeInclusive<u64>),
        position: impl Fn(u64) -> G::Position,
    ) -> Result<Table> {
        let (shows, first) = (self.shows, *sizes.start());
        let values = sizes.map(|size| self.value(&position(size))).try_collect()?;
        Ok(self
            .finish(&shows.title(entries), Body::Row { shows, name: name.into(), first, values }))
    }

    /// One entry for each row and column, as far as `position` gives one.
    pub fn grid(
        mut self,
        entries: &str,
        (row_name, rows): (&str, RangeInclusive<u64>),
        (column_name, columns): (&str, RangeInclusive<u64>),
        position: impl Fn(u64, u64) -> Option<G::Position>,
    ) -> Result<Table> {
        let (top, left) = (*rows.start(), *columns.start());
        let mut values = vec![Vec::new(); rows.clone().count()];
        let cells = rows.clone().cartesian_product(columns.clone());
        // The nearest to the top left corner come first, and each row still fills from the left.
        for (row, column) in
            cells.sorted_by_key(|(row, column)| (row - top + 1) * (column - left + 1))
        {
            if let Some(position) = position(row, column) {
                values[(row - top) as usize].push(self.value(&position)?);
            }
        }
        let (rows, columns) = (Axis::new(row_name, rows), Axis::new(column_name, columns));
        let shows = self.shows;
        Ok(self.finish(&shows.title(entries), Body::Grid(Grid { shows, rows, columns, values })))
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
        Ok(self.finish(title, body(lost)).note(note))
    }

    /// The lost ones among `positions`, each on a line with these `headings`.
    pub fn list<const N: usize>(
        game: G,
        title: &str,
        positions: impl Iterator<Item = G::Position>,
        headings: [&str; N],
        line: impl Fn(&G::Position) -> [String; N],
    ) -> Result<Table> {
        Self::or_theorem(game, Shows::Lost).lost(title, positions, |lost| {
            Body::list(&headings, lost.iter().map(|position| line(position).into()).collect())
        })
    }
}
