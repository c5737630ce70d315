use referee::literal::rules::Game;

/// On one line, advance your piece any distance short of the other, or use up one of your retreats.
pub struct LimitedRetreats;

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Board {
    /// How far apart the pieces of each line are. The lines have no ends, so only this matters.
    pub distances: Vec<u64>,
    /// The retreats left to the mover, and to the opponent.
    pub retreats: [u64; 2],
    pub longest_retreat: u64,
}

impl Game for LimitedRetreats {
    type Position = Board;
    /// A line, and its new distance.
    type Move = (usize, u64);

    fn moves(&self, board: &Board) -> impl Iterator<Item = (usize, u64)> {
        let back = if board.retreats[0] > 0 { board.longest_retreat } else { 0 };
        board.distances.iter().enumerate().flat_map(move |(line, &old)| {
            (1..old).chain(old + 1..=old + back).map(move |new| (line, new))
        })
    }

    fn after(&self, board: &Board, &(line, new): &(usize, u64)) -> Board {
        let [own, other] = board.retreats;
        let used = u64::from(new > board.distances[line]);
        let mut next = Board { retreats: [other, own - used], ..board.clone() };
        next.distances[line] = new;
        next
    }

    fn canonical(&self, mut board: Board) -> Board {
        board.distances.sort_unstable();
        board
    }
}
