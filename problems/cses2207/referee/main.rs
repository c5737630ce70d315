//! Grundy's game.

mod rules;

use std::sync::LazyLock;

use referee::prelude::*;

const TOP: u64 = 1_000_000;
const SEARCHED: u64 = 55;
/// That no larger heap is lost rests on `examples/lost_heaps.rs`, as it does for the solution.
const TABULATED: usize = 4000;

static LOST: LazyLock<Vec<u64>> = LazyLock::new(|| {
    // Each heap in turn offers its splits to the larger heaps. Bit v stands for the value v.
    let mut options = vec![0_u128; 2 * TABULATED];
    let mut values = vec![0; TABULATED + 1];
    for larger in 1..=TABULATED {
        values[larger] = options[larger].trailing_ones();
        for smaller in 1..larger {
            options[larger + smaller] |= 1 << (values[larger] ^ values[smaller]);
        }
    }
    (1..=TABULATED as u64).filter(|&heap| values[heap as usize] == 0).collect()
});

struct Problem;

impl Referee for Problem {
    type Case = u64;

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(100_000);
    const WIN: &str = "first";
    const LOSS: Option<&str> = Some("second");
    const SMALL: &str = "heaps of 1 to 55";
    const HEAVY_CASES: usize = 100_000;

    fn read(reader: &mut Reader) -> Result<u64> {
        reader.number("a heap size", 1..=TOP)
    }

    fn write(heap: &u64, writer: &mut Writer) {
        writer.line([heap]);
    }

    fn reaches(&heap: &u64) -> bool {
        heap <= SEARCHED
    }

    fn oracle() -> impl FnMut(&u64) -> Searched {
        let mut search = Search::new(rules::GrundysGame);
        move |&heap| search.wins(&vec![heap]).map(Self::verdict)
    }

    fn settle(&heap: &u64) -> Option<u64> {
        // The many heaps beyond the last lost one are spread over all the lost ones.
        let above = LOST.iter().find(|&&lost| lost >= heap);
        above.or(LOST.get(heap as usize % LOST.len())).copied()
    }

    fn small() -> Vec<u64> {
        (1..=SEARCHED).collect()
    }

    fn any(random: &mut Random, size: Size) -> u64 {
        size.value(random, 1..=TOP, 26)
    }

    fn boundary(_: &mut Random) -> Vec<u64> {
        vec![1, 2, 3, TOP - 1, TOP]
    }

    fn attacks(_: &mut Random) -> Attacks<u64> {
        vec![("every-tabulated-heap", (SEARCHED + 1..=TABULATED as u64).collect())]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::line([random.spread(1..=TOP)]))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
