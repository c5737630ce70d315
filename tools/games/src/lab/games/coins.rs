use super::prelude::*;
use crate::rules::Coins;
use crate::sums::Sum;

pub const GAME: Entry = Entry {
    name: "coins",
    rules: "Turn a connected set of coins that has a tails (T) in both its last row and its last column.",
    example: "HHH TTH",
    problems: &["p2594"],
    open,
    table,
};

fn with_size(rows: usize, columns: usize) -> Result<Coins> {
    Coins::new(rows, columns).context("the search takes grids of 1 to 64 coins")
}

fn open(request: &mut Request) -> Result<Opened> {
    let rows = request.take_words()?.iter().map(|row| row.to_uppercase()).collect_vec();
    ensure!(rows.concat().chars().all(|coin| "HT".contains(coin)), "a coin is H or T");
    ensure!(rows.iter().map(String::len).all_equal(), "the rows differ in length");
    let game = with_size(rows.len(), rows.first().map_or(0, String::len))?;
    let tails = rows.iter().enumerate().flat_map(|(row, coins)| {
        coins.match_indices('T').map(move |(column, _)| game.coin(row, column))
    });
    Opened::at(game, tails.sum())
}

/// A coin has a move for nearly every subset of the rectangle above and left of it, so the table
/// stops where that holds this many coins.
const MOST_COINS: u64 = 20;

fn table(request: &mut TableRequest) -> Result<Table> {
    let last = request.up_to(7, 1..=7)?;
    let game = with_size(last as usize + 1, last as usize + 1)?;
    let filler = Filler::or_parts(game, Shows::Grundy.or_as_asked(request));
    let is_in_reach = |row, column| (row + 1) * (column + 1) <= MOST_COINS;
    let table = filler.grid(
        "one coin that shows tails",
        ("row", 0..=last),
        ("column", 0..=last),
        |row, column| is_in_reach(row, column).then(|| game.coin(row as usize, column as usize)),
    )?;
    if is_in_reach(last, last) {
        return Ok(table);
    }
    Ok(table.note(format!(
        "Blank: too many moves to search, since (row + 1) * (column + 1) exceeds {MOST_COINS}."
    )))
}

impl Sum for Coins {
    type Part = u64;

    fn parts(&self, &tails: &u64) -> impl Iterator<Item = u64> {
        let sets = std::iter::successors(Some(tails), |set| Some(set & set.wrapping_sub(1)));
        sets.take_while(|&set| set != 0).map(|set| 1 << set.trailing_zeros())
    }

    fn alone(&self, coin: u64) -> u64 {
        coin
    }
}

fn face(game: &Coins, tails: u64, row: usize, column: usize) -> &'static str {
    if tails & game.coin(row, column) == 0 { "H" } else { "T" }
}

impl Lab for Coins {
    const MOVE_FORM: &str = "every coin to turn, each as ROW,COLUMN from 0 (`1,0 1,1`)";

    fn write(&self, &tails: &u64) -> String {
        let (rows, columns) = self.size();
        spaced(
            (0..rows).map(|row| (0..columns).map(|column| face(self, tails, row, column)).join("")),
        )
    }

    fn draw(&self, &tails: &u64) -> String {
        let (rows, columns) = self.size();
        draw::grid(0..rows as u64, 0..columns as u64, |row, column| {
            face(self, tails, row as usize, column as usize).into()
        })
    }

    fn read_move(&self, tails: &u64, typed: &[u64]) -> Result<u64> {
        ensure!(
            !typed.is_empty() && typed.len().is_multiple_of(2),
            "each coin needs a row and a column"
        );
        let (rows, columns) = self.size();
        let (mut set, mut last) = (0, (0, 0));
        for (&row, &column) in typed.iter().tuples() {
            let row = within("a row", row, 0..=rows as u64 - 1)? as usize;
            let column = within("a column", column, 0..=columns as u64 - 1)? as usize;
            ensure!(set & self.coin(row, column) == 0, "{row},{column} is named twice");
            set |= self.coin(row, column);
            last = (row.max(last.0), column.max(last.1));
        }
        let ((row, column), corner) = (last, self.coin(last.0, last.1));
        ensure!(
            set & corner != 0,
            "the set must hold {row},{column}, in its last row and last column"
        );
        ensure!(tails & corner != 0, "the set's last coin, {row},{column}, must show tails");
        let joined =
            (0..set.count_ones()).fold(corner, |joined, _| joined | self.neighbours(joined) & set);
        ensure!(joined == set, "the coins must be connected by their edges");
        Ok(set)
    }

    fn name_move(&self, _: &u64, &set: &u64) -> (Vec<u64>, String) {
        let cells = self.cells(set).collect_vec();
        let typed = cells.iter().flat_map(|&(row, column)| [row as u64, column as u64]).collect();
        (typed, format!("turn {}", spaced_pairs(&cells)))
    }

    fn solve(&self, tails: &u64) -> Result<Analysis<u64>> {
        Analysis::by_parts(*self, tails)
    }

    fn working(&self, &tails: &u64, parts: &[u64]) -> String {
        let names = self.cells(tails).map(|(row, column)| format!("coin {row},{column}"));
        working::of_parts("coin that shows tails", names, parts)
    }
}
