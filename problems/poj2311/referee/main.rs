//! Cutting paper.

mod rules;

use std::sync::LazyLock;

use referee::prelude::*;

use crate::rules::{Cutting, Piece};

const TOP: u64 = 200;
/// The most cells in a sheet that is searched.
const SEARCHED: u64 = 60;

/// The lengths n for which a sheet of 2 by n is lost. Within the bounds, any sheet is lost exactly
/// when both its sides are among them. That is a computed fact, which `every-sheet` checks against
/// the solution's table.
static LOST_SIDES: LazyLock<Vec<u64>> = LazyLock::new(|| {
    let mut values = vec![0; TOP as usize + 1];
    for length in 4..values.len() {
        // Bit v stands for the value v.
        let options = (2..length - 1).map(|part| 1_u64 << (values[part] ^ values[length - part]));
        values[length] = options.fold(0, |all, option| all | option).trailing_ones();
    }
    (2..=TOP).filter(|&length| values[length as usize] == 0).collect()
});

fn every_sheet() -> impl Iterator<Item = Piece> {
    iproduct!(2..=TOP, 2..=TOP).map(|(width, height)| [width, height])
}

struct Problem;

impl Referee for Problem {
    type Case = Piece;

    const FRAMING: Framing = Framing::UntilEnd;
    const WIN: &str = "WIN";
    const LOSS: Option<&str> = Some("LOSE");
    const SMALL: &str = "sheets of up to 60 cells";
    const HEAVY_CASES: usize = 39_601;

    fn read(reader: &mut Reader) -> Result<Piece> {
        Ok([reader.number("a width", 2..=TOP)?, reader.number("a height", 2..=TOP)?])
    }

    fn write(sheet: &Piece, writer: &mut Writer) {
        writer.line(sheet);
    }

    fn reaches([width, height]: &Piece) -> bool {
        width * height <= SEARCHED
    }

    fn oracle() -> impl FnMut(&Piece) -> Searched {
        let mut search = Search::new(Cutting);
        move |&sheet| search.wins(&vec![sheet]).map(Self::verdict)
    }

    fn settle(sheet: &Piece) -> Option<Piece> {
        Some(sheet.map(|side| LOST_SIDES[LOST_SIDES.partition_point(|&lost| lost <= side) - 1]))
    }

    fn small() -> Vec<Piece> {
        every_sheet().filter(Self::reaches).collect()
    }

    fn any(random: &mut Random, size: Size) -> Piece {
        let width = size.value(random, 2..=TOP, 12);
        [width, size.value(random, 2..=TOP, (SEARCHED / width).max(2))]
    }

    fn boundary(_: &mut Random) -> Vec<Piece> {
        let ends = [2, 3, TOP - 1, TOP];
        iproduct!(ends, ends).map(|(width, height)| [width, height]).collect()
    }

    fn attacks(_: &mut Random) -> Attacks<Piece> {
        vec![("every-sheet", every_sheet().collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::repeated(size, || growth::line(random.numbers(2, 2..=TOP)))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
