//! What `cargo game` knows of each game beyond its rules: how to type it, draw it and win it.

mod analysis;
mod board;
pub(crate) mod draw;
mod games;
pub(crate) mod request;
pub(crate) mod takes;
pub(crate) mod working;

pub(crate) use analysis::LITERAL_SEARCH;
pub use analysis::{Analysis, Method};
pub use board::{Board, Explanation, Opened, Played};
pub(crate) use draw::widest;
pub use games::{GAMES, Geography, Graph, GrundysGame};
pub use request::{Request, TableRequest, numbers_in};

use crate::prelude::*;
use crate::search::Budget;

/// What the commands need of a [`Lab`] before there is a position.
pub struct Entry {
    pub name: &'static str,
    pub rules: &'static str,
    pub example: &'static str,
    pub problems: &'static [&'static str],
    open: fn(&mut Request) -> Result<Opened>,
    table: fn(&mut TableRequest) -> Result<Table>,
}

/// A game, with its words, its picture and its theory. Piles and the like are numbered from 1
/// here, except where the game's problem numbers them from 0.
pub trait Lab: Game + Clone + 'static {
    const NAME: &str;
    /// The rules, in a line.
    const RULES: &str;
    /// A position, as it is typed after the name.
    const EXAMPLE: &str;
    const PROBLEMS: &[&str] = &[];
    /// How a move is typed, if not as in Nim.
    const MOVE_FORM: &str = "PILE STONES (`2 1` takes 1 stone from pile 2)";

    /// Only impartial games in which the last move wins have Grundy values.
    const HAS_VALUES: bool = !Self::MISERE;

    fn open(request: &mut Request) -> Result<Opened>;

    fn table(request: &mut TableRequest) -> Result<Table>;

    /// A position as it is typed after the game's name, and as a picture.
    fn show(&self, position: &Self::Position) -> (String, String);

    /// The move that a user means, or why it is illegal. This works at any size.
    fn read_move(&self, position: &Self::Position, typed: &[u64]) -> Result<Self::Move>;

    /// A move as it is typed, and in words that can follow "I" or "you".
    fn name_move(&self, position: &Self::Position, chosen: &Self::Move) -> (Vec<u64>, String);

    /// Who wins, and how.
    fn solve(&self, position: &Self::Position) -> Result<Analysis<Self::Move>>;

    /// The reasoning behind [`solve`](Self::solve), given the [`Analysis::parts`] that it found.
    fn working(&self, position: &Self::Position, parts: &[u64]) -> String;

    /// Something to play when nothing wins. `None` once the game is over.
    fn any_move(&self, position: &Self::Position) -> Option<Self::Move> {
        self.moves(position).next()
    }

    /// What a move scores, in a game that is played for points.
    fn points(&self, _position: &Self::Position, _chosen: &Self::Move) -> i64 {
        0
    }

    /// The Grundy value by a brief search, for games whose theorem gives only the winner.
    fn searched_value(&self, position: &Self::Position) -> Option<Grundy> {
        brief_search(self, position)
    }
}

fn brief_search<G: Game + Clone>(game: &G, position: &G::Position) -> Option<Grundy> {
    let budget = Budget { moves: 1_000_000, megabytes: 16 };
    Search::with_budget(game.clone(), budget).grundy(position).ok()
}

/// The game with this name, or behind the problem with this id.
pub fn find(name: &str) -> Result<&'static Entry> {
    let name = name.to_lowercase();
    let names = GAMES.iter().flat_map(|entry| {
        std::iter::once(&entry.name).chain(entry.problems).map(move |&known| (known, entry))
    });
    let likeness = |known: &str| (1000.0 * strsim::jaro_winkler(&name, known)) as u32;
    match names.max_by_key(|&(known, _)| (known == name, likeness(known))) {
        Some((known, entry)) if known == name => Ok(entry),
        Some((known, _)) if likeness(known) > 750 => {
            bail!("there is no game `{name}`; did you mean `{known}`?")
        }
        _ => bail!("there is no game `{name}`; `cargo game list` shows them all"),
    }
}

impl Entry {
    const fn of<G: Lab>() -> Self {
        let (name, rules, example, problems) = (G::NAME, G::RULES, G::EXAMPLE, G::PROBLEMS);
        Self { name, rules, example, problems, open: G::open, table: G::table }
    }

    pub fn open(&self, mut request: Request) -> Result<Opened> {
        let Self { name, example, .. } = self;
        let opened = (self.open)(&mut request).map_err(|error| {
            anyhow::anyhow!("{error}\nA position is typed like this: {name} {example}")
        })?;
        if let Some(unused) = request.unused() {
            bail!("{name} takes no {unused}");
        }
        Ok(opened)
    }

    pub fn table(&self, mut request: TableRequest) -> Result<Table> {
        let table = (self.table)(&mut request)?;
        if let Some(unused) = request.unused() {
            bail!("this table of {} takes no {unused}", self.name);
        }
        Ok(table)
    }
}
