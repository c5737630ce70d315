use crate::prelude::*;

/// Valuing n piles takes n³ steps.
const MOST_PILES: u64 = 200;

impl Lab for Beans {
    const NAME: &str = "beans";
    const RULES: &str =
        "Take a bean from pile i, and add one to each of piles j and k, where i < j <= k.";
    const EXAMPLE: &str = "1 0 1 5000";
    const PROBLEMS: &[&str] = &["p3185", "uva1378"];
    const MOVE_FORM: &str =
        "I J K, with the piles numbered from 0 (`0 2 2` takes from pile 0, and adds two to pile 2)";

    fn open(request: &mut Request) -> Result<Opened> {
        // Moves add beans, so what a move leaves may be a little more than 10^18.
        let piles = request.numbers_within(0..=2 * MAX_VALUE)?;
        within("the number of piles", piles.len() as u64, 1..=MOST_PILES)?;
        Opened::at(Beans, piles)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let distances = ("distance", 0..=request.up_to(12, 0..=100)?);
        let entries = "one bean, by its distance from the last pile";
        Filler::of_values(Beans, request).row(entries, distances, |far| lone_bean(far as usize))
    }

    fn show(&self, piles: &Vec<u64>) -> (String, String) {
        (spaced(piles), draw::piles("pile", 0, piles))
    }

    fn read_move(&self, piles: &Vec<u64>, typed: &[u64]) -> Result<[usize; 3]> {
        let [i, j, k] = takes::exactly(typed)?;
        within("a pile", i.max(j).max(k), 0..=piles.len() as u64 - 1)?;
        ensure!(i < j.min(k), "the new beans must go to later piles than pile {i}");
        ensure!(piles[i as usize] > 0, "pile {i} is empty");
        Ok([i, j.min(k), j.max(k)].map(|pile| pile as usize))
    }

    fn name_move(&self, _: &Vec<u64>, &[i, j, k]: &[usize; 3]) -> (Vec<u64>, String) {
        let added = match j == k {
            true => format!("two to pile {j}"),
            false => format!("one each to piles {j} and {k}"),
        };
        (vec![i as u64, j as u64, k as u64], format!("take a bean from pile {i}, and add {added}"))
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
            (format!("pile {pile}, distance {distance}"), values[pile])
        });
        let reason = "\
            A bean's Grundy value depends on its distance from the last pile. Two beans in a pile cancel,\n\
            so only the odd piles count:";
        working::xor(reason, &odd.collect_vec())
    }
}

fn lone_bean(distance: usize) -> Vec<u64> {
    [vec![1], vec![0; distance]].concat()
}

/// The Grundy value of one bean in each pile of a row.
fn bean_values(piles: usize) -> Vec<Grundy> {
    let mut values = vec![0; piles];
    for i in (0..piles).rev() {
        let targets = (i + 1..piles).flat_map(|j| (j..piles).map(move |k| (j, k)));
        values[i] = common::mex(targets.map(|(j, k)| values[j] ^ values[k]));
    }
    values
}
