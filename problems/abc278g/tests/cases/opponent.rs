//! A simple judge for the stored cases. It plays perfectly once few cards are left.

use std::ops::Range;

use end_to_end::{Player, Result, bail, ensure};

/// With this many cards or fewer, the judge searches for a winning move.
const SEARCHED: usize = 12;

/// The program must choose the winning side, make only legal moves, and make the last one.
pub fn play(input: &str, winner: &str, player: &mut Player) -> Result<()> {
    let numbers: Vec<usize> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [cards, shortest, longest] = numbers[..] else { bail!("a case is N, L and R") };
    player.tell(input.trim());
    let side = player.word()?;
    ensure!(side == winner.trim(), "`{side}` is not the winning side");

    let row = 1..cards + 1;
    let mut game = Game { shortest, longest, runs: vec![row] };
    let mut is_programs_turn = side == "First";
    while !game.runs.is_empty() {
        let taken = if is_programs_turn {
            let first = player.number()?;
            let length = player.number()?;
            let taken = first..first.saturating_add(length);
            ensure!(game.allows(&taken), "`{first} {length}` is illegal");
            taken
        } else {
            let taken = game.judges_move();
            player.tell(format!("{} {}", taken.start, taken.len()));
            taken
        };
        game = game.after(&taken);
        is_programs_turn = !is_programs_turn;
    }
    ensure!(!is_programs_turn, "the program has no move, and loses");
    player.tell("0 0");
    Ok(())
}

/// Neighbouring cards. Cards count from 1.
type Run = Range<usize>;

struct Game {
    shortest: usize,
    longest: usize,
    /// The runs that are long enough for a move.
    runs: Vec<Run>,
}

impl Game {
    fn allows(&self, taken: &Run) -> bool {
        (self.shortest..=self.longest).contains(&taken.len())
            && self.runs.iter().any(|run| holds(run, taken))
    }

    fn after(&self, taken: &Run) -> Self {
        let mut runs = Vec::new();
        for run in &self.runs {
            if holds(run, taken) {
                runs.extend([run.start..taken.start, taken.end..run.end]);
            } else {
                runs.push(run.clone());
            }
        }
        runs.retain(|run| run.len() >= self.shortest);
        Self { runs, ..*self }
    }

    fn judges_move(&self) -> Run {
        let cards: usize = self.runs.iter().map(Run::len).sum();
        let winning = if cards <= SEARCHED { self.winning_move() } else { None };
        winning.unwrap_or_else(|| self.uneven_move())
    }

    fn winning_move(&self) -> Option<Run> {
        for run in &self.runs {
            for first in run.clone() {
                for length in self.shortest..=self.longest.min(run.end - first) {
                    let taken = first..first + length;
                    if self.after(&taken).winning_move().is_none() {
                        return Some(taken);
                    }
                }
            }
        }
        None
    }

    /// A move whose run and length change from turn to turn, and which leaves unequal parts.
    fn uneven_move(&self) -> Run {
        let run = &self.runs[self.runs.len() / 3];
        let lengths = self.longest.min(run.len()) - self.shortest + 1;
        let length = self.shortest + (self.runs.len() + run.start) % lengths;
        let first = run.start + (run.len() - length) / 3;
        first..first + length
    }
}

fn holds(run: &Run, taken: &Run) -> bool {
    run.start <= taken.start && taken.end <= run.end
}
