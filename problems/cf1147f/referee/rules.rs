use referee::literal::rules::Game;

/// The weights, with a row for each left vertex. Vertices count from 0, the left ones first.
pub struct Zigzag(pub Vec<Vec<u64>>);

#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Token {
    at: usize,
    visited: u128,
    /// The weight of the edge just used.
    last: Option<u64>,
    mover_increases: bool,
}

impl Token {
    /// Bob is to move.
    pub fn start(at: usize, alice_increases: bool) -> Self {
        Self { at, visited: 1 << at, last: None, mover_increases: !alice_increases }
    }
}

impl Zigzag {
    pub fn weight(&self, token: &Token, to: usize) -> u64 {
        self.0[token.at.min(to)][token.at.max(to) - self.0.len()]
    }
}

impl Game for Zigzag {
    type Position = Token;
    type Move = usize;

    fn moves(&self, token: &Token) -> impl Iterator<Item = usize> {
        let size = self.0.len();
        let across = if token.at < size { size..2 * size } else { 0..size };
        across.filter(|&to| {
            let suits = |last| (self.weight(token, to) > last) == token.mover_increases;
            token.visited >> to & 1 == 0 && token.last.is_none_or(suits)
        })
    }

    fn after(&self, token: &Token, &to: &usize) -> Token {
        Token {
            at: to,
            visited: token.visited | 1 << to,
            last: Some(self.weight(token, to)),
            mover_increases: !token.mover_increases,
        }
    }
}
