//! Painting pairs white.

mod rules;

use std::sync::LazyLock;

use referee::prelude::*;

const MOST_CELLS: u64 = 500_000;
/// The most that `cancelled` adds to a row.
const ROOM: u64 = 106;
const RED: u64 = 1;
const BLUE: u64 = 0;

/// Dawson's Kayles by its definition, far beyond the start of its period.
static KAYLES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let mut values = vec![0, 0];
    for left in 0..1000 {
        let options = (0..=left).map(|part| 1_u64 << (values[part] ^ values[left - part]));
        values.push(options.fold(0, |all, option| all | option).trailing_ones());
    }
    values
});

fn kayles(length: usize) -> u32 {
    KAYLES[length - length.saturating_sub(1000).next_multiple_of(34)]
}

/// The SG value of the game in which every move takes a red cell and a blue one.
fn value(row: &[u64]) -> u32 {
    let cuts = (0..=row.len()).filter(|&at| at == 0 || at == row.len() || row[at - 1] == row[at]);
    cuts.tuple_windows().fold(0, |sum, (start, end)| sum ^ kayles(end - start))
}

fn red_lead(row: &[u64]) -> i64 {
    row.iter().map(|&cell| if cell == RED { 1 } else { -1 }).sum()
}

/// Adds a run of alternating colours, which does not join the run before it.
fn add_run(row: &mut Vec<u64>, length: u64) {
    let first = row.last().copied().unwrap_or(RED);
    row.extend((0..length).map(|step| (first + step) % 2));
}

/// The same runs, and then enough cells for a tie.
fn tied(mut row: Vec<u64>) -> Vec<u64> {
    let lead = red_lead(&row);
    let behind = if lead > 0 { BLUE } else { RED };
    if lead != 0 && row.last() != Some(&behind) {
        add_run(&mut row, 2);
    }
    [row, vec![behind; lead.unsigned_abs() as usize]].concat()
}

/// Adds runs of even length, worth 9, 4, 2 and 1, until the row is worth 0.
fn cancelled(mut row: Vec<u64>) -> Vec<u64> {
    let mut left = value(&row);
    for length in [86, 14, 4, 2] {
        if left ^ kayles(length) < left {
            left ^= kayles(length);
            add_run(&mut row, length as u64);
        }
    }
    row
}

fn tied_runs(lengths: impl IntoIterator<Item = u64>) -> Vec<u64> {
    let mut row = Vec::new();
    lengths.into_iter().for_each(|length| add_run(&mut row, length));
    tied(row)
}

struct Problem;

impl Referee for Problem {
    type Case = Vec<u64>;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(10_000);
    const WIN: &str = "Alice";
    const LOSS: Option<&str> = Some("Bob");
    const SMALL: &str = "rows of 2 to 10 cells";
    const HEAVY_CASES: usize = 10_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        let length = reader.number("the number of cells", 2..=MOST_CELLS as usize)?;
        let row = reader.word("a row")?;
        ensure!(row.len() == length, "the row does not have {length} cells");
        ensure!(row.bytes().all(|cell| b"RB".contains(&cell)), "a cell is neither R nor B");
        Ok(row.bytes().map(|cell| if cell == b'R' { RED } else { BLUE }).collect())
    }

    fn write(row: &Self::Case, writer: &mut Writer) {
        writer.line([row.len()]);
        writer
            .line([String::from_iter(row.iter().map(|&cell| if cell == RED { 'R' } else { 'B' }))]);
    }

    fn fit_together(rows: &[Self::Case]) -> Result<()> {
        ensure!(rows.iter().map(Vec::len).sum::<usize>() <= MOST_CELLS as usize, "too many cells");
        Ok(())
    }

    fn reaches(row: &Self::Case) -> bool {
        row.len() <= 18
    }

    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        let mut search = Search::new(rules::Painting);
        move |row| {
            let bits =
                |colour| row.iter().fold(0, |bits, &cell| 2 * bits + u32::from(cell == colour));
            let start = rules::Row { length: row.len(), own: bits(RED), other: bits(BLUE) };
            search.wins(&start).map(Self::verdict)
        }
    }

    fn settle(row: &Self::Case) -> Option<Self::Case> {
        let lost = if red_lead(row) < 0 { row.clone() } else { cancelled(tied(row.clone())) };
        Some(lost).filter(|row| row.len() as u64 <= MOST_CELLS)
    }

    fn outcome(row: &Self::Case) -> Outcome {
        let lead = red_lead(row);
        (lead > 0 || lead == 0 && value(row) != 0).into()
    }

    fn small() -> Vec<Self::Case> {
        rows(2..=10, BLUE..=RED)
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        // Random letters seldom tie, so nearly all rows are tied on purpose.
        let mut left = match size {
            Size::Tiny => {
                return Vec::from_iter(
                    (0..random.number(2..=10)).map(|_| random.number(BLUE..=RED)),
                );
            }
            Size::Heavy => return random.shuffled(runs(&[(23, RED), (23, BLUE)])),
            Size::Wide => random.number(20..=500),
            Size::Mixed => random.spread(2..=10_000),
            Size::Long | Size::Largest => 24_000,
        };
        let longest = if size == Size::Long { 4 } else { random.spread(2..=left) };
        tied_runs(std::iter::from_fn(|| {
            let length = random.number(1..=longest).min(left);
            left -= length;
            (length > 0).then_some(length)
        }))
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let half = MOST_CELLS as usize / 2;
        let mut cases = rows(2..=2, BLUE..=RED);
        cases.extend([MOST_CELLS, MOST_CELLS - ROOM].map(|length| tied_runs([length])));
        cases.extend([vec![BLUE; 2 * half], runs(&[(half, RED), (half, BLUE)])]);
        cases
    }

    fn attacks(_: &mut Random) -> Attacks<Self::Case> {
        let twins = (2..=200).map(|length| tied_runs([length, length + 34]));
        vec![
            ("each-length", (2..=300).map(|length| tied_runs([length])).collect()),
            ("a-period-apart", twins.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cells", MOST_CELLS, |size, random| {
            let row = random.shuffled(['R', 'B'].repeat(size as usize / 2));
            format!("1\n{size}\n{}\n", String::from_iter(row))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
