use std::cmp::Ordering;

use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use rules::search::{Minimax, Outcome};
use rules::{Game, Nim, Scoring};

use crate::engine::{Analysis, Entry, Opened, Playable, Scores, Source};
use crate::notation::{MoveName, moves, spaced, within};
use crate::request::{Request, TableRequest};
use crate::table::{Body, Table};
use crate::theory::scoring::{PileRow, best_pile, lead};

pub const ENTRY: Entry = Entry {
    name: "scoring",
    rules: "Take a whole pile that is next to a taken one (0). The larger total wins.",
    example: "1 2 0 3 7 4 0 9",
    problems: &["p3210"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let piles = read_piles(request, 1000)?;
    ensure!(piles.contains(&0), "at least one pile must be taken already, and typed as 0");
    Ok(Opened::board(Scoring, Scoring::start(&piles)))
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
            let lead = (first - second).to_string();
            entry.extend([spaced(row), format!("{first} to {second}"), lead]);
        }
        entries.push(entry);
    }
    let headings = ["both ends open", "scores", "lead", "one end open", "scores", "lead"];
    let title = format!("Scores under best play, for the piles {} in every order", spaced(piles));
    Ok(Table::new(&title, Body::list(&headings, entries), Source::LiteralSearch))
}

impl Playable for Scoring {
    const MOVE_FORM: &str = "the number of the pile to take, counting from 1 on the left";
    const HAS_VALUES: bool = false;

    fn notation(&self, row: &PileRow) -> String {
        Nim.notation(&sizes(row))
    }

    fn picture(&self, row: &PileRow) -> String {
        Nim.picture(&sizes(row))
    }

    fn read_move(&self, row: &PileRow, typed: &[u64]) -> Result<usize> {
        let [number] = moves::exactly(typed)?;
        let pile = moves::index("pile", number, row.len())?;
        ensure!(row[pile].is_some(), "pile {number} is taken already");
        ensure!(self.moves(row).contains(&pile), "pile {number} is not next to a taken one");
        Ok(pile)
    }

    fn name_move(&self, row: &PileRow, pile: &usize) -> MoveName {
        let number = *pile as u64 + 1;
        let stones = self.points(row, pile);
        MoveName { typed: vec![number], words: format!("take pile {number}, which holds {stones}") }
    }

    /// The parts are the piles of one best game, in the order in which they are taken.
    fn solve(&self, row: &PileRow) -> Result<Analysis<usize>> {
        let total: i64 = row.iter().flatten().sum();
        let first = total.midpoint(lead(row));
        let second = total - first;
        let mut left = row.clone();
        let mut parts = Vec::new();
        while let Some(pile) = best_pile(&left) {
            parts.push(self.points(&left, &pile) as u64);
            left = self.after(&left, &pile);
        }
        let theorem = "fuse the peaks, drop the end pairs, and take the largest pile";
        let outcome = match first.cmp(&second) {
            Ordering::Greater => Outcome::Won,
            Ordering::Less => Outcome::Lost,
            Ordering::Equal => Outcome::Drawn,
        };
        let analysis = Analysis::new(Source::Theorem(theorem), outcome, best_pile(row));
        Ok(Analysis { parts, scores: Some(Scores { first, second }), ..analysis })
    }

    fn working(&self, _: &PileRow, taken: &[u64]) -> String {
        let share = |first: usize| spaced(taken.iter().skip(first).step_by(2));
        format!(
            "Each player takes the pile that leaves the other least. One such game goes like this:\n\n  \
             first player:   {}\n  second player:  {}",
            share(0),
            share(1)
        )
    }

    fn points(&self, row: &PileRow, &pile: &usize) -> i64 {
        row[pile].unwrap_or(0)
    }
}

fn read_piles(request: &mut Request, most: u64) -> Result<Vec<u64>> {
    let piles = request.numbers()?;
    within("the number of piles", piles.len() as u64, 1..=most)?;
    let total = piles.iter().try_fold(0_i64, |total, &pile| total.checked_add(pile as i64));
    total.context("the piles must add up to less than 2^63")?;
    Ok(piles)
}

/// The piles as they are typed, with 0 for a taken one.
fn sizes(row: &PileRow) -> Vec<u64> {
    row.iter().map(|pile| pile.unwrap_or(0) as u64).collect()
}
