//! What a theorem or a search says of a position.

use common::nim_move;
use serde::Serialize;

use crate::prelude::*;

pub const LITERAL_SEARCH: &str = "a search of the literal rules";

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Theorem,
    Search,
}

pub struct Analysis<M> {
    pub outcome: Outcome,
    pub grundy: Option<Grundy>,
    /// A move that wins, or that holds a draw, or that scores best.
    pub best_move: Option<M>,
    pub method: Method,
    /// Which theorem or search.
    pub source: String,
    /// The values of the position's parts, where finding them took work.
    pub parts: Vec<u64>,
    /// The totals under best play in a game for points, the mover's first.
    pub scores: Option<(i64, i64)>,
}

impl<M> Analysis<M> {
    pub fn new(method: Method, source: &str, outcome: Outcome, best_move: Option<M>) -> Self {
        let source = source.to_string();
        Self { outcome, grundy: None, best_move, method, source, parts: Vec::new(), scores: None }
    }

    /// From a theorem that gives only the winner. `find` is asked for the move if there is a win.
    pub fn by_theorem(theorem: &str, loses: bool, find: impl FnOnce() -> Option<M>) -> Self {
        Self::new(Method::Theorem, theorem, (!loses).into(), if loses { None } else { find() })
    }

    /// From a theorem that gives the Grundy value.
    pub fn by_value(theorem: &str, grundy: Grundy, find: impl FnOnce() -> Option<M>) -> Self {
        Self { grundy: Some(grundy), ..Self::by_theorem(theorem, grundy == 0, find) }
    }

    pub fn by_search<G: Game<Move = M>>(game: G, position: &G::Position) -> Result<Self> {
        let mut search = Search::new(game);
        let wins = search.wins(position)?.into();
        Ok(Self::new(Method::Search, LITERAL_SEARCH, wins, search.winning_move(position)?))
    }

    /// For a position that strategy stealing shows to be won: the move is by search, if at all.
    pub(super) fn by_stealing<G: Game<Move = M>>(game: G, position: &G::Position) -> Self {
        let source = format!("strategy stealing. The rest is from {LITERAL_SEARCH}");
        match Self::by_search(game, position) {
            Ok(searched) => Self::new(Method::Theorem, &source, Outcome::Won, searched.best_move),
            Err(limit) => Self::stolen(&limit.to_string()),
        }
    }

    pub(super) fn stolen(limit: &str) -> Self {
        let source = format!("strategy stealing. The proof gives no move, and {limit}");
        Self::new(Method::Theorem, &source, Outcome::Won, None)
    }

    /// For a game in which a position can come round again.
    pub fn by_backward<G: Game<Move = M>>(game: G, position: &G::Position) -> Result<Self> {
        let mut search = Backward::new(game);
        let outcome = search.outcome(position)?;
        Ok(Self::new(Method::Search, LITERAL_SEARCH, outcome, search.best_move(position)?))
    }

    /// From the values of a sum's parts. `lower(index, value)` is a move that takes that part down
    /// to that value.
    pub fn of_sum(
        theorem: &str,
        parts: Vec<Grundy>,
        lower: impl FnOnce(usize, Grundy) -> Option<M>,
    ) -> Self {
        let find = || nim_move(&parts).and_then(|(index, value)| lower(index, value));
        let analysis = Self::by_value(theorem, nim_sum(parts.iter().copied()), find);
        Self { parts, ..analysis }
    }
}
