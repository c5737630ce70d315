//! The nim product of 64-bit numbers.

use std::collections::HashSet;
use std::sync::LazyLock;

use referee::prelude::*;

const SEARCHED: u64 = 32;

/// Entry (i, j) is 2^i ⊗ 2^j, or 0 until that is known.
type BitProducts = [[u64; 64]; 64];

static BIT_PRODUCTS: LazyLock<BitProducts> = LazyLock::new(|| {
    let mut table = [[0; 64]; 64];
    for (i, j) in iproduct!(0..64, 0..64) {
        bit_product(&mut table, i, j);
    }
    table
});

fn bits(number: u64) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(number), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest > 0).map(|rest| rest.trailing_zeros() as usize)
}

/// 2^i is a product of different Fermat 2-powers, one for each bit of i. A shared one is squared.
fn bit_product(table: &mut BitProducts, i: usize, j: usize) -> u64 {
    if table[i][j] == 0 {
        table[i][j] = match (i & j).checked_ilog2().map(|bit| 1 << bit) {
            None => 1 << (i | j),
            Some(shared) => {
                let rest = bits(bit_product(table, i - shared, j - shared)).collect_vec();
                let terms = iproduct!(rest, [shared, shared - 1]);
                piles::nim_sum(terms.map(|(i, j)| bit_product(table, i, j)))
            }
        };
    }
    table[i][j]
}

struct Problem;

impl Referee for Problem {
    type Case = (u64, u64);

    const FRAMING: Framing = Framing::Counted;
    const MOST_CASES: Option<usize> = Some(1_000_000);
    // This is enough for the most cases, if their factors are small.
    const MOST_BYTES: usize = 6_000_000;
    const LOSS: Option<&str> = None;
    const SMALL: &str = "factors of 0 to 31";
    const HEAVY_CASES: usize = 1_000_000;

    fn read(reader: &mut Reader) -> Result<Self::Case> {
        Ok(reader.pairs(1, "a factor", 0..=u64::MAX)?[0])
    }

    fn write(&pair: &Self::Case, writer: &mut Writer) {
        writer.pairs(&[pair]);
    }

    fn reaches(&(x, y): &Self::Case) -> bool {
        x.max(y) < SEARCHED
    }

    /// The statement's definition, word for word.
    fn oracle() -> impl FnMut(&Self::Case) -> Searched {
        const SIDE: usize = SEARCHED as usize;
        let mut table = [[0_u64; SIDE]; SIDE];
        for (x, y) in iproduct!(0..SIDE, 0..SIDE) {
            let option = |(a, b): (usize, usize)| table[a][y] ^ table[x][b] ^ table[a][b];
            let options: HashSet<u64> = iproduct!(0..x, 0..y).map(option).collect();
            table[x][y] = (0..).take_while(|value| options.contains(value)).count() as u64;
        }
        move |&(x, y)| Ok(table[x as usize][y as usize].to_string())
    }

    fn second_method(&(x, y): &Self::Case) -> String {
        let columns = bits(y).collect_vec();
        let row = |row: &[u64; 64]| piles::nim_sum(columns.iter().map(|&j| row[j]));
        piles::nim_sum(bits(x).map(|i| row(&BIT_PRODUCTS[i]))).to_string()
    }

    fn small() -> Vec<Self::Case> {
        iproduct!(0..SEARCHED, 0..SEARCHED).collect()
    }

    fn any(random: &mut Random, size: Size) -> Self::Case {
        [(); 2].map(|()| size.value(random, 0..=u64::MAX, SEARCHED - 1)).into()
    }

    fn boundary(_: &mut Random) -> Vec<Self::Case> {
        let ends = [0, 1, u64::MAX / 2, u64::MAX / 2 + 1, u64::MAX - 1, u64::MAX];
        iproduct!(ends, ends).collect()
    }

    fn attacks(random: &mut Random) -> Attacks<Self::Case> {
        let powers = || (0..64).map(|bit| 1 << bit);
        // Quarters that are 0, or that cancel when the halves are xored.
        let quarters = rows(4..=4, [0, random.number(1..=0xffff)].into_iter());
        let joined = quarters.iter().map(|own| own.iter().fold(0, |high, low| high << 16 | low));
        let each_logarithm =
            (0..1 << 14).map(|low| (low * 0x1_0001_0001_0001 + 0xc000_8000_4000_0000, 1));
        vec![
            ("powers-of-two", iproduct!(powers(), powers()).collect()),
            ("zero-quarters", iproduct!(joined.clone(), joined).collect()),
            ("every-quarter", each_logarithm.collect()),
        ]
    }

    fn growth() -> Vec<Family> {
        vec![Family::new("cases", 100_000, |size, random| {
            growth::counted(size, || growth::row(random, 2, u64::MAX))
        })]
    }
}

fn main() -> ExitCode {
    referee::serve::<Problem>()
}
