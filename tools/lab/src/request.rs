//! A position or a table, as a user asks for it. A game takes from a request what it uses, so that
//! what is left over can be reported.

use std::ops::RangeInclusive;

use anyhow::{Context, Result, bail, ensure};
use itertools::Itertools;
use rules::{Cell, Edge};

use crate::notation::{MAX_VALUE, NOTHING, count, numbers_in, within};
use crate::table::Shows;

/// A position. Each field after the first is the option with that name.
#[derive(Default)]
pub struct Request {
    /// What is typed after the game's name. One string may hold several words.
    pub words: Vec<String>,
    /// The most stones that a move may take.
    pub max: Option<u64>,
    /// The most piles that a move may take from.
    pub piles: Option<u64>,
    /// The pile that the opening move must take from.
    pub marked: Option<u64>,
    /// The number of columns.
    pub width: Option<u64>,
    /// The most pieces that a move may slide.
    pub pieces: Option<u64>,
    /// Whether pieces may go backwards.
    pub retreats: bool,
    /// Whether Black is to move.
    pub black: bool,
    /// The vertex that the token is on.
    pub at: Option<u64>,
}

/// A table. Each game has a default for whatever is left out.
#[derive(Default)]
pub struct TableRequest {
    pub game: Request,
    /// The largest size to show.
    pub up_to: Option<u64>,
    /// The number of piles, pieces or columns in each position of a list.
    pub length: Option<u64>,
    pub shows: Option<Shows>,
}

impl Request {
    /// The words of the position, one by one.
    pub(crate) fn take_words(&mut self) -> Result<Vec<String>> {
        ensure!(!self.words.is_empty(), "the position is missing");
        let words = std::mem::take(&mut self.words);
        let words = words.iter().flat_map(|word| word.split_whitespace());
        Ok(words.filter(|&word| word != NOTHING).map(String::from).collect())
    }

    /// The word before the position, for games that are a whole family.
    pub(crate) fn first_word(&mut self) -> Result<String> {
        let text = std::mem::take(&mut self.words).join(" ");
        let mut words = text.split_whitespace().map(String::from);
        let first = words.next().context("the position is missing")?;
        self.words = words.collect();
        Ok(first)
    }

    /// Every number, whether spaces or commas part them.
    pub(crate) fn numbers(&mut self) -> Result<Vec<u64>> {
        self.numbers_within(0..=MAX_VALUE)
    }

    pub(crate) fn numbers_within(&mut self, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
        numbers_in(&self.take_words()?.join(" "), range)
    }

    /// Exactly `N` numbers.
    pub(crate) fn exactly<const N: usize>(&mut self) -> Result<[u64; N]> {
        let numbers = self.numbers()?;
        let wanted = count(N as u64, "number");
        let found = numbers.len();
        numbers.try_into().ok().with_context(|| format!("expected {wanted}, found {found}"))
    }

    /// Words such as `2,3`.
    pub(crate) fn pairs(&mut self, range: RangeInclusive<u64>) -> Result<Vec<(u64, u64)>> {
        let pair = |word: &String| match numbers_in(word, range.clone())?[..] {
            [one, other] => Ok((one, other)),
            _ => bail!("expected two numbers joined by a comma, found `{word}`"),
        };
        self.take_words()?.iter().map(pair).collect()
    }

    /// Pairs of vertices, which are numbered from 1 to `last`.
    pub(crate) fn edges(&mut self, last: u64) -> Result<Vec<Edge>> {
        let pairs = self.pairs(1..=last)?;
        Ok(pairs.into_iter().map(|(one, other)| (one as usize, other as usize)).collect())
    }

    /// Different cells, which come back sorted.
    pub(crate) fn cells(&mut self, first: u64) -> Result<Vec<Cell>> {
        let cells = self.pairs(first..=MAX_VALUE)?;
        if let Some((row, column)) = cells.iter().duplicates().next() {
            bail!("{row},{column} is given twice");
        }
        Ok(cells.into_iter().sorted().collect())
    }

    /// The first thing that was given and not taken.
    pub(crate) fn unused(&self) -> Option<&'static str> {
        first_given([
            ("position", !self.words.is_empty()),
            ("--max", self.max.is_some()),
            ("--piles", self.piles.is_some()),
            ("--marked", self.marked.is_some()),
            ("--width", self.width.is_some()),
            ("--pieces", self.pieces.is_some()),
            ("--retreats", self.retreats),
            ("--black", self.black),
            ("--at", self.at.is_some()),
        ])
    }
}

impl TableRequest {
    pub(crate) fn up_to(&mut self, default: u64, range: RangeInclusive<u64>) -> Result<u64> {
        within("--up-to", self.up_to.take().unwrap_or(default), range)
    }

    pub(crate) fn length(&mut self, default: u64) -> Result<usize> {
        Ok(within("--length", self.length.take().unwrap_or(default), 1..=20)? as usize)
    }

    pub(crate) fn shows(&mut self, default: Shows) -> Shows {
        self.shows.take().unwrap_or(default)
    }

    /// The first thing that was given and not taken.
    pub(crate) fn unused(&self) -> Option<&'static str> {
        self.game.unused().or(first_given([
            ("--up-to", self.up_to.is_some()),
            ("--length", self.length.is_some()),
            ("--lost", self.shows == Some(Shows::Lost)),
            ("--grundy", self.shows == Some(Shows::Grundy)),
        ]))
    }
}

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
}
