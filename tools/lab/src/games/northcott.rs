use anyhow::{Result, ensure};
use common::{nim_move, nim_sum};
use rules::search::{Backward, Outcome};
use rules::{Northcott, Slide};

use crate::engine::{Analysis, Entry, Opened, Playable, Source};
use crate::notation::{MAX_VALUE, MoveName, moves, spaced_pairs, within};
use crate::request::{Request, TableRequest};
use crate::show::{draw, working};
use crate::table::{Axis, Body, Grid, Shows, Table};

/// In each row, the column of the mover's piece and then of the opponent's.
type Rows = Vec<(u64, u64)>;

pub const ENTRY: Entry = Entry {
    name: "northcott",
    rules: "Each row has your piece, then the opponent's. Slide yours either way, never onto or past theirs.",
    example: "4,5 1,3 1,2 --width 6",
    problems: &["hdu1730"],
    open,
    table,
};

fn open(request: &mut Request) -> Result<Opened> {
    let rows = request.pairs(1..=MAX_VALUE)?;
    ensure!(rows.iter().all(|(own, other)| own != other), "two pieces share a cell");
    let least = rows.iter().map(|&(own, other)| own.max(other)).max().unwrap_or(2);
    let width = within("--width", request.width.take().unwrap_or(least), least..=MAX_VALUE)?;
    Ok(Opened::board(Northcott { width }, rows))
}

/// Two rows, on a board that leaves both players room to retreat.
fn table(request: &mut TableRequest) -> Result<Table> {
    let most = request.up_to(5, 1..=20)?;
    let width = most + 4;
    let mut search = Backward::new(Northcott { width });
    let mut values = Vec::new();
    for first_gap in 0..=most {
        let mut line = Vec::new();
        for second_gap in 0..=most {
            let outcome = search.outcome(&vec![(2, first_gap + 3), (2, second_gap + 3)])?;
            line.push(u64::from(outcome != Outcome::Lost));
        }
        values.push(line);
    }
    let rows = Axis::new("gap 1", 0..=most);
    let columns = Axis::new("gap 2", 0..=most);
    let grid = Grid { shows: Shows::Lost, rows, columns, values };
    let title = Shows::Lost.title(&format!("Northcott's game with two rows of {width} cells"));
    let note =
        "The mover's pieces are in column 2. A gap is the empty cells between a row's pieces.";
    Ok(Table::new(&title, Body::Grid(grid), Source::LiteralSearch).with_note(note))
}

impl Playable for Northcott {
    const MOVE_FORM: &str = "ROW COLUMN (`2 3` slides your piece in row 2 to column 3)";
    const HAS_VALUES: bool = false;

    fn notation(&self, rows: &Rows) -> String {
        format!("{} --width {}", spaced_pairs(rows), self.width)
    }

    fn picture(&self, rows: &Rows) -> String {
        if self.width > draw::MOST_CELLS || rows.len() > draw::MOST_LINES {
            return draw::lines(rows.iter().enumerate().map(|(row, (own, other))| {
                format!("row {}: the mover on {own}, the opponent on {other}", row + 1)
            }));
        }
        let mark = |row, column| match rows[row as usize - 1] {
            (own, _) if own == column => 'X',
            (_, other) if other == column => 'O',
            _ => '.',
        };
        draw::grid(1..=rows.len() as u64, 1..=self.width, mark) + "\n(X is to move)"
    }

    fn read_move(&self, rows: &Rows, typed: &[u64]) -> Result<Slide> {
        let [row, to] = moves::exactly(typed)?;
        let token = moves::index("row", row, rows.len())?;
        let (own, other) = rows[token];
        within("the column", to, 1..=self.width)?;
        ensure!(to != own, "the piece is on column {to} already");
        ensure!(to.cmp(&other) == own.cmp(&other), "the piece on column {other} is in the way");
        Ok(Slide { token, to })
    }

    fn name_move(&self, rows: &Rows, &Slide { token, to }: &Slide) -> MoveName {
        let row = token as u64 + 1;
        let (from, _) = rows[token];
        MoveName {
            typed: vec![row, to],
            words: format!("slide the piece in row {row} from column {from} to column {to}"),
        }
    }

    fn solve(&self, rows: &Rows) -> Result<Analysis<Slide>> {
        let gaps = gaps(rows);
        let loses = nim_sum(gaps.iter().copied()) == 0;
        Ok(Analysis::by_theorem("Bouton's theorem, on the gaps", loses, || {
            let (token, gap) = nim_move(&gaps)?;
            let (own, other) = rows[token];
            Some(Slide { token, to: if own < other { other - gap - 1 } else { other + gap + 1 } })
        }))
    }

    fn working(&self, rows: &Rows, _: &[u64]) -> String {
        let reason = "The gap in each row is a Nim pile. A retreat gains nothing, since the opponent follows it:";
        working::xor(reason, &working::numbered("row", &gaps(rows)))
    }
}

/// The empty cells between the pieces of each row.
fn gaps(rows: &Rows) -> Vec<u64> {
    rows.iter().map(|&(own, other)| own.abs_diff(other) - 1).collect()
}
