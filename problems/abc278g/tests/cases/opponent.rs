//! A simple judge for the stored cases. `cargo judge check` has one that plays perfectly.

use end_to_end::{Player, Result, bail, ensure};

/// The program must choose the winning side, make only legal moves, and make the last one.
pub fn play(input: &str, winner: &str, player: &mut Player) -> Result<()> {
    let numbers: Vec<usize> = input.split_whitespace().map(str::parse).collect::<Result<_, _>>()?;
    let [cards, least, most] = numbers[..] else { bail!("a case is N, L and R") };
    player.tell(input.trim());
    let side = player.word()?;
    ensure!(side == winner.trim(), "`{side}` is not the winning side");

    let mut is_there = vec![true; cards];
    let mut is_programs_turn = side == "First";
    loop {
        let can_take = |first: usize, length: usize| {
            let run = is_there.get(first..first.saturating_add(length));
            (least..=most).contains(&length) && run.is_some_and(|run| !run.contains(&false))
        };
        let starts: Vec<usize> = (0..cards).filter(|&first| can_take(first, least)).collect();
        if starts.is_empty() {
            ensure!(!is_programs_turn, "the program has no move, and loses");
            player.tell("0 0");
            return Ok(());
        }
        let taken = if is_programs_turn {
            let first = player.number()?;
            let length = player.number()?;
            ensure!(first >= 1 && can_take(first - 1, length), "`{first} {length}` is illegal");
            first - 1..first - 1 + length
        } else {
            // Away from the ends and the middle, so that the parts differ.
            let first = starts[starts.len() / 3];
            player.tell(format!("{} {least}", first + 1));
            first..first + least
        };
        is_there[taken].fill(false);
        is_programs_turn = !is_programs_turn;
    }
}
