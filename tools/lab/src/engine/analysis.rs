//! What a theorem or a search says of a position.

use std::fmt::{self, Display};

use anyhow::Result;
use common::{Grundy, nim_move, nim_sum};
use rules::Game;
use rules::search::{Backward, Outcome, Search};
use serde::Serialize;

/// The answer for one position, whose moves have the type `M`.
pub struct Analysis<M> {
    pub outcome: Outcome,
    pub grundy: Option<Grundy>,
    /// A move that wins, or that holds a draw, or that scores best.
    pub best_move: Option<M>,
    pub source: Source,
    /// Sentences that add to the source, without their full stops.
    pub remarks: Vec<String>,
    /// The values of the position's parts, where finding them took work.
    pub parts: Vec<u64>,
    /// Only in a game for points.
    pub scores: Option<Scores>,
}

/// The totals under best play. The first player is the one about to move.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Scores {
    pub first: i64,
    pub second: i64,
}

/// Where an answer comes from.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Source {
    /// A theorem, by its name or its statement.
    Theorem(&'static str),
    LiteralSearch,
    /// A search of single heaps. From `periodic_from` on, a proved period gives the values.
    HeapSearch {
        periodic_from: Option<u64>,
    },
    /// Strategy stealing for the winner, and a search for the move.
    StealingAndSearch,
    /// Strategy stealing for the winner. `limit` says why no move was found.
    StealingAlone {
        limit: String,
    },
}

/// The kind of a [`Source`].
#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Theorem,
    Search,
}

impl Source {
    pub fn method(&self) -> Method {
        match self {
            Self::Theorem(_) | Self::StealingAndSearch | Self::StealingAlone { .. } => {
                Method::Theorem
            }
            Self::LiteralSearch | Self::HeapSearch { .. } => Method::Search,
        }
    }

    /// The source in words that can follow "answered by", without full stops.
    pub(crate) fn sentences(&self) -> Vec<String> {
        let literal = "a search of the literal rules";
        let heaps = "a search of single heaps, with the Sprague-Grundy theorem for sums";
        let stealing = "strategy stealing";
        match self {
            Self::Theorem(theorem) => vec![theorem.to_string()],
            Self::LiteralSearch => vec![literal.into()],
            Self::HeapSearch { periodic_from: None } => vec![heaps.into()],
            Self::HeapSearch { periodic_from: Some(heap) } => {
                vec![heaps.into(), format!("From heap {heap} on: the periodicity theorem")]
            }
            Self::StealingAndSearch => vec![stealing.into(), format!("The rest is from {literal}")],
            Self::StealingAlone { limit } => {
                vec![stealing.into(), format!("The proof gives no move, and {limit}")]
            }
        }
    }
}

impl Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.sentences().join(". "))
    }
}

impl<M> Analysis<M> {
    /// The source and the remarks, as one text.
    pub fn answered_by(&self) -> String {
        let mut sentences = self.source.sentences();
        sentences.extend_from_slice(&self.remarks);
        sentences.join(". ")
    }

    pub(crate) fn new(source: Source, outcome: Outcome, best_move: Option<M>) -> Self {
        Self {
            outcome,
            grundy: None,
            best_move,
            source,
            remarks: Vec::new(),
            parts: Vec::new(),
            scores: None,
        }
    }

    /// From a theorem that gives only the winner. `find` is asked for the move if there is a win.
    pub(crate) fn by_theorem(
        theorem: &'static str,
        loses: bool,
        find: impl FnOnce() -> Option<M>,
    ) -> Self {
        if loses {
            Self::new(Source::Theorem(theorem), Outcome::Lost, None)
        } else {
            Self::new(Source::Theorem(theorem), Outcome::Won, find())
        }
    }

    /// From a theorem that gives the Grundy value.
    pub(crate) fn by_value(
        theorem: &'static str,
        grundy: Grundy,
        find: impl FnOnce() -> Option<M>,
    ) -> Self {
        Self { grundy: Some(grundy), ..Self::by_theorem(theorem, grundy == 0, find) }
    }

    /// From the values of a sum's parts. `lower(index, value)` is a move that takes that part down
    /// to that value.
    pub(crate) fn of_sum(
        source: Source,
        parts: &[Grundy],
        lower: impl FnOnce(usize, Grundy) -> Option<M>,
    ) -> Self {
        let grundy = nim_sum(parts.iter().copied());
        let best_move = nim_move(parts).and_then(|(index, value)| lower(index, value));
        let analysis = Self::new(source, Outcome::from(grundy != 0), best_move);
        Self { grundy: Some(grundy), parts: parts.to_vec(), ..analysis }
    }

    /// For a game without cycles.
    pub(crate) fn by_search<G: Game<Move = M>>(game: G, position: &G::Position) -> Result<Self> {
        let mut search = Search::new(game);
        let outcome = Outcome::from(search.wins(position)?);
        Ok(Self::new(Source::LiteralSearch, outcome, search.winning_move(position)?))
    }

    /// For a game in which a position can come round again.
    pub(crate) fn by_backward<G: Game<Move = M>>(game: G, position: &G::Position) -> Result<Self> {
        let mut search = Backward::new(game);
        let outcome = search.outcome(position)?;
        Ok(Self::new(Source::LiteralSearch, outcome, search.best_move(position)?))
    }

    /// For a position that strategy stealing shows to be won: the move is by search, if at all.
    pub(crate) fn by_stealing<G: Game<Move = M>>(game: G, position: &G::Position) -> Self {
        match Search::new(game).winning_move(position) {
            Ok(best_move) => Self::new(Source::StealingAndSearch, Outcome::Won, best_move),
            Err(limit) => {
                Self::new(Source::StealingAlone { limit: limit.to_string() }, Outcome::Won, None)
            }
        }
    }

    /// The same answer, with the move in other terms.
    pub(crate) fn try_map_move<N>(
        self,
        convert: impl FnOnce(M) -> Result<N>,
    ) -> Result<Analysis<N>> {
        Ok(Analysis {
            outcome: self.outcome,
            grundy: self.grundy,
            best_move: self.best_move.map(convert).transpose()?,
            source: self.source,
            remarks: self.remarks,
            parts: self.parts,
            scores: self.scores,
        })
    }
}
