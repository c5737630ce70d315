use crate::prelude::*;

impl Lab for Coins {
    const NAME: &str = "coins";
    const RULES: &str = "Turn a connected set of coins that has a tails (T) in both its last row and its last column.";
    const EXAMPLE: &str = "HHH TTH";
    const PROBLEMS: &[&str] = &["p2594"];
    const MOVE_FORM: &str = "every coin to turn, each as ROW,COLUMN from 0 (`1,0 1,1`)";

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

    fn table(request: &mut TableRequest) -> Result<Table> {
        let last = request.up_to(7, 1..=7)?;
        let game = with_size(last as usize + 1, last as usize + 1)?;
        let filler = Filler::of_values(game, request);
        let coin = |x, y| game.coin(x as usize, y as usize);
        filler.square("one coin that shows tails", ["row", "column"], 0..=last, coin)
    }

    fn show(&self, &tails: &u64) -> (String, String) {
        let (rows, columns) = self.size();
        let face = |row, column| if tails & self.coin(row, column) == 0 { "H" } else { "T" };
        let typed = (0..rows).map(|row| (0..columns).map(|column| face(row, column)).join(""));
        let mark = |row, column| face(row as usize, column as usize).into();
        (spaced(typed), draw::grid(0..rows as u64, 0..columns as u64, mark))
    }

    fn read_move(&self, tails: &u64, typed: &[u64]) -> Result<u64> {
        let are_pairs = !typed.is_empty() && typed.len().is_multiple_of(2);
        ensure!(are_pairs, "each coin needs a row and a column");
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
        let has_corner = set & corner != 0;
        ensure!(has_corner, "the set must hold {row},{column}, in its last row and last column");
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
        let theorem = "2^(x + y) for the coin x,y, or the lowest bit of x + y + 1 on the border";
        let cells = self.cells(*tails).collect_vec();
        let values = cells.iter().copied().map(value).collect();
        Ok(Analysis::of_sum(theorem, values, |index, wanted| set_worth(self, cells[index], wanted)))
    }

    fn working(&self, &tails: &u64, parts: &[u64]) -> String {
        let names = self.cells(tails).map(|(row, column)| format!("coin {row},{column}"));
        working::of_parts("coin that shows tails", names, parts)
    }
}

fn with_size(rows: usize, columns: usize) -> Result<Coins> {
    Coins::new(rows, columns).context("a grid has from 1 to 64 coins")
}

fn value((row, column): (usize, usize)) -> u64 {
    if row.min(column) == 0 {
        1 << (row + column + 1).trailing_zeros()
    } else {
        1 << (row + column)
    }
}

/// A legal set with this corner, whose other coins are worth `wanted`. That must be less than the
/// corner's value. The three cases are those of the proof of p2594.
fn set_worth(game: &Coins, (row, column): (usize, usize), wanted: u64) -> Option<u64> {
    let corner = game.coin(row, column);
    let worth = |set: u64| nim_sum(game.cells(set & !corner).map(value));
    // The rest is written for a corner on or above the diagonal.
    let coin = |x, y| if row <= column { game.coin(x, y) } else { game.coin(y, x) };
    let (near, far) = (row.min(column), row.max(column));
    let border_from = |first| (first..=far).map(|y| coin(0, y)).sum::<u64>();
    match near {
        0 => (0..=far).map(border_from).find(|&set| worth(set) == wanted),
        1 => {
            let missing = wanted ^ worth(border_from(1));
            let spare = std::iter::once(coin(0, 0)).chain((0..far).map(|y| coin(1, y)));
            let chosen: u64 = spare.filter(|&coin| worth(coin) & missing != 0).sum();
            let set = corner | border_from(1) | chosen;
            let is_cut_off = set & (coin(0, 0) | coin(1, 0) | coin(1, 1)) == coin(1, 0);
            Some(if is_cut_off { set ^ coin(1, 0) ^ coin(0, 1) } else { set })
        }
        _ => {
            let half = value((row, column - 1));
            let above = if wanted < half { game.coin(row - 1, column) } else { 0 };
            Some(corner | above | set_worth(game, (row, column - 1), wanted % half)?)
        }
    }
}
