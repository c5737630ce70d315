//! Turning squares.

mod rules;
mod sweep;

use referee::prelude::*;

const TOP: u64 = 1_000_000_000;
const MOST: u64 = 50_000;

/// The side of the board and the largest side of a move. Then the rectangles, as in the input.
type Case = ([u64; 2], Vec<[u64; 4]>);

fn cell(row: u64, column: u64) -> [u64; 4] {
    [row, column, row, column]
}

/// Rectangles of at most `longest` + 1 rows and columns.
fn rectangles(random: &mut Random, count: u64, size: u64, longest: u64) -> Vec<[u64; 4]> {
    let rectangle = |_| {
        let [(top, bottom), (left, right)] = [(); 2].map(|()| {
            let length = random.number(0..=longest.min(size - 1));
            let first = random.number(1..=size - length);
            (first, first + length)
        });
        [top, left, bottom, right]
    };
    (0..count).map(rectangle).collect()
}

struct Problem;

impl Referee for Problem {
    type Case = Case;

    const FRAMING: Framing = Framing::Single;
    const WIN: &str = "Hamed";
    const LOSS: Option<&str> = Some("Malek");
    const SMALL: &str = "any white cells on boards up to 3 × 3, with every k";
    const HEAVY_CASES: usize = 1;

    fn read(reader: &mut Reader) -> Result<Case> {
        let size = reader.number("the side of the board", 1..=TOP)?;
        let count = reader.number("the number of rectangles", 1..=MOST)?;
        let largest_side = reader.number("the largest side of a move", 1..=size)?;
        let rectangle = |_| {
            let top = reader.number("the first row", 1..=size)?;
            let left = reader.number("the first column", 1..=size)?;
            let bottom = reader.number("the last row", top..=size)?;
            Ok([top, left, bottom, reader.number("the last column", left..=size)?])
        };
        Ok(([size, largest_side], (0..count).map(rectangle).collect::<Result<_>>()?))
    }

    fn write(([size, largest_side], rectangles): &Case, writer: &mut Writer) {
        writer.line([*size, rectangles.len() as u64, *largest_side]);
        rectangles.iter().for_each(|rectangle| writer.line(rectangle));
    }

    fn reaches(&([size, _], _): &Case) -> bool {
        size <= 4
    }

    fn oracle() -> impl FnMut(&Case) -> Searched {
        let mut search = Search::new(rules::TurningSquares);
        move |&([size, largest_side], ref rectangles)| {
            let white = rectangles.iter().fold(0, |white, &own| white | rules::cells(own));
            search.wins(&rules::Board { size, largest_side, white }).map(Self::verdict)
        }
    }

    /// Whitens a cell for each bit of the value. Where none is at hand, it lowers k instead.
    fn settle(case: &Case) -> Option<Case> {
        let ([size, mut largest_side], mut rectangles) = case.clone();
        let mut value = sweep::value(&rectangles, largest_side);
        while value > 0 {
            let power = 1 << value.ilog2();
            let is_black = |&(row, column): &(u64, u64)| {
                !rectangles.iter().any(|&[top, left, bottom, right]| {
                    (top..=bottom).contains(&row) && (left..=right).contains(&column)
                })
            };
            let multiples = (1..=(size / power).min(8)).map(|factor| factor * power);
            value ^= power;
            match multiples.flat_map(|far| [(power, far), (far, power)]).find(is_black) {
                Some((row, column)) => rectangles.push(cell(row, column)),
                // Its cells are then worth half as much.
                None => (largest_side, value) = (power - 1, value ^ (power / 2)),
            }
        }
        let is_legal = largest_side > 0 && rectangles.len() as u64 <= MOST;
        is_legal.then_some(([size, largest_side], rectangles))
    }

    fn outcome(([_, largest_side], rectangles): &Case) -> Outcome {
        (sweep::value(rectangles, *largest_side) != 0).into()
    }

    fn small() -> Vec<Case> {
        let boards = |size| {
            let white = iproduct!(1..=size, 1..=size).map(|(row, column)| cell(row, column));
            iproduct!((1..=size).map(move |side| [size, side]), white.powerset().skip(1))
        };
        (1..=3).flat_map(boards).collect()
    }

    fn any(random: &mut Random, size: Size) -> Case {
        // The largest files leave room for the cells that `settle` adds.
        let (side, count) = match size {
            Size::Tiny => (random.number(1..=4), random.number(1..=3)),
            Size::Wide => (random.number(1..=TOP), random.number(1..=5)),
            Size::Long => (200, MOST / 50),
            Size::Mixed => (random.spread(5..=TOP), random.spread(1..=MOST / 50)),
            Size::Largest => (TOP, MOST - 30),
            Size::Heavy => return ([TOP, TOP], rectangles(random, MOST, TOP, TOP)),
        };
        let largest_side = if random.one_in(2) { side } else { random.spread(1..=side) };
        // Larger rectangles would cover nearly the whole board.
        let longest = 2 * side / count.isqrt();
        ([side, largest_side], rectangles(random, count, side, longest))
    }

    fn boundary(random: &mut Random) -> Vec<Case> {
        let whole = vec![[1, 1, TOP, TOP]];
        vec![
            ([1, 1], vec![cell(1, 1); MOST as usize]),
            ([TOP, 1], whole.clone()),
            ([TOP, TOP], whole),
            ([TOP, TOP], vec![cell(TOP, TOP)]),
            ([TOP, TOP], rectangles(random, MOST, TOP, TOP)),
        ]
    }

    fn attacks(_: &mut Random) -> Attacks<Case> {
        // A square of side p is worth 0 while k is below p, and not from there on.
        let powers = (1..30).map(|bit| 1 << bit);
        let squares = powers.flat_map(|p| [p - 1, p].map(|side| ([p, side], vec![[1, 1, p, p]])));
        let stripes =
            (1..=1000).flat_map(|at| [[3 * at, 1, 3 * at, 4000], [1, 3 * at, 4000, 3 * at]]);
        vec![("one-power", squares.collect()), ("lattice", vec![([4000, 4000], stripes.collect())])]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("rectangles", MOST, |size, random| {
            let lines = rectangles(random, size, TOP, TOP).into_iter().map(growth::line).join("");
            format!("{TOP} {size} {TOP}\n{lines}")
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
