//! AtCoder ABC278 G, removing runs of cards against the judge. If a move can leave two equal
//! halves, make it and then copy the judge's moves. Otherwise every move has the same length, and
//! we use SG values to choose who starts and how to move. O(N²) for the whole game.

use common::io::{Input, number, print_line, print_numbers, reject, signed_number, single_case};
use common::{Grundy, grundy_table, nim_move};
use proconio::input;

const MAX_CARDS: usize = 20_000;

/// Neighbouring cards, counted from 0.
type Run = std::ops::Range<usize>;

/// The SG value of a run of each size up to `cards`, when every move takes `length` cards.
fn run_values(cards: usize, length: usize) -> Vec<Grundy> {
    grundy_table(cards + 1, |size, values| match size.checked_sub(length) {
        Some(rest) => (0..=rest / 2).map(|left| values[left] ^ values[rest - left]).collect(),
        None => Vec::new(),
    })
}

/// A move that makes the xor of the runs' values 0, unless it is 0 already.
fn move_to_zero(runs: &[Run], length: usize, values: &[Grundy]) -> Option<Run> {
    let (index, wanted) = nim_move(&Vec::from_iter(runs.iter().map(|run| values[run.len()])))?;
    let rest = runs[index].len() - length;
    let left = (0..=rest).find(|&left| values[left] ^ values[rest - left] == wanted)?;
    let start = runs[index].start + left;
    Some(start..start + length)
}

/// Removes the cards from the run that contains them.
fn remove(runs: &mut Vec<Run>, taken: &Run) {
    let holds = |run: &Run| run.start <= taken.start && taken.end <= run.end;
    let Some(index) = runs.iter().position(holds) else {
        reject("cards that are still there", format!("{} to {}", taken.start + 1, taken.end));
    };
    let Run { start, end } = runs[index];
    runs.splice(index..=index, [start..taken.start, taken.end..end]);
}

/// The judge's move, or `None` when the game is over.
fn read_move(source: &mut Input, cards: usize, least: usize, most: usize) -> Option<Run> {
    input! {
        from source,
        first: with signed_number("the first card of a move", -1..=cards as i64),
        length: with signed_number("the length of a move", -1..=most as i64),
    }
    match (first, length) {
        (0, 0) | (-1, -1) => None,
        (1.., _) if length >= least as i64 => {
            Some(first as usize - 1..(first + length) as usize - 1)
        }
        _ => reject("a legal move", format!("{first} {length}")),
    }
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            cards: with number("the number of cards", 1..=MAX_CARDS),
            least: with number("the shortest move", 1..=cards),
            most: with number("the longest move", least..=cards),
        }
        let middle = (least..=most).find(|length| (cards - length) % 2 == 0);
        let values = if middle.is_some() { Vec::new() } else { run_values(cards, least) };
        let mut runs = Vec::from_iter(Some(0..cards));
        let mut ours = match middle {
            Some(length) => Some((cards - length) / 2..(cards + length) / 2),
            None => move_to_zero(&runs, least, &values),
        };
        print_line(if ours.is_some() { "First" } else { "Second" });
        loop {
            if let Some(taken) = ours {
                remove(&mut runs, &taken);
                print_numbers([taken.start as u64 + 1, taken.len() as u64]);
            }
            let Some(theirs) = read_move(source, cards, least, most) else { return };
            remove(&mut runs, &theirs);
            ours = match middle {
                Some(_) => Some(cards - theirs.end..cards - theirs.start),
                None => move_to_zero(&runs, least, &values),
            };
        }
    });
}
