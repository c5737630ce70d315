use machine_factor::{Factorization, factorize};

use crate::prelude::*;

type Rows = Vec<Vec<u64>>;
type NewRow = (usize, Vec<u64>);

impl Lab for Division {
    const NAME: &str = "division";
    const RULES: &str =
        "In one row, divide one or more entries, each by a divisor of its own above 1.";
    const EXAMPLE: &str = "4,9 8,5";
    const PROBLEMS: &[&str] = &["uva11859"];
    const MOVE_FORM: &str = "ROW and all its new entries (`1 2 9` makes row 1 into 2,9)";

    fn open(request: &mut Request) -> Result<Opened> {
        let words = request.take_words()?;
        let rows: Rows = words.iter().map(|row| numbers_in(row, 1..=MAX_VALUE)).try_collect()?;
        ensure!(rows.iter().all(|row| !row.is_empty()), "a row has no entries");
        Opened::at(Division, rows)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let entries = 1..=request.up_to(12, 1..=WIDEST_GRID)?;
        let filler = Filler::of_values(Division, request);
        let axes = ["first entry", "second entry"];
        filler.square("one row of the division game", axes, entries, |x, y| vec![vec![x, y]])
    }

    fn show(&self, rows: &Rows) -> (String, String) {
        let width = draw::widest(rows.iter().flatten());
        let shown = 90 / (width + 1);
        let picture = draw::lines(rows.iter().enumerate().map(|(index, row)| {
            let entries = row.iter().take(shown).map(|entry| format!("{entry:>width$}")).join(" ");
            format!("row {}:  {entries}{}", index + 1, if row.len() > shown { " ..." } else { "" })
        }));
        (spaced(rows.iter().map(|row| row.iter().join(","))), picture)
    }

    fn read_move(&self, rows: &Rows, typed: &[u64]) -> Result<NewRow> {
        let (&number, new) = typed.split_first().context("a move starts with its row")?;
        let index = takes::index("row", number, rows.len())?;
        let old = &rows[index];
        let needed = count(old.len() as u64, "new number");
        ensure!(new.len() == old.len(), "row {number} needs {needed}");
        for (&old, &new) in old.iter().zip(new) {
            ensure!(old.is_multiple_of(new), "{new} does not divide {old}");
        }
        ensure!(new != old, "at least one entry must change");
        Ok((index, new.to_vec()))
    }

    fn name_move(&self, rows: &Rows, (index, new): &NewRow) -> (Vec<u64>, String) {
        let changed = rows[*index].iter().zip(new).filter(|(old, new)| old != new);
        let words = changed.map(|(old, new)| format!("{old} by {}", old / new)).join(" and ");
        let row = *index as u64 + 1;
        ([&[row], &new[..]].concat(), format!("divide {words} in row {row}"))
    }

    fn solve(&self, rows: &Rows) -> Result<Analysis<NewRow>> {
        let factors =
            |row: &Vec<u64>| row.iter().map(|&entry| prime_factors(entry).len() as u64).sum();
        let parts = rows.iter().map(factors).collect_vec();
        let theorem = "Bouton's theorem, on the prime factors of each row";
        Ok(Analysis::of_sum(theorem, parts.clone(), |row, left| {
            Some((row, without_factors(&rows[row], (parts[row] - left) as usize)))
        }))
    }

    fn working(&self, _: &Rows, parts: &[u64]) -> String {
        let reason = "A row is a Nim pile with one stone for each prime factor of each entry, repeats included:";
        working::xor(reason, &working::numbered("row", parts))
    }

    /// The rules find divisors by trial, which is too slow for large entries.
    fn any_move(&self, rows: &Rows) -> Option<NewRow> {
        let index = rows.iter().position(|row| row.iter().any(|&entry| entry > 1))?;
        Some((index, without_factors(&rows[index], 1)))
    }
}

/// With repeats, from the smallest.
pub(super) fn prime_factors(entry: u64) -> Vec<u64> {
    if entry < 2 {
        return Vec::new();
    }
    let Factorization { factors, powers, len } = factorize(entry);
    let repeated = |index: usize| vec![factors[index]; powers[index].into()];
    (0..len).flat_map(repeated).sorted().collect()
}

/// The row with its first `count` prime factors divided out.
fn without_factors(row: &[u64], mut count: usize) -> Vec<u64> {
    let divided = |&entry: &u64| {
        let factors = if count > 0 { prime_factors(entry) } else { Vec::new() };
        let removed = &factors[..count.min(factors.len())];
        count -= removed.len();
        entry / removed.iter().product::<u64>()
    };
    row.iter().map(divided).collect()
}
