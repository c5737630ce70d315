use super::heaps;
use crate::prelude::*;

/// No period is known, so every heap is searched.
const LARGEST_HEAP: u64 = 40_000;

#[derive(Clone, Copy)]
pub struct GrundysGame;

impl Lab for GrundysGame {
    const NAME: &str = "grundy";
    const RULES: &str = "Grundy's game: split a heap into two non-empty heaps of different sizes.";
    const EXAMPLE: &str = "8 13";
    const PROBLEMS: &[&str] = &["cses2207"];
    const MOVE_FORM: &str = "HEAP and one of its parts (`2 1` splits 1 off heap 2)";

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(GrundysGame, request.numbers_within(1..=LARGEST_HEAP)?)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        within("--up-to", request.up_to.unwrap_or(0), 0..=LARGEST_HEAP)?;
        let table = heaps::table(&GrundysGame, "Grundy's game", 59, request)?;
        let Body::Row { values, .. } = &table.body else { return Ok(table) };
        let lost = spaced(values.iter().positions(|&value| value == 0).skip(1));
        Ok(Table { notes: vec![format!("Lost heaps: {lost}")], ..table })
    }

    fn show(&self, heaps: &Vec<u64>) -> (String, String) {
        (spaced(heaps), draw::piles("heap", 1, heaps))
    }

    fn read_move(&self, heaps: &Vec<u64>, typed: &[u64]) -> Result<(usize, u64)> {
        let [number, part] = takes::exactly(typed)?;
        let index = takes::index("heap", number, heaps.len())?;
        let other = heaps[index].saturating_sub(part);
        ensure!(part.min(other) > 0, "neither part may be empty");
        ensure!(part != other, "the parts must differ in size");
        Ok((index, part.min(other)))
    }

    fn name_move(&self, heaps: &Vec<u64>, &(index, part): &(usize, u64)) -> (Vec<u64>, String) {
        let (number, other) = (index as u64 + 1, heaps[index] - part);
        (vec![number, part], format!("split heap {number} into {part} and {other}"))
    }

    fn solve(&self, heaps: &Vec<u64>) -> Result<Analysis<(usize, u64)>> {
        heaps::solve(self, heaps, |sequence, index, value| {
            let reached = self.reached(&sequence.values[..heaps[index] as usize]);
            Some((index, reached.iter().position(|&worth| worth == value)? as u64 + 1))
        })
    }

    fn working(&self, heaps: &Vec<u64>, parts: &[u64]) -> String {
        working::of_parts("heap", heaps.iter().map(|heap| format!("heap of {heap}")), parts)
    }
}

fn smaller_parts(heap: u64) -> std::ops::Range<u64> {
    1..heap.div_ceil(2)
}

impl Game for GrundysGame {
    type Position = Vec<u64>;
    /// Which heap, and its smaller part.
    type Move = (usize, u64);

    fn moves(&self, heaps: &Vec<u64>) -> impl Iterator<Item = (usize, u64)> {
        let heaps = heaps.iter().enumerate();
        heaps.flat_map(|(index, &heap)| smaller_parts(heap).map(move |part| (index, part)))
    }

    fn after(&self, heaps: &Vec<u64>, &(index, part): &(usize, u64)) -> Vec<u64> {
        [&heaps[..index], &[part, heaps[index] - part], &heaps[index + 1..]].concat()
    }

    fn canonical(&self, heaps: Vec<u64>) -> Vec<u64> {
        heaps.into_iter().sorted().collect()
    }
}

impl Heaps for GrundysGame {
    fn reached(&self, earlier: &[u64]) -> Vec<u64> {
        let split = |part| earlier[part as usize] ^ earlier[earlier.len() - part as usize];
        smaller_parts(earlier.len() as u64).map(split).collect()
    }

    fn heaps_to_prove(&self, _: Period) -> u64 {
        u64::MAX
    }
}
