use crate::prelude::*;

/// The theorem names no move, so this many rows or columns are tried for the opposite corner.
const MOST_TRIES: u64 = 1 << 16;

impl Lab for Corners {
    const NAME: &str = "corners";
    const RULES: &str = "Toggle the corners of a rectangle whose bottom right corner is lit. Cells are numbered from 1.";
    const EXAMPLE: &str = "1,1 2,2";
    const PROBLEMS: &[&str] = &["hdu3404"];
    const MOVE_FORM: &str = "the lit corner, then the opposite one, each as ROW,COLUMN (`2,2 1,1`)";

    fn open(request: &mut Request) -> Result<Opened> {
        Opened::at(Corners, request.cells(1)?)
    }

    fn table(request: &mut TableRequest) -> Result<Table> {
        let places = 1..=request.up_to(8, 1..=256)?;
        let filler = Filler::of_values(Corners, request);
        filler.square("one light x,y in turning corners", ["x", "y"], places, |x, y| vec![(x, y)])
    }

    fn show(&self, lit: &Vec<Cell>) -> (String, String) {
        (spaced_pairs(lit), draw::cells(1, lit))
    }

    fn read_move(&self, lit: &Vec<Cell>, typed: &[u64]) -> Result<(Cell, Cell)> {
        let [x, y, a, b] = takes::exactly(typed)?;
        ensure!(lit.contains(&(x, y)), "{x},{y} is not lit");
        within("the opposite corner's row", a, 1..=x)?;
        within("the opposite corner's column", b, 1..=y)?;
        Ok(((x, y), (a, b)))
    }

    fn name_move(&self, _: &Vec<Cell>, &((x, y), (a, b)): &(Cell, Cell)) -> (Vec<u64>, String) {
        let corners = [(x, y), (x, b), (a, y), (a, b)].into_iter().unique().collect_vec();
        (vec![x, y, a, b], format!("toggle {}", spaced_pairs(&corners)))
    }

    fn solve(&self, lit: &Vec<Cell>) -> Result<Analysis<(Cell, Cell)>> {
        let theorem = "the light x,y is worth the nim product of x and y";
        let values = lit.iter().map(|&(x, y)| times(x, y)).collect_vec();
        let mut analysis = Analysis::of_sum(theorem, values.clone(), |index, value| {
            Some((lit[index], opposite_corner(lit[index], values[index] ^ value)?))
        });
        if analysis.grundy != Some(0) && analysis.best_move.is_none() {
            analysis.source += &format!(". No winning move was found in {MOST_TRIES} tries");
        }
        Ok(analysis)
    }

    fn working(&self, lit: &Vec<Cell>, parts: &[u64]) -> String {
        working::of_parts("light", lit.iter().map(|(x, y)| format!("light {x},{y}")), parts)
    }
}

/// Half the width of the smallest field of nimbers that holds `number`, which is at least 2.
fn half_width(number: u64) -> u32 {
    1 << number.ilog2().ilog2()
}

/// The nim product, by halves.
fn times(x: u64, y: u64) -> u64 {
    if x.min(y) < 2 {
        return x * y;
    }
    common::nim_product_by_halves(x, y, half_width(x | y), times)
}

/// A number times its conjugate lies in the field of half the width.
fn inverse(number: u64) -> u64 {
    if number < 2 {
        return number;
    }
    let conjugate = number ^ (number >> half_width(number));
    times(conjugate, inverse(times(number, conjugate)))
}

/// The corner a,b of a move that changes the value of the light x,y by `change`. That change is
/// the nim product of x ^ a and y ^ b, where 0 stands for the light's own row or column.
fn opposite_corner((x, y): Cell, change: u64) -> Option<Cell> {
    if x > y {
        return opposite_corner((y, x), change).map(|(b, a)| (a, b));
    }
    let mut corners = (0..x.min(MOST_TRIES)).map(|a| (a, y ^ times(change, inverse(x ^ a))));
    let (a, b) = corners.find(|&(_, b)| b < y)?;
    Some((if a == 0 { x } else { a }, if b == 0 { y } else { b }))
}
