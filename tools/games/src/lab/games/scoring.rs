use super::prelude::*;
use crate::lab::{LITERAL_SEARCH, Method};
use crate::rules::{Game, Scoring};
use crate::search::{Minimax, Outcome};

pub const GAME: Entry = Entry {
    name: "scoring",
    rules: "Take a whole pile that is next to a taken one (0). The larger total wins.",
    example: "1 2 0 3 7 4 0 9",
    problems: &["p3210"],
    open,
    table,
};

type Row = Vec<Option<i64>>;

fn read_piles(request: &mut Request, most: u64) -> Result<Vec<u64>> {
    let piles = request.numbers()?;
    within("the number of piles", piles.len() as u64, 1..=most)?;
    let total = piles.iter().try_fold(0_i64, |total, &pile| total.checked_add(pile as i64));
    total.context("the piles must add up to less than 2^63")?;
    Ok(piles)
}

fn open(request: &mut Request) -> Result<Opened> {
    let piles = read_piles(request, 1000)?;
    ensure!(piles.contains(&0), "at least one pile must be taken already, and typed as 0");
    Opened::at(Scoring, Scoring::start(&piles))
}

/// Some piles in every order. With 1, 3 and 9, a lead shows who took each pile.
fn table(request: &mut TableRequest) -> Result<Table> {
    let given = &mut request.game;
    let piles = if given.words.is_empty() { vec![1, 3, 9] } else { read_piles(given, 6)? };
    let mut search = Minimax::default();
    let mut entries = Vec::new();
    for order in piles.iter().copied().permutations(piles.len()).unique() {
        let mut entry = Vec::new();
        for row in [[&[0], &order[..], &[0]].concat(), [&[0], &order[..]].concat()] {
            let (first, second) = search.scores(&Scoring::start(&row))?;
            entry.extend([
                spaced(row),
                format!("{first} to {second}"),
                (first - second).to_string(),
            ]);
        }
        entries.push(entry);
    }
    let body = Body::list(
        &["both ends open", "scores", "lead", "one end open", "scores", "lead"],
        entries,
    );
    let title = format!("Scores under best play, for the piles {} in every order", spaced(piles));
    Ok(Table::new(&title, body, LITERAL_SEARCH))
}

/// A best pile to take: the one that leaves the opponent least.
fn best_pile(search: &mut Minimax, row: &Row) -> Result<Option<usize>> {
    let reply = |pile| Ok((search.scores(&Scoring.after(row, &pile))?.0, pile));
    let replies: Result<Vec<_>> = Scoring.moves(row).map(reply).collect();
    Ok(replies?.into_iter().min().map(|(_, pile)| pile))
}

impl Lab for Scoring {
    const MOVE_FORM: &str = "the number of the pile to take, counting from 1 on the left";
    const HAS_VALUES: bool = false;

    fn write(&self, row: &Row) -> String {
        spaced(row.iter().map(|pile| pile.unwrap_or(0)))
    }

    fn draw(&self, row: &Row) -> String {
        draw::piles("pile", 1, &row.iter().map(|pile| pile.unwrap_or(0) as u64).collect_vec())
    }

    fn read_move(&self, row: &Row, typed: &[u64]) -> Result<usize> {
        let [number] = takes::exactly(typed)?;
        let pile = takes::index("pile", number, row.len())?;
        ensure!(row[pile].is_some(), "pile {number} is taken already");
        ensure!(self.moves(row).contains(&pile), "pile {number} is not next to a taken one");
        Ok(pile)
    }

    fn name_move(&self, row: &Row, pile: &usize) -> (Vec<u64>, String) {
        (
            vec![*pile as u64 + 1],
            format!("take pile {}, which holds {}", pile + 1, self.points(row, pile)),
        )
    }

    /// The parts are the piles of one best game, in the order in which they are taken.
    fn solve(&self, row: &Row) -> Result<Analysis<usize>> {
        let mut search = Minimax::default();
        let (first, second) = search.scores(row)?;
        let best_move = best_pile(&mut search, row)?;
        let (mut left, mut parts) = (row.clone(), Vec::new());
        while let Some(pile) = best_pile(&mut search, &left)? {
            parts.extend(left[pile].take().map(|stones| stones as u64));
        }
        let analysis = Analysis::new(Method::Search, LITERAL_SEARCH, first > second, best_move);
        let outcome = if first == second { Outcome::Drawn } else { analysis.outcome };
        Ok(Analysis { outcome, parts, scores: Some((first, second)), ..analysis })
    }

    fn working(&self, _: &Row, taken: &[u64]) -> String {
        let share = |first: usize| spaced(taken.iter().skip(first).step_by(2));
        format!(
            "Each player takes the pile that leaves the other least. One such game goes like this:\n\n  \
             first player:   {}\n  second player:  {}",
            share(0),
            share(1)
        )
    }

    fn points(&self, row: &Row, &pile: &usize) -> i64 {
        row[pile].unwrap_or(0)
    }
}
