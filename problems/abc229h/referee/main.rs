//! Advance or eat.

mod rules;
mod values;

use referee::prelude::*;
use referee::shrink::{Edit, Numbers, Shrink, edit};

use rules::{AdvanceOrEat, BLACK, EMPTY, WHITE};
use values::{TALLEST, VALUES, column};

const LETTERS: [char; 3] = ['.', 'W', 'B'];

/// The rows of a square, from the top.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Board(Vec<Vec<u64>>);

impl Board {
    fn from_codes(codes: &[usize]) -> Self {
        let columns = codes.iter().map(|&code| column(code, codes.len())).collect_vec();
        Self((0..codes.len()).map(|row| columns.iter().map(|cells| cells[row]).collect()).collect())
    }

    fn codes(&self) -> Vec<usize> {
        let code = |at: usize| self.0.iter().rfold(0, |code, row| 3 * code + row[at] as usize);
        (0..self.0.len()).map(code).collect()
    }

    fn value(&self) -> f64 {
        self.codes().into_iter().map(|code| VALUES[code]).sum()
    }

    /// The row of each piece, counted from 1.
    fn pieces(&self) -> impl Iterator<Item = usize> {
        let rows = self.0.iter().zip(1..);
        rows.flat_map(|(cells, row)| cells.iter().filter(|&&cell| cell != EMPTY).map(move |_| row))
    }

    /// The board with one column replaced so that it is worth `target`, if that can be done.
    fn worth(&self, target: f64) -> Option<Self> {
        let (mut codes, change) = (self.codes(), target - self.value());
        let columns = &VALUES[..3_usize.pow(codes.len() as u32)];
        let (at, code) = codes.iter().enumerate().find_map(|(at, &old)| {
            Some((at, columns.iter().position(|&new| new == VALUES[old] + change)?))
        })?;
        codes[at] = code;
        Some(Self::from_codes(&codes))
    }
}

impl Shrink for Board {
    fn collect_numbers<'a>(&'a mut self, numbers: &mut Numbers<'a>) {
        self.0.collect_numbers(numbers);
    }

    /// The bottom row goes with any one column, so the board stays square.
    fn cuts(&self) -> Vec<Edit<Self>> {
        let without = |at: usize| {
            edit(move |board: &mut Self| {
                board.0.pop();
                board.0.iter_mut().for_each(|row| _ = row.remove(at));
            })
        };
        (0..self.0.len()).map(without).collect()
    }
}

struct Problem;

impl Referee for Problem {
    type Case = Board;

    const FRAMING: Framing = Framing::Single;
    const WIN: &str = "Takahashi";
    const LOSS: Option<&str> = Some("Snuke");
    const SMALL: &str = "up to 5 pieces on boards up to 3 × 3, in one order of the columns";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Board> {
        let size = reader.number("the size of the board", 1..=TALLEST)?;
        let row = |_| {
            let text = reader.word("a row of the board")?;
            ensure!(text.len() == size, "the row `{text}` does not have {size} cells");
            let cell = |letter| Some(LETTERS.iter().position(|&known| known == letter)? as u64);
            text.chars().map(cell).collect::<Option<_>>().context("a cell is not `W`, `B` or `.`")
        };
        (0..size).map(row).collect::<Result<_>>().map(Board)
    }

    fn write(Board(rows): &Board, writer: &mut Writer) {
        writer.line([rows.len()]);
        for row in rows {
            writer.line([row.iter().map(|&cell| LETTERS[cell as usize % 3]).join("")]);
        }
    }

    /// A piece in row r is eaten, or in one of r cells.
    fn reaches(board: &Board) -> bool {
        board.pieces().map(|row| row + 1).fold(1, usize::saturating_mul) <= 14_000
    }

    fn oracle() -> impl FnMut(&Board) -> Searched {
        let mut search = Search::new(AdvanceOrEat);
        move |board| search.wins(&(board.0.clone(), WHITE)).map(Self::verdict)
    }

    fn settle(board: &Board) -> Option<Board> {
        if board.value() <= 0.0 { Some(board.clone()) } else { board.worth(0.0) }
    }

    fn outcome(board: &Board) -> Outcome {
        (board.value() > 0.0).into()
    }

    fn small() -> Vec<Board> {
        let codes = |size| (0..3_usize.pow(size)).combinations_with_replacement(size as usize);
        let boards = (1..=3).flat_map(codes).map(|codes| Board::from_codes(&codes));
        boards.filter(|board| board.pieces().count() <= 5).collect()
    }

    fn any(random: &mut Random, size: Size) -> Board {
        let side = size.count(random, 1..=TALLEST as u64, 3);
        Board((0..side).map(|_| random.numbers(side, EMPTY..=BLACK)).collect())
    }

    fn boundary(_: &mut Random) -> Vec<Board> {
        let shapes = iproduct!([1, TALLEST], EMPTY..=BLACK);
        shapes.map(|(size, cell)| Board(vec![vec![cell; size]; size])).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Board> {
        let mut worth = |target: f64| loop {
            if let Some(board) = Self::any(random, Size::Heavy).worth(target) {
                break board;
            }
        };
        let close =
            [0.0, 1.0 / 128.0, -1.0 / 128.0].repeat(8).into_iter().map(&mut worth).collect();
        // Two tall columns with a few pieces: close games that the search still reaches.
        let few = |&code: &usize| {
            column(code, TALLEST).iter().filter(|&&cell| cell != EMPTY).count() <= 2
        };
        let sparse = (0..VALUES.len()).filter(few).collect_vec();
        let pairs = random.shuffled(iproduct!(sparse.clone(), sparse).collect()).into_iter();
        let pairs = pairs.filter(|&(one, other)| (VALUES[one] + VALUES[other]).abs() < 0.2);
        let tall = pairs.map(|(one, other)| Board::from_codes(&[one, 0, 0, 0, 0, 0, 0, other]));
        vec![("nearly-zero", close), ("tall-columns", tall.take(12).collect())]
    }

    fn growth() -> Vec<Family> {
        // Each row triples the number of possible columns, and it is those that the work follows.
        vec![Family::new("possible columns", 6561, |columns, random| {
            let side = u64::from(columns.ilog(3));
            growth::counted(side, || (0..side).map(|_| LETTERS[random.index(3)]).join("") + "\n")
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
