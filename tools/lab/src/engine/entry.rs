//! A game's line in the list of games.

use anyhow::{Result, anyhow, bail};
use itertools::Itertools;

use super::board::Opened;
use crate::request::{Request, TableRequest};
use crate::table::Table;

/// What there is of a game before there is a position.
pub struct Entry {
    pub name: &'static str,
    /// The rules, in a line.
    pub rules: &'static str,
    /// A position, as it is typed after the name.
    pub example: &'static str,
    /// The ids of the problems that are about this game.
    pub problems: &'static [&'static str],
    pub(crate) open: fn(&mut Request) -> Result<Opened>,
    pub(crate) table: fn(&mut TableRequest) -> Result<Table>,
}

impl Entry {
    /// Reads a position. An option that the game does not use is an error.
    pub fn open(&self, mut request: Request) -> Result<Opened> {
        let Self { name, example, .. } = self;
        let opened = (self.open)(&mut request)
            .map_err(|error| anyhow!("{error}\nA position is typed like this: {name} {example}"))?;
        if let Some(unused) = request.unused() {
            bail!("{name} takes no {unused}");
        }
        Ok(opened)
    }

    /// Makes a table. An option that the table does not use is an error.
    pub fn table(&self, mut request: TableRequest) -> Result<Table> {
        let table = (self.table)(&mut request)?;
        if let Some(unused) = request.unused() {
            bail!("this table of {} takes no {unused}", self.name);
        }
        Ok(table)
    }

    /// The rules, with a typed position's own numbers in place of options such as `--max`.
    pub fn rules_at(&self, position: &str) -> String {
        let mut rules = self.rules.to_string();
        for (word, next) in position.split(' ').tuple_windows() {
            if word.starts_with("--") {
                rules = rules.replace(word, next);
            }
        }
        rules
    }
}
