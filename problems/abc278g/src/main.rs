//! AtCoder ABC278 G, removing runs of cards against the judge. If a move can leave two equal
//! halves, make it and then copy the judge's moves. Otherwise every move has the same length, and
//! we use SG values to choose who starts and how to move. O(N²) for the whole game.

use common::io::{Input, number, print_line, reject, single_case};
use common::{Grundy, grundy_table, nim_move};
use proconio::input;

const MAX_CARDS: usize = 20_000;

/// Neighbouring cards. Cards count from 1.
#[derive(Clone, Copy)]
struct Run {
    first: usize,
    length: usize,
}

impl Run {
    /// The card after the last one.
    fn end(self) -> usize {
        self.first + self.length
    }
}

/// Takes `middle` cards from the middle, and answers each move with its mirror image.
fn play_by_mirror(source: &mut Input, mut game: Game, middle: usize) {
    print_line("First");
    game.make_move(Run { first: (game.cards - middle) / 2 + 1, length: middle });
    while let Some(theirs) = game.read_move(source) {
        game.make_move(Run { first: game.cards + 2 - theirs.end(), length: theirs.length });
    }
}

/// Always leaves runs whose SG values xor to 0. All moves must have the same length.
fn play_by_values(source: &mut Input, mut game: Game) {
    let length = game.shortest;
    let values = run_values(game.cards, length);
    match move_to_zero(&game.runs, length, &values) {
        Some(opening) => {
            print_line("First");
            game.make_move(opening);
        }
        None => print_line("Second"),
    }
    while game.read_move(source).is_some() {
        let reply = move_to_zero(&game.runs, length, &values);
        game.make_move(reply.expect("every move changes the xor"));
    }
}

/// The SG value of a run of each size up to `cards`, when every move takes `length` cards.
fn run_values(cards: usize, length: usize) -> Vec<Grundy> {
    grundy_table(cards + 1, |size, values| {
        if size < length {
            return Vec::new();
        }
        let rest = size - length;
        (0..=rest / 2).map(|left| values[left] ^ values[rest - left]).collect()
    })
}

/// A move that makes the xor of the runs' values 0, unless it is 0 already.
fn move_to_zero(runs: &[Run], length: usize, values: &[Grundy]) -> Option<Run> {
    let piles: Vec<Grundy> = runs.iter().map(|run| values[run.length]).collect();
    let (index, wanted) = nim_move(&piles)?;
    let rest = runs[index].length - length;
    let left = (0..=rest)
        .find(|&left| values[left] ^ values[rest - left] == wanted)
        .expect("some move reaches each value below the mex");
    Some(Run { first: runs[index].first + left, length })
}

/// The rules, and the runs of cards that are still there.
struct Game {
    cards: usize,
    shortest: usize,
    longest: usize,
    runs: Vec<Run>,
}

impl Game {
    /// Makes our move, and tells the judge.
    fn make_move(&mut self, ours: Run) {
        self.remove(ours);
        print_line(format!("{} {}", ours.first, ours.length));
    }

    /// Reads and makes the judge's move. `None` when the game is over.
    fn read_move(&mut self, source: &mut Input) -> Option<Run> {
        input! { from source, first: i32, length: i32 }
        if (first, length) == (0, 0) || (first, length) == (-1, -1) {
            return None;
        }
        if first < 1 || length < self.shortest as i32 || length > self.longest as i32 {
            reject("a legal move", format!("{first} {length}"));
        }
        let theirs = Run { first: first as usize, length: length as usize };
        self.remove(theirs);
        Some(theirs)
    }

    /// Splits the run that holds the `taken` cards into the parts before and after them.
    fn remove(&mut self, taken: Run) {
        let holds = |run: &Run| run.first <= taken.first && taken.end() <= run.end();
        let Some(index) = self.runs.iter().position(holds) else {
            reject("cards that are still there", format!("{} to {}", taken.first, taken.end() - 1))
        };
        let run = self.runs[index];
        self.runs[index] = Run { first: run.first, length: taken.first - run.first };
        self.runs.push(Run { first: taken.end(), length: run.end() - taken.end() });
    }
}

fn main() {
    single_case(|source| {
        input! {
            from &mut *source,
            cards: with number("the number of cards", 1..=MAX_CARDS),
            shortest: with number("the shortest move", 1..=cards),
            longest: with number("the longest move", shortest..=cards),
        }
        let game = Game { cards, shortest, longest, runs: vec![Run { first: 1, length: cards }] };
        match (shortest..=longest).find(|length| length % 2 == cards % 2) {
            Some(middle) => play_by_mirror(source, game, middle),
            None => play_by_values(source, game),
        }
    });
}
