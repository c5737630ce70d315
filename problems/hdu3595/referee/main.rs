//! Euclid's game on every board at once. The second method tabulates the durations of all boards
//! from their definition, and looks at every option.

mod rules;

use std::sync::LazyLock;

use referee::prelude::*;

use rules::{Board, EveryBoard, options};

const MOST: u64 = 1000;
const TOP: u64 = 1000;

/// The duration of each board, by its larger pile and then its smaller one.
static DURATIONS: LazyLock<Vec<Vec<u8>>> = LazyLock::new(|| {
    let mut table = Vec::new();
    for larger in 0..=TOP {
        table.push(vec![0; larger as usize + 1]);
        for smaller in 1..=larger {
            let durations = options((larger, smaller)).map(|option| look_up(&table, option));
            let longest_lost = durations.clone().filter(|turns| turns % 2 == 0).max();
            let best = longest_lost.or_else(|| durations.min()).expect("the board has a move");
            table[larger as usize][smaller as usize] = best + 1;
        }
    }
    table
});

fn look_up(table: &[Vec<u8>], (p, q): Board) -> u8 {
    table[p.max(q) as usize][p.min(q) as usize]
}

fn duration(board: Board) -> u8 {
    look_up(&DURATIONS, board)
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<Board>;

    const FRAMING: Framing = Framing::UntilEnd;
    const MOST_CASES: Option<usize> = Some(100);
    const WIN: &str = "MM";
    const LOSS: Option<&str> = Some("GG");
    const SMALL: &str = "up to 2 boards with piles of 0 to 7";
    const HEAVY_CASES: usize = 100;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let count = reader.number("the number of boards", 1..=MOST)?;
        reader.pairs(count, "a pile size", 0..=TOP)
    }

    fn write(boards: &Self::Case, writer: &mut Writer) {
        writer.line([boards.len()]);
        writer.pairs(boards);
    }

    fn reaches(boards: &Self::Case) -> bool {
        let sizes = boards.iter().map(|&(p, q)| p.max(q) + 1);
        boards.len() <= 4 && sizes.product::<u64>() <= 11_000
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(EveryBoard);
        move |boards| search.wins(boards).map(Self::verdict)
    }

    /// If the longest boards are won, makes the winning move on each of them.
    fn settle(boards: &Self::Case) -> Option<Self::Case> {
        let longest = boards.iter().copied().map(duration).max()?;
        let mut settled = boards.clone();
        for board in &mut settled {
            if longest % 2 == 1 && duration(*board) == longest {
                *board = options(*board).find(|&option| duration(option) == longest - 1)?;
            }
        }
        Some(settled)
    }

    fn small() -> Vec<Self::Case> {
        rows(1..=2, iproduct!(0..=7, 0..=7))
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        let count = size.count(random, 1..=MOST, 3);
        let sizes = size.values(random, 1..=TOP, 21);
        random.numbers(2 * count, sizes).into_iter().tuples().collect()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [0, 1, TOP - 1, TOP];
        let shapes = iproduct!([1, MOST as usize], ends, ends);
        shapes.map(|(count, p, q)| vec![(p, q); count]).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let boards = (1..=TOP).flat_map(|p| (1..=p).map(move |q| (p, q)));
        let mut by_duration = vec![Vec::new(); 16];
        for board in boards {
            by_duration[usize::from(duration(board))].push(board);
        }
        // One board decides the game against several that end just one turn sooner.
        let mut one_turn_longer = Vec::new();
        for (count, turns) in iproduct!([1, 2, 9], 1..by_duration.len()) {
            let mut pick = |turns: usize| {
                let boards = &by_duration[turns];
                if turns == 0 { (0, 1) } else { boards[random.index(boards.len())] }
            };
            let mut boards = vec![pick(turns)];
            boards.extend((0..count).map(|_| pick(turns - 1)));
            one_turn_longer.push(random.shuffled(boards));
        }
        vec![("one-turn-longer", one_turn_longer)]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("boards", 100_000, |size, random| {
            growth::counted(size, || growth::row(random, 2, TOP))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
