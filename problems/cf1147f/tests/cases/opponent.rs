//! A simple judge for the stored cases. It plays Alice, and looks a few moves ahead.

use end_to_end::{Context, Player, Result, ensure};

/// Each game of a stored case is a graph, and then the opening that Alice uses.
pub fn play(input: &str, winners: &str, player: &mut Player) -> Result<()> {
    let mut words = input.split_whitespace();
    let mut next = || words.next().context("the case ends too early");
    player.tell(next()?);
    for winner in winners.split_whitespace() {
        let size: usize = next()?.parse()?;
        player.tell(size);
        let mut weights = Vec::new();
        for _ in 0..size {
            let row: Vec<&str> = (0..size).map(|_| next()).collect::<Result<_>>()?;
            player.tell(row.join(" "));
            weights.push(row.into_iter().map(str::parse).collect::<Result<_, _>>()?);
        }
        ensure!(player.word()? == winner, "the program chose the losing side");
        let direction = next()?;
        let start: usize = next()?.parse()?;
        player.tell(format!("{direction} {start}"));
        Game { weights, alice_increases: direction == "I", path: vec![start] }.play(player)?;
    }
    Ok(())
}

/// How many moves Alice looks ahead. That is perfect play with up to three vertices on a side.
const DEPTH: usize = 3;

struct Game {
    weights: Vec<Vec<u32>>,
    alice_increases: bool,
    /// The vertices that the token has visited, counted from 1.
    path: Vec<usize>,
}

impl Game {
    fn play(&mut self, player: &mut Player) -> Result<()> {
        loop {
            ensure!(!self.moves().is_empty(), "the program has no move, and loses");
            let reply = player.number()?;
            ensure!(self.moves().contains(&reply), "the move to {reply} is illegal");
            self.path.push(reply);
            let Some(next) = self.winning_move(DEPTH).or(self.moves().pop()) else {
                player.tell(-1);
                return Ok(());
            };
            player.tell(next);
            self.path.push(next);
        }
    }

    fn weight(&self, one: usize, other: usize) -> u32 {
        self.weights[one.min(other) - 1][one.max(other) - 1 - self.weights.len()]
    }

    fn moves(&self) -> Vec<usize> {
        let size = self.weights.len();
        let here = self.path[self.path.len() - 1];
        let is_alices_turn = self.path.len().is_multiple_of(2);
        let must_increase = is_alices_turn == self.alice_increases;
        let goes_the_right_way = |to: usize| match self.path[..] {
            [.., before, _] => (self.weight(here, to) > self.weight(before, here)) == must_increase,
            _ => true,
        };
        let across = if here <= size { size + 1..=2 * size } else { 1..=size };
        across.filter(|&to| !self.path.contains(&to) && goes_the_right_way(to)).collect()
    }

    /// A move after which the other player has no winning move within `depth` moves.
    fn winning_move(&mut self, depth: usize) -> Option<usize> {
        self.moves().into_iter().find(|&to| {
            self.path.push(to);
            let wins = depth == 0 || self.winning_move(depth - 1).is_none();
            self.path.pop();
            wins
        })
    }
}
