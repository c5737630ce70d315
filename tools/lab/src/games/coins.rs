use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rules::Coins;

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Source};
use crate::notation::{MoveName, spaced, spaced_pairs, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::Table;
use crate::theory::coins::{set_worth, value};

pub const ENTRY: Entry = Entry {
    name: "coins",
    rules: "Turn a connected set of coins that has a tails (T) in both its last row and its last column.",
    example: "HHH TTH",
    problems: &["p2594"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let rows = request.take_words()?.iter().map(|row| row.to_uppercase()).collect_vec();
    ensure!(rows.concat().chars().all(|coin| "HT".contains(coin)), "a coin is H or T");
    ensure!(rows.iter().map(String::len).all_equal(), "the rows differ in length");
    let game = with_size(rows.len(), rows.first().map_or(0, String::len))?;
    let tails = rows.iter().enumerate().flat_map(|(row, coins)| {
        coins.match_indices('T').map(move |(column, _)| game.coin(row, column))
    });
    Ok(Opened::board(game, tails.sum()))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let last = request.up_to(7, 1..=7)?;
    let game = with_size(last as usize + 1, last as usize + 1)?;
    let filler = Filler::of_values(game, request);
    let coin = |x, y| game.coin(x as usize, y as usize);
    filler.square("one coin that shows tails", ["row", "column"], 0..=last, coin)
}

impl Playable for Coins {
    const MOVE_FORM: &str = "every coin to turn, each as ROW,COLUMN from 0 (`1,0 1,1`)";

    fn notation(&self, &tails: &u64) -> String {
        let (rows, columns) = self.size();
        let line = |row| (0..columns).map(|column| face(self, tails, row, column)).join("");
        spaced((0..rows).map(line))
    }

    fn picture(&self, &tails: &u64) -> String {
        let (rows, columns) = self.size();
        let mark = |row, column| face(self, tails, row as usize, column as usize);
        draw::grid(0..rows as u64, 0..columns as u64, mark)
    }

    fn read_move(&self, tails: &u64, typed: &[u64]) -> Result<u64> {
        let are_pairs = !typed.is_empty() && typed.len().is_multiple_of(2);
        ensure!(are_pairs, "each coin needs a row and a column");
        let (rows, columns) = self.size();
        let mut set = 0;
        let mut last_row = 0;
        let mut last_column = 0;
        for (&row, &column) in typed.iter().tuples() {
            let row = within("a row", row, 0..=rows as u64 - 1)? as usize;
            let column = within("a column", column, 0..=columns as u64 - 1)? as usize;
            ensure!(set & self.coin(row, column) == 0, "{row},{column} is named twice");
            set |= self.coin(row, column);
            last_row = last_row.max(row);
            last_column = last_column.max(column);
        }
        let corner = self.coin(last_row, last_column);
        ensure!(
            set & corner != 0,
            "the set must hold {last_row},{last_column}, in its last row and last column"
        );
        ensure!(
            tails & corner != 0,
            "the set's last coin, {last_row},{last_column}, must show tails"
        );
        let mut joined = corner;
        for _ in 0..set.count_ones() {
            joined |= self.neighbours(joined) & set;
        }
        ensure!(joined == set, "the coins must be connected by their edges");
        Ok(set)
    }

    fn name_move(&self, _: &u64, &set: &u64) -> MoveName {
        let cells = self.cells(set).collect_vec();
        let typed = cells.iter().flat_map(|&(row, column)| [row as u64, column as u64]).collect();
        MoveName { typed, words: format!("turn {}", spaced_pairs(&cells)) }
    }

    fn solve(&self, tails: &u64) -> Result<Analysis<u64>> {
        let theorem = "2^(x + y) for the coin x,y, or the lowest bit of x + y + 1 on the border";
        let cells = self.cells(*tails).collect_vec();
        let values = cells.iter().copied().map(value).collect_vec();
        Ok(Analysis::of_sum(Source::Theorem(theorem), &values, |index, wanted| {
            set_worth(self, cells[index], wanted)
        }))
    }

    fn working(&self, &tails: &u64, parts: &[u64]) -> String {
        let names = self.cells(tails).map(|(row, column)| format!("coin {row},{column}"));
        working::of_parts("coin that shows tails", names, parts)
    }
}

fn with_size(rows: usize, columns: usize) -> Result<Coins> {
    Coins::new(rows, columns).context("a grid has from 1 to 64 coins")
}

fn face(game: &Coins, tails: u64, row: usize, column: usize) -> char {
    if tails & game.coin(row, column) == 0 { 'H' } else { 'T' }
}
