//! Removing runs of cards. A case is N, L and R, and its answer is the side that wins.

mod opponent;
mod rules;

use std::collections::HashMap;

use opponent::{Table, values};
use referee::prelude::*;
use rules::Cards;

const MOST_CARDS: u64 = 2000;
const SEARCHED: u64 = 24;

/// Plays one game to its end. An error says how the program lost.
fn play(case: &[u64; 3], player: &mut Player) -> Result<()> {
    let [cards, least, most] = case.map(|number| number as usize);
    let mut table = Table::new(cards, least, most);
    let mut random = Random::new(case[0], case[1] * MOST_CARDS + case[2]);
    player.tell(case);
    let side = player.word("`First` or `Second`")?;
    ensure!(
        side == "First" || side == "Second",
        "expected `First` or `Second`, found `{side:.40}`"
    );
    let mut is_programs_turn = side == "First";
    let mut mistake = (is_programs_turn == (table.value() == 0)).then(|| format!("`{side}`"));
    while !table.is_over() {
        if is_programs_turn {
            let first = player.number("the first card of a move", 1..=cards)?;
            let length = player.number("the length of a move", 1..=cards)?;
            table
                .remove((first, length))
                .with_context(|| format!("`{first} {length}` is illegal"))?;
            if table.value() != 0 {
                mistake.get_or_insert_with(|| format!("the move `{first} {length}`"));
            }
        } else {
            let (first, length) = table.choose(&mut random);
            table.remove((first, length)).expect("the referee's move is legal");
            player.tell([first, length]);
        }
        is_programs_turn = !is_programs_turn;
    }
    if is_programs_turn {
        let mistake = mistake.expect("only a mistake loses");
        bail!("the program has no move, and loses. Its first mistake was {mistake}");
    }
    Ok(())
}

struct Problem;

impl Referee for Problem {
    type Case = [u64; 3];

    const FRAMING: Framing = Framing::Single;
    const JUDGING: Judging = Judging::Interactive;
    const WIN: &str = "First";
    const LOSS: Option<&str> = Some("Second");
    const SMALL: &str = "up to 18 cards, with any L and R";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let cards = reader.number("the number of cards", 1..=MOST_CARDS)?;
        let least = reader.number("the shortest move", 1..=cards)?;
        Ok([cards, least, reader.number("the longest move", least..=cards)?])
    }

    fn write(case: &Self::Case, writer: &mut Writer) {
        writer.line(case);
    }

    fn reaches(&[cards, ..]: &Self::Case) -> bool {
        cards <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut searches = HashMap::new();
        move |&[cards, least, most]| {
            let new = || Search::new(Cards { least, most });
            searches.entry((least, most)).or_insert_with(new).wins(&vec![cards]).map(Self::verdict)
        }
    }

    /// By SG values alone, with no mirror.
    fn second_method(case: &Self::Case) -> String {
        let [cards, least, most] = case.map(|number| number as usize);
        Self::verdict(values(cards, least, most)[cards] != 0)
    }

    fn interact(case: &Self::Case, player: &mut Player) -> Result<()> {
        let ruling = play(case, player);
        player.tell(if ruling.is_ok() { [0, 0] } else { [-1, -1] });
        ruling
    }

    /// Only a game with L = R can be lost. A row of 3L − 1 cards is, since it lasts two moves.
    fn settle(&[cards, least, _]: &Self::Case) -> Option<Self::Case> {
        let length = least.min((cards + 1) / 3).max(1);
        let values = values(cards as usize, length as usize, length as usize);
        let cards = (length..=cards).rfind(|&cards| values[cards as usize] == 0)?;
        Some([cards, length, length])
    }

    fn outcome(case @ &[_, least, most]: &Self::Case) -> Outcome {
        (least < most || Self::second_method(case) == Self::WIN).into()
    }

    fn small() -> Vec<Self::Case> {
        (1..=18).array_combinations_with_replacement().map(|[l, r, cards]| [cards, l, r]).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let cards = match size {
            Size::Wide => random.number(SEARCHED..=200),
            _ => size.count(random, 1..=MOST_CARDS, SEARCHED),
        };
        let least = random.spread(1..=cards);
        [cards, least, if random.one_in(3) { random.spread(least..=cards) } else { least }]
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let top = MOST_CARDS;
        vec![[1, 1, 1], [top, 1, 1], [top, 1, top], [top, top, top], [top, top - 1, top - 1]]
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        vec![
            ("long-games", vec![[1999, 1, 2], [1999, 2, 2], [2000, 3, 3]]),
            ("many-lengths", vec![[2000, 1, 1000], [1999, 300, 1700]]),
        ]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
