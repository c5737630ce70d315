use anyhow::{Result, ensure};
use common::{Grundy, mex, nim_sum};
use itertools::Itertools;
use rules::{Beans, Game};

use crate::engine::{Analysis, Entry, Filler, Opened, Playable, Sizes};
use crate::notation::{MAX_VALUE, MoveName, moves, spaced, within};
use crate::request::{Request, TableRequest};
use crate::show::working::Term;
use crate::show::{draw, working};
use crate::table::Table;

/// Valuing n piles takes n³ steps.
const MOST_PILES: u64 = 200;

pub const ENTRY: Entry = Entry {
    name: "beans",
    rules: "Take a bean from pile i, and add one to each of piles j and k, where i < j <= k.",
    example: "1 0 1 5000",
    problems: &["p3185", "uva1378"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    // Moves add beans, so what a move leaves may be a little more than 10^18.
    let piles = request.numbers_within(0..=2 * MAX_VALUE)?;
    within("the number of piles", piles.len() as u64, 1..=MOST_PILES)?;
    Ok(Opened::board(Beans, piles))
}

fn table(request: &mut TableRequest) -> Result<Table> {
    let distances = Sizes { name: "distance", range: 0..=request.up_to(12, 0..=100)? };
    let entries = "one bean, by its distance from the last pile";
    Filler::of_values(Beans, request).row(entries, distances, |far| lone_bean(far as usize))
}

impl Playable for Beans {
    const MOVE_FORM: &str =
        "I J K, with the piles numbered from 0 (`0 2 2` takes from pile 0, and adds two to pile 2)";

    fn notation(&self, piles: &Vec<u64>) -> String {
        spaced(piles)
    }

    fn picture(&self, piles: &Vec<u64>) -> String {
        draw::piles("pile", 0, piles)
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<[usize; 3]> {
        let [i, j, k] = moves::exactly(typed)?;
        within("a pile", i.max(j).max(k), 0..=piles.len() as u64 - 1)?;
        ensure!(i < j.min(k), "the new beans must go to later piles than pile {i}");
        ensure!(piles[i as usize] > 0, "pile {i} is empty");
        Ok([i, j.min(k), j.max(k)].map(|pile| pile as usize))
    }

    fn name_move(&self, _: &Vec<u64>, &[i, j, k]: &[usize; 3]) -> MoveName {
        let added = if j == k {
            format!("two to pile {j}")
        } else {
            format!("one each to piles {j} and {k}")
        };
        MoveName {
            typed: vec![i as u64, j as u64, k as u64],
            words: format!("take a bean from pile {i}, and add {added}"),
        }
    }

    fn solve(&self, piles: &Vec<u64>) -> Result<Analysis<[usize; 3]>> {
        let values = bean_values(piles.len());
        let odd_piles = piles.iter().positions(|beans| beans % 2 == 1);
        let total = nim_sum(odd_piles.map(|pile| values[pile]));
        let wins = |&[i, j, k]: &[usize; 3]| values[i] ^ values[j] ^ values[k] == total;
        let theorem = "the Sprague-Grundy theorem, with each bean a game of its own";
        Ok(Analysis::by_value(theorem, total, || self.moves(piles).find(wins)))
    }

    fn working(&self, piles: &Vec<u64>, _: &[u64]) -> String {
        let values = bean_values(piles.len());
        let odd = piles.iter().positions(|beans| beans % 2 == 1).map(|pile| {
            let distance = piles.len() - 1 - pile;
            Term { name: format!("pile {pile}, distance {distance}"), value: values[pile] }
        });
        let reason = "\
            A bean's Grundy value depends on its distance from the last pile. Two beans in a pile cancel,\n\
            so only the odd piles count:";
        working::xor(reason, &odd.collect_vec())
    }
}

/// The row of one bean at this distance from the last pile.
fn lone_bean(distance: usize) -> Vec<u64> {
    [vec![1], vec![0; distance]].concat()
}

/// The Grundy value of one bean in each pile of a row.
fn bean_values(piles: usize) -> Vec<Grundy> {
    let mut values = vec![0; piles];
    for i in (0..piles).rev() {
        let targets = (i + 1..piles).flat_map(|j| (j..piles).map(move |k| (j, k)));
        values[i] = mex(targets.map(|(j, k)| values[j] ^ values[k]));
    }
    values
}
