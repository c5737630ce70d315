//! Filling a table: by a search of the literal rules as far as that goes, and then by theory.

use std::ops::RangeInclusive;

use crate::prelude::*;
use crate::search::{Budget, OutOfReach};

/// The most positions that a list goes through.
const MOST_POSITIONS: usize = 200_000;
/// The moves that a table spends on searching, when it has something else to turn to.
const BRIEF: u64 = 2_000_000;

pub struct Filler<G: Lab> {
    pub shows: Shows,
    search: Search<G>,
    /// The moves that the search may spend on the whole table.
    moves: u64,
    /// Whether the theorem takes over when the search gives out.
    has_theorem: bool,
    searched: usize,
    /// How many entries the theorem gave, and its name.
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
    /// Shows Grundy values unless asked otherwise. The game's theorem must know them.
    pub fn of_values(game: G, request: &mut TableRequest) -> Self {
        Self::new(game, Shows::Grundy.or_as_asked(request), true)
    }

    /// For a game whose theorem gives the winner, but no Grundy value.
    pub fn of_verdicts(game: G, request: &mut TableRequest) -> Self {
        let shows = Shows::Lost.or_as_asked(request);
        Self::new(game, shows, shows == Shows::Lost)
    }

    pub fn new(game: G, shows: Shows, has_theorem: bool) -> Self {
        let moves = if has_theorem { BRIEF } else { Budget::default().moves };
        let search = Search::with_budget(game, Budget { moves, ..Budget::default() });
        Self { shows, search, moves, has_theorem, searched: 0, others: None }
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
        if found.is_ok() || !self.has_theorem {
            self.searched += 1;
            return Ok(found?);
        }
        let Analysis { grundy, outcome, source, .. } = self.search.game.solve(position)?;
        self.others.get_or_insert((0, source)).0 += 1;
        Ok(self.shows.of(grundy.unwrap_or((outcome == Outcome::Won).into())))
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

    /// One entry for each row and column.
    pub fn grid(
        mut self,
        entries: &str,
        (row_name, rows): (&str, RangeInclusive<u64>),
        (column_name, columns): (&str, RangeInclusive<u64>),
        position: impl Fn(u64, u64) -> G::Position,
    ) -> Result<Table> {
        let (top, left) = (*rows.start(), *columns.start());
        let mut values = vec![Vec::new(); rows.clone().count()];
        let cells = rows.clone().cartesian_product(columns.clone());
        // The nearest to the top left corner come first, and each row still fills from the left.
        for (row, column) in
            cells.sorted_by_key(|(row, column)| (row - top + 1) * (column - left + 1))
        {
            values[(row - top) as usize].push(self.value(&position(row, column))?);
        }
        let (rows, columns) = (Axis::new(row_name, rows), Axis::new(column_name, columns));
        let shows = self.shows;
        Ok(self.finish(&shows.title(entries), Body::Grid(Grid { shows, rows, columns, values })))
    }

    /// A grid whose two axes, with these names, go through the same sizes.
    pub fn square(
        self,
        entries: &str,
        [rows, columns]: [&str; 2],
        sizes: RangeInclusive<u64>,
        position: impl Fn(u64, u64) -> G::Position,
    ) -> Result<Table> {
        self.grid(entries, (rows, sizes.clone()), (columns, sizes), position)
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
        Self::new(game, Shows::Lost, true).lost(title, positions, |lost| {
            Body::list(&headings, lost.iter().map(|position| line(position).into()).collect())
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
