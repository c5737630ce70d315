use referee::literal::rules::Game;

/// Turn the cells x, 2x, …, kx of a row, where x is white.
pub struct TurningMultiples;

impl Game for TurningMultiples {
    /// The number of cells, and a mask with bit x set if cell x is white.
    type Position = (u64, u64);
    /// x and k.
    type Move = (u64, u64);

    fn moves(&self, &(cells, white): &(u64, u64)) -> impl Iterator<Item = (u64, u64)> {
        let leaders = (1..=cells).filter(move |x| white >> x & 1 == 1);
        leaders.flat_map(move |x| (1..=cells / x).map(move |k| (x, k)))
    }

    fn after(&self, &(cells, white): &(u64, u64), &(x, k): &(u64, u64)) -> (u64, u64) {
        (cells, (1..=k).fold(white, |white, multiple| white ^ 1 << (multiple * x)))
    }
}
