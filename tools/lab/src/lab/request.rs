//! What was typed on the command line. A game takes what it uses, so that what is left over can be
//! reported.

use std::ops::RangeInclusive;

use clap::Args;

use crate::prelude::*;

/// How a position without piles, pieces or edges is typed.
const NOTHING: &str = "none";

#[derive(Args, Default)]
pub struct Request {
    /// The position; `cargo game list` has an example for each game
    #[arg(value_name = "POSITION", allow_negative_numbers = true)]
    pub words: Vec<String>,
    /// bash, fibonacci: the most stones that the move may take
    #[arg(long, value_name = "N", help_heading = "Rules")]
    pub max: Option<u64>,
    /// nim-k: the most piles that a move may take from
    #[arg(long, value_name = "K", help_heading = "Rules")]
    pub piles: Option<u64>,
    /// forced-nim: the pile that the opening move must take from
    #[arg(long, value_name = "PILE", help_heading = "Rules")]
    pub marked: Option<u64>,
    /// northcott: the number of columns
    #[arg(long, value_name = "N", help_heading = "Rules")]
    pub width: Option<u64>,
    /// black-and-white: the most pieces that a move may slide
    #[arg(long, value_name = "D", help_heading = "Rules")]
    pub pieces: Option<u64>,
    /// black-and-white: pieces may also go backwards
    #[arg(long, help_heading = "Rules")]
    pub retreats: bool,
    /// black-and-white: Black is to move
    #[arg(long, help_heading = "Rules")]
    pub black: bool,
    /// graph, geography: the vertex that the token is on [default: 1]
    #[arg(long, value_name = "VERTEX", help_heading = "Rules")]
    pub at: Option<u64>,
}

#[derive(Args, Default)]
pub struct TableRequest {
    #[command(flatten)]
    pub game: Request,
    /// The largest pile, coordinate or other size to show
    #[arg(long, value_name = "N", help_heading = "Table")]
    pub up_to: Option<u64>,
    /// In a list of lost positions: the number of piles, pieces or columns
    #[arg(long, value_name = "N", help_heading = "Table")]
    pub length: Option<u64>,
    /// Mark the lost positions, in place of Grundy values
    #[arg(long, help_heading = "Table")]
    pub lost: bool,
    /// Show Grundy values, in place of marks
    #[arg(long, conflicts_with = "lost", help_heading = "Table")]
    pub grundy: bool,
}

impl Request {
    pub(super) fn take_words(&mut self) -> Result<Vec<String>> {
        ensure!(!self.words.is_empty(), "the position is missing");
        let words = std::mem::take(&mut self.words);
        let words = words.iter().flat_map(|word| word.split_whitespace());
        Ok(words.filter(|&word| word != NOTHING).map(String::from).collect())
    }

    /// The word before the position, for games that are a whole family.
    pub(super) fn first_word(&mut self) -> Result<String> {
        let text = std::mem::take(&mut self.words).join(" ");
        let mut words = text.split_whitespace().map(String::from);
        let first = words.next().context("the position is missing")?;
        self.words = words.collect();
        Ok(first)
    }

    /// Every number, whether spaces or commas part them.
    pub(super) fn numbers(&mut self) -> Result<Vec<u64>> {
        self.numbers_within(0..=MAX_VALUE)
    }

    pub(super) fn numbers_within(&mut self, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
        numbers_in(&self.take_words()?.join(" "), range)
    }

    /// Exactly `N` numbers.
    pub(super) fn exactly<const N: usize>(&mut self) -> Result<[u64; N]> {
        let numbers = self.numbers()?;
        let (wanted, found) = (count(N as u64, "number"), numbers.len());
        numbers.try_into().ok().with_context(|| format!("expected {wanted}, found {found}"))
    }

    /// Words such as `2,3`.
    pub(super) fn pairs(&mut self, range: RangeInclusive<u64>) -> Result<Vec<(u64, u64)>> {
        let pair = |word: &String| match numbers_in(word, range.clone())?[..] {
            [one, other] => Ok((one, other)),
            _ => bail!("expected two numbers joined by a comma, found `{word}`"),
        };
        self.take_words()?.iter().map(pair).collect()
    }

    /// Pairs of vertices, which are numbered from 1 to `last`.
    pub(super) fn edges(&mut self, last: u64) -> Result<Vec<Edge>> {
        Ok(self.pairs(1..=last)?.into_iter().map(|(a, b)| (a as usize, b as usize)).collect())
    }

    /// Different cells, which come back sorted.
    pub(super) fn cells(&mut self, first: u64) -> Result<Vec<Cell>> {
        let cells = self.pairs(first..=MAX_VALUE)?;
        if let Some((row, column)) = cells.iter().duplicates().next() {
            bail!("{row},{column} is given twice");
        }
        Ok(cells.into_iter().sorted().collect())
    }

    pub(super) fn unused(&self) -> Option<&'static str> {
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

    pub(super) fn unused(&self) -> Option<&'static str> {
        self.game.unused().or(first_given([
            ("--up-to", self.up_to.is_some()),
            ("--length", self.length.is_some()),
            ("--lost", self.lost),
            ("--grundy", self.grundy),
        ]))
    }
}

fn first_given<const N: usize>(options: [(&'static str, bool); N]) -> Option<&'static str> {
    options.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
}

/// The numbers in `text`, parted by spaces or commas.
pub fn numbers_in(text: &str, range: RangeInclusive<u64>) -> Result<Vec<u64>> {
    let words = text.split(|letter: char| letter == ',' || letter.is_whitespace());
    let number = |word: &str| match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => bail!("expected a whole number {}, found `{word:.40}`", bounds(&range)),
    };
    words.filter(|word| !word.is_empty()).map(number).collect()
}

pub fn within(name: &str, value: u64, range: RangeInclusive<u64>) -> Result<u64> {
    ensure!(range.contains(&value), "{name} must be {}, not {value}", bounds(&range));
    Ok(value)
}

/// The value of an option that the game cannot do without.
pub fn positive(name: &str, value: Option<u64>) -> Result<u64> {
    within(name, value.with_context(|| format!("{name} is missing"))?, 1..=MAX_VALUE)
}

fn bounds(range: &RangeInclusive<u64>) -> String {
    match *range.end() {
        MAX_VALUE => format!("from {} to 10^18", range.start()),
        u64::MAX => format!("from {} to 2^64 - 1", range.start()),
        end => format!("from {} to {end}", range.start()),
    }
}

/// "1 stone", "2 stones".
pub fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Words as a position is typed.
pub fn spaced(words: impl IntoIterator<Item = impl std::fmt::Display>) -> String {
    Some(words.into_iter().join(" ")).filter(|text| !text.is_empty()).unwrap_or(NOTHING.into())
}

pub fn spaced_pairs<T: std::fmt::Display>(pairs: &[(T, T)]) -> String {
    spaced(pairs.iter().map(|(one, other)| format!("{one},{other}")))
}
