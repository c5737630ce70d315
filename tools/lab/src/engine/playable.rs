//! What the lab needs to know of a game beyond its rules.

use anyhow::Result;
use common::Grundy;
use rules::Game;
use rules::search::{Budget, Search};

use super::analysis::Analysis;
use crate::notation::MoveName;

/// A game with its words, its picture and its theory. Piles and the like are numbered from 1 here,
/// except where the game's problem numbers them from 0.
pub trait Playable: Game + Clone + 'static {
    /// How a move is typed, with an example.
    const MOVE_FORM: &str;

    /// Only impartial games in which the last move wins have Grundy values.
    const HAS_VALUES: bool = !Self::MISERE;

    /// A position as it is typed after the game's name.
    fn notation(&self, position: &Self::Position) -> String;

    /// A position, drawn in plain text.
    fn picture(&self, position: &Self::Position) -> String;

    /// The move that a user means, or why it is illegal. This works at any size.
    fn read_move(&self, position: &Self::Position, typed: &[u64]) -> Result<Self::Move>;

    fn name_move(&self, position: &Self::Position, chosen: &Self::Move) -> MoveName;

    /// Who wins, and how.
    fn solve(&self, position: &Self::Position) -> Result<Analysis<Self::Move>>;

    /// The reasoning behind [`solve`](Self::solve), given the [`Analysis::parts`] that it found.
    fn working(&self, position: &Self::Position, parts: &[u64]) -> String;

    /// Something to play when nothing wins. `None` once the game is over.
    fn any_move(&self, position: &Self::Position) -> Option<Self::Move> {
        self.moves(position).next()
    }

    /// What a move scores, in a game that is played for points.
    fn points(&self, _position: &Self::Position, _chosen: &Self::Move) -> i64 {
        0
    }

    /// The Grundy value by a brief search, for games whose theorem gives only the winner.
    fn searched_value(&self, position: &Self::Position) -> Option<Grundy> {
        brief_search(self, position)
    }
}

/// The Grundy value, if a search finds it too quickly for a user to notice.
pub fn brief_search<G: Game + Clone>(game: &G, position: &G::Position) -> Option<Grundy> {
    let budget = Budget { moves: 1_000_000, megabytes: 16 };
    Search::with_budget(game.clone(), budget).grundy(position).ok()
}
