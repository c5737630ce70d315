use crate::prelude::*;

type Rows = Vec<(u64, u64)>;

impl Lab for Northcott {
    const NAME: &str = "northcott";
    const RULES: &str = "Each row has your piece, then the opponent's. Slide yours either way, never onto or past theirs.";
    const EXAMPLE: &str = "4,5 1,3 1,2 --width 6";
    const PROBLEMS: &[&str] = &["hdu1730"];
    const MOVE_FORM: &str = "ROW COLUMN (`2 3` slides your piece in row 2 to column 3)";
    const HAS_VALUES: bool = false;

    fn open(request: &mut Request) -> Result<Opened> {
        let rows = request.pairs(1..=MAX_VALUE)?;
        ensure!(rows.iter().all(|(own, other)| own != other), "two pieces share a cell");
        let least = rows.iter().map(|&(own, other)| own.max(other)).max().unwrap_or(2);
        let width = within("--width", request.width.take().unwrap_or(least), least..=MAX_VALUE)?;
        Opened::at(Northcott { width }, rows)
    }

    /// Two rows, on a board that leaves both players room to retreat.
    fn table(request: &mut TableRequest) -> Result<Table> {
        let most = request.up_to(5, 1..=20)?;
        let width = most + 4;
        let mut search = Backward::new(Northcott { width });
        let mut entry = |one: u64, other: u64| -> Result<u64> {
            Ok((search.outcome(&vec![(2, one + 3), (2, other + 3)])? != Outcome::Lost).into())
        };
        let values = (0..=most).map(|one| (0..=most).map(|other| entry(one, other)).collect());
        let (rows, columns) = (Axis::new("gap 1", 0..=most), Axis::new("gap 2", 0..=most));
        let grid = Grid { shows: Shows::Lost, rows, columns, values: values.try_collect()? };
        let title = Shows::Lost.title(&format!("Northcott's game with two rows of {width} cells"));
        let note =
            "The mover's pieces are in column 2. A gap is the empty cells between a row's pieces.";
        Ok(Table::new(&title, Body::Grid(grid), LITERAL_SEARCH).note(note))
    }

    fn show(&self, rows: &Rows) -> (String, String) {
        let typed = format!("{} --width {}", spaced_pairs(rows), self.width);
        if self.width > 30 || rows.len() > 24 {
            let lines = rows.iter().enumerate().map(|(row, (own, other))| {
                format!("row {}: the mover on {own}, the opponent on {other}", row + 1)
            });
            return (typed, draw::lines(lines));
        }
        let mark = |row, column| match rows[row as usize - 1] {
            (own, _) if own == column => "X".into(),
            (_, other) if other == column => "O".into(),
            _ => ".".into(),
        };
        (typed, draw::grid(1..=rows.len() as u64, 1..=self.width, mark) + "\n(X is to move)")
    }

    fn read_move(&self, rows: &Rows, typed: &[u64]) -> Result<Slide> {
        let [row, to] = takes::exactly(typed)?;
        let token = takes::index("row", row, rows.len())?;
        let (own, other) = rows[token];
        within("the column", to, 1..=self.width)?;
        ensure!(to != own, "the piece is on column {to} already");
        ensure!(to.cmp(&other) == own.cmp(&other), "the piece on column {other} is in the way");
        Ok(Slide { token, to })
    }

    fn name_move(&self, rows: &Rows, &Slide { token, to }: &Slide) -> (Vec<u64>, String) {
        let (row, from) = (token as u64 + 1, rows[token].0);
        (vec![row, to], format!("slide the piece in row {row} from column {from} to column {to}"))
    }

    fn solve(&self, rows: &Rows) -> Result<Analysis<Slide>> {
        let gaps = gaps(rows);
        let loses = nim_sum(gaps.iter().copied()) == 0;
        Ok(Analysis::by_theorem("Bouton's theorem, on the gaps", loses, || {
            let (token, gap) = common::nim_move(&gaps)?;
            let (own, other) = rows[token];
            Some(Slide { token, to: if own < other { other - gap - 1 } else { other + gap + 1 } })
        }))
    }

    fn working(&self, rows: &Rows, _: &[u64]) -> String {
        let reason = "The gap in each row is a Nim pile. A retreat gains nothing, since the opponent follows it:";
        working::xor(reason, &working::numbered("row", &gaps(rows)))
    }
}

fn gaps(rows: &Rows) -> Vec<u64> {
    rows.iter().map(|&(own, other)| own.abs_diff(other) - 1).collect()
}
