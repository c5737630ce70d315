//! The judge's side of a game: perfect where the search reaches, and stubborn elsewhere.

use referee::literal::rules::Game;
use referee::prelude::*;

use crate::rules::{Token, Zigzag};
use crate::{Case, SEARCHED, read_opening};

/// Plays one game to its end. An error says how the program lost.
pub fn play(case: &Case, player: &mut Player) -> Result<()> {
    let size = case.weights.len();
    let is_searched = size as u64 <= SEARCHED;
    player.tell([size]);
    case.weights.iter().for_each(|row| player.tell(row));
    let side = player.word("`A` or `B`")?;
    let (increases, start) = match side.as_str() {
        "A" => {
            let words = [player.word("`I` or `D`")?, player.word("the starting vertex")?];
            read_opening(&mut Reader::new(&words.join(" ")), size)?
        }
        "B" => {
            player.tell([case.opening()]);
            (case.alice_increases, case.start)
        }
        _ => bail!("expected `A` or `B`, found `{side:.40}`"),
    };

    let mut search = Search::new(Zigzag(case.weights.clone()));
    let mut random = Random::new(case.weights[0][0], start as u64);
    let (mut token, mut is_programs_turn) = (Token::start(start, increases), side == "B");
    let (mut latest, mut mistake) = (format!("`{side}`"), None);
    loop {
        let legal = search.game.moves(&token).collect_vec();
        let to = match (is_programs_turn, legal.is_empty()) {
            (false, true) => return Ok(()),
            (true, true) => {
                let hint = mistake.map(|said| format!(". Its first mistake was {said}"));
                bail!("the program has no move, and loses{}", hint.unwrap_or_default())
            }
            (true, false) => {
                let to = player.number("a vertex", 1..=2 * size)?;
                ensure!(legal.contains(&(to - 1)), "the move to {to} is illegal");
                latest = format!("the move to {to}");
                to - 1
            }
            (false, false) => {
                let winning = if is_searched { search.winning_move(&token)? } else { None };
                mistake = mistake.or(winning.map(|_| latest.clone()));
                let to = winning.unwrap_or_else(|| stubborn(&search.game, &token, &mut random));
                player.tell([to + 1]);
                to
            }
        };
        (token, is_programs_turn) = (search.game.after(&token, &to), !is_programs_turn);
    }
}

/// Any move, or more often the one that leaves the fewest replies.
fn stubborn(game: &Zigzag, token: &Token, random: &mut Random) -> usize {
    let mut legal = random.shuffled(game.moves(token).collect());
    if !random.one_in(3) {
        legal.sort_by_cached_key(|to| game.moves(&game.after(token, to)).count());
    }
    legal[0]
}
