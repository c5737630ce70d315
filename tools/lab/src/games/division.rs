use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rules::Division;

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source, WIDEST_GRID};
use crate::notation::{MAX_VALUE, MoveName, count, moves, numbers_in, spaced, widest};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::factors::prime_factors;

type Matrix = Vec<Vec<u64>>;
/// Which row, and what it becomes.
type NewRow = (usize, Vec<u64>);

pub const ENTRY: Entry = Entry {
    name: "division",
    rules: "In one row, divide one or more entries, each by a divisor of its own above 1.",
    example: "4,9 8,5",
    problems: &["uva11859"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let words = request.take_words()?;
    let rows: Matrix = words.iter().map(|row| numbers_in(row, 1..=MAX_VALUE)).try_collect()?;
    ensure!(rows.iter().all(|row| !row.is_empty()), "a row has no entries");
    Ok(Opened::board(Division, rows))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let entries = 1..=request.up_to(12, 1..=WIDEST_GRID)?;
    let filler = Filler::of_values(Division, request);
    let axes = ["first entry", "second entry"];
    filler.square("one row of the division game", axes, entries, |x, y| vec![vec![x, y]])
}

impl Playable for Division {
    const MOVE_FORM: &str = "ROW and all its new entries (`1 2 9` makes row 1 into 2,9)";

    fn notation(&self, rows: &Matrix) -> String {
        spaced(rows.iter().map(|row| row.iter().join(",")))
    }

    fn picture(&self, rows: &Matrix) -> String {
        let width = widest(rows.iter().flatten());
        let shown = 90 / (width + 1);
        draw::lines(rows.iter().enumerate().map(|(index, row)| {
            let entries = row.iter().take(shown).map(|entry| format!("{entry:>width$}")).join(" ");
            let more = if row.len() > shown { " ..." } else { "" };
            format!("row {}:  {entries}{more}", index + 1)
        }))
    }

    fn read_move(&self, rows: &Matrix, typed: &[u64]) -> Result<NewRow> {
        let (&number, new) = typed.split_first().context("a move starts with its row")?;
        let index = moves::index("row", number, rows.len())?;
        let old = &rows[index];
        let needed = count(old.len() as u64, "new number");
        ensure!(new.len() == old.len(), "row {number} needs {needed}");
        for (&old, &new) in old.iter().zip(new) {
            ensure!(old.is_multiple_of(new), "{new} does not divide {old}");
        }
        ensure!(new != old, "at least one entry must change");
        Ok((index, new.to_vec()))
    }

    fn name_move(&self, rows: &Matrix, (index, new): &NewRow) -> MoveName {
        let changed = rows[*index].iter().zip(new).filter(|(old, new)| old != new);
        let words = changed.map(|(old, new)| format!("{old} by {}", old / new)).join(" and ");
        let row = *index as u64 + 1;
        MoveName {
            typed: [&[row], &new[..]].concat(),
            words: format!("divide {words} in row {row}"),
        }
    }

    fn solve(&self, rows: &Matrix) -> Result<Analysis<NewRow>> {
        let factors =
            |row: &Vec<u64>| row.iter().map(|&entry| prime_factors(entry).len() as u64).sum();
        let parts = rows.iter().map(factors).collect_vec();
        let theorem = "Bouton's theorem, on the prime factors of each row";
        Ok(Analysis::of_sum(Source::Theorem(theorem), &parts, |row, left| {
            Some((row, without_factors(&rows[row], (parts[row] - left) as usize)))
        }))
    }

    fn working(&self, _: &Matrix, parts: &[u64]) -> String {
        let reason = "A row is a Nim pile with one stone for each prime factor of each entry, repeats included:";
        working::xor(reason, &working::numbered("row", parts))
    }

    /// The rules find divisors by trial, which is too slow for large entries.
    fn any_move(&self, rows: &Matrix) -> Option<NewRow> {
        let index = rows.iter().position(|row| row.iter().any(|&entry| entry > 1))?;
        Some((index, without_factors(&rows[index], 1)))
    }
}

/// The row with its first `to_remove` prime factors divided out.
fn without_factors(row: &[u64], mut to_remove: usize) -> Vec<u64> {
    let mut row = row.to_vec();
    for entry in &mut row {
        if to_remove == 0 {
            break;
        }
        for factor in prime_factors(*entry).into_iter().take(to_remove) {
            *entry /= factor;
            to_remove -= 1;
        }
    }
    row
}
