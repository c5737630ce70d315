//! A chase on a board: who captures, and after how many moves.

mod rules;

use referee::prelude::*;
use rules::{BLACK, Cell, Chase, Position, WHITE};

const SIDE: u64 = 20;
const SEARCHED: u64 = 6;

/// The side of the board, and the cells of White and Black.
type Start = (u64, [Cell; 2]);

/// The rounds that Black needs. For each cell of White's, it grows the set of Black's cells from
/// which White is lost within so many rounds. A set is a bit mask for each row.
fn rounds_to_capture(side: usize, white: [usize; 2], black: [usize; 2]) -> usize {
    let steps = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        let around = [
            (row.wrapping_sub(1), column),
            (row + 1, column),
            (row, column.wrapping_sub(1)),
            (row, column + 1),
        ];
        around.into_iter().filter(move |&(row, column)| row < side && column < side)
    };
    let (mut lost, mut rounds) = (vec![vec![0_u32; side]; side * side], 0);
    while lost[white[0] * side + white[1]][black[0]] & (1 << black[1]) == 0 {
        let one_move_away = |(cell, mut goals): (usize, Vec<u32>)| {
            goals[cell / side] |= 1 << (cell % side);
            let goals = [&[0, 0], &goals[..], &[0, 0]].concat();
            let row = |near: &[u32]| {
                let along = near[2] << 1 | near[2] << 2 | near[2] >> 1 | near[2] >> 2;
                (near[0] | near[1] | along | near[3] | near[4]) & ((1 << side) - 1)
            };
            goals.windows(5).map(row).collect_vec()
        };
        let black_wins = lost.into_iter().enumerate().map(one_move_away).collect_vec();
        let no_escape = |cell| {
            let mut set = vec![u32::MAX; side];
            for (row, column) in steps(cell) {
                set.iter_mut()
                    .zip(&black_wins[row * side + column])
                    .for_each(|(own, wins)| *own &= wins);
                set[row] &= !(1 << column);
            }
            set
        };
        (lost, rounds) = ((0..side * side).map(no_escape).collect(), rounds + 1);
    }
    rounds
}

fn starts(side: u64, cells: impl Iterator<Item = Cell> + Clone) -> impl Iterator<Item = Start> {
    let pairs = iproduct!(cells.clone(), cells).filter(|(white, black)| white != black);
    pairs.map(move |pair| (side, pair.into()))
}

struct Problem;

impl Referee for Problem {
    type Case = Start;

    const FRAMING: Framing = Framing::Single;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "boards up to 5 × 5, and 6 × 6 with White in the first row";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Start> {
        let side = reader.number("the side of the board", 2..=SIDE)?;
        let cells = reader.pairs(2, "a row or a column", 1..=side)?;
        ensure!(cells[0] != cells[1], "the pieces share a cell");
        Ok((side, [cells[0].into(), cells[1].into()]))
    }

    fn write((side, pieces): &Start, writer: &mut Writer) {
        writer.line([side].into_iter().chain(pieces.as_flattened()));
    }

    fn reaches(&(side, _): &Start) -> bool {
        side <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Start) -> Searched {
        let mut search = Search::new(Chase);
        move |&(side, pieces)| {
            // Best play repeats no position, so a longer clock would change nothing.
            for (moves_left, hunter) in iproduct!(1..=side.pow(4), [WHITE, BLACK]) {
                let start = Position { side, pieces, turn: WHITE, hunter, moves_left };
                match (hunter, search.wins(&start)?) {
                    (WHITE, true) => return Ok(format!("WHITE {}", 2 * moves_left - 1)),
                    (BLACK, false) => return Ok(format!("BLACK {}", 2 * moves_left)),
                    _ => {}
                }
            }
            Ok("DRAW".into())
        }
    }

    fn second_method(&(side, pieces): &Start) -> String {
        let [white, black] = pieces.map(|cell| cell.map(|at| at as usize - 1));
        if white[0].abs_diff(black[0]) + white[1].abs_diff(black[1]) == 1 {
            return "WHITE 1".into();
        }
        format!("BLACK {}", 2 * rounds_to_capture(side as usize, white, black))
    }

    fn small() -> Vec<Start> {
        let all = (2..=SEARCHED)
            .flat_map(|side| starts(side, iproduct!(1..=side, 1..=side).map(Cell::from)));
        all.filter(|&(side, [white, _])| side < SEARCHED || white[0] == 1).collect()
    }

    fn any(random: &mut Random, size: Size) -> Start {
        if size == Size::Heavy {
            return (SIDE, [[SIDE, SIDE - 1], [SIDE, 1]]);
        }
        let side = size.count(random, 2..=SIDE, SEARCHED);
        let cells = random.permutation(side * side);
        (side, [cells[0], cells[1]].map(|cell| [(cell - 1) / side + 1, (cell - 1) % side + 1]))
    }

    fn boundary(_: &mut Random) -> Vec<Start> {
        [2, SIDE]
            .into_iter()
            .flat_map(|side| starts(side, [[1, 1], [1, side], [side, side]].into_iter()))
            .collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Start> {
        let close = [[10, 11], [11, 11], [10, 12]].map(|black| (SIDE, [[10, 10], black]));
        let longest = (SIDE - 1..=SIDE).map(|side| (side, [[side, side - 1], [side, 1]]));
        vec![("close", close.into()), ("longest", longest.collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("positions", 2 * SIDE.pow(4), |size, _| {
            let side = (size / 2).isqrt().isqrt();
            growth::line([side, side, side - 1, side, 1])
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
