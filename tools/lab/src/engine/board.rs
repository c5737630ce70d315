//! A position of any game, with the game's own types hidden.

use std::any::Any;
use std::rc::Rc;

use anyhow::Result;
use rules::search::Outcome;

use super::analysis::{Analysis, Source};
use super::playable::Playable;
use crate::notation::MoveName;

/// A game together with a position. It never changes: a move makes a new board.
pub trait Board {
    /// The game's own [`Position`](rules::Game::Position), for a caller that knows which game it is.
    fn position(&self) -> &dyn Any;

    /// The position as it is typed after the game's name.
    fn notation(&self) -> String;

    /// The position, drawn in plain text.
    fn picture(&self) -> String;

    /// How a move is typed, with an example.
    fn move_form(&self) -> &'static str;

    /// Makes a move, or says why it is illegal.
    fn play(&self, typed: &[u64]) -> Result<Played>;

    /// Some legal move. `None` once the game is over.
    fn any_move(&self) -> Result<Option<Played>>;

    /// Who wins, and how. It fails if the position is too large.
    fn solve(&self) -> Result<Analysis<Played>>;

    /// The answer of [`solve`](Self::solve), with its reasoning.
    fn explain(&self) -> Result<Explanation>;
}

/// A legal move, and where it leads.
pub struct Played {
    pub name: MoveName,
    /// What it scores, in a game for points.
    pub points: i64,
    pub leaves: Rc<dyn Board>,
}

/// All that the lab says of a position.
pub struct Explanation {
    /// As it is typed.
    pub position: String,
    pub picture: String,
    /// The reasoning.
    pub working: String,
    pub analysis: Analysis<Played>,
}

/// What a typed position turns out to be.
pub enum Opened {
    Board(Rc<dyn Board>),
    /// Too large to set up, yet a theorem knows the winner.
    Verdict(Box<Explanation>),
}

impl Opened {
    pub(crate) fn board<G: Playable>(game: G, position: G::Position) -> Self {
        Self::Board(Rc::new(GameAt { game, position }))
    }

    /// A first-player win by strategy stealing. `limit` says why no move is looked for.
    pub(crate) fn stolen(position: String, working: &str, limit: String) -> Self {
        Self::Verdict(Box::new(Explanation {
            position,
            picture: String::new(),
            working: working.to_string(),
            analysis: Analysis::new(Source::StealingAlone { limit }, Outcome::Won, None),
        }))
    }

    pub fn explain(self) -> Result<Explanation> {
        match self {
            Self::Board(board) => board.explain(),
            Self::Verdict(explanation) => Ok(*explanation),
        }
    }
}

/// The one implementation of [`Board`].
struct GameAt<G: Playable> {
    game: G,
    position: G::Position,
}

impl<G: Playable> GameAt<G> {
    /// The lab's own moves pass the same test of legality as a user's.
    fn play_own(&self, chosen: G::Move) -> Result<Played> {
        self.play(&self.game.name_move(&self.position, &chosen).typed)
    }

    /// Completes an analysis that gives only the winner, if that is cheap.
    fn add_grundy_value(&self, analysis: &mut Analysis<Played>) {
        if analysis.outcome == Outcome::Lost {
            analysis.grundy = Some(0);
        } else if let Some(value) = self.game.searched_value(&self.position) {
            analysis.grundy = Some(value);
            if let Source::Theorem(_) = analysis.source {
                analysis.remarks.push("The Grundy value is from a search".into());
            }
        }
    }
}

impl<G: Playable> Board for GameAt<G> {
    fn position(&self) -> &dyn Any {
        &self.position
    }

    fn notation(&self) -> String {
        self.game.notation(&self.position)
    }

    fn picture(&self) -> String {
        self.game.picture(&self.position)
    }

    fn move_form(&self) -> &'static str {
        G::MOVE_FORM
    }

    fn play(&self, typed: &[u64]) -> Result<Played> {
        let Self { game, position } = self;
        let chosen = game.read_move(position, typed)?;
        Ok(Played {
            name: game.name_move(position, &chosen),
            points: game.points(position, &chosen),
            leaves: Rc::new(Self { game: game.clone(), position: game.after(position, &chosen) }),
        })
    }

    fn any_move(&self) -> Result<Option<Played>> {
        self.game.any_move(&self.position).map(|chosen| self.play_own(chosen)).transpose()
    }

    fn solve(&self) -> Result<Analysis<Played>> {
        self.game.solve(&self.position)?.try_map_move(|chosen| self.play_own(chosen))
    }

    fn explain(&self) -> Result<Explanation> {
        let mut analysis = self.solve()?;
        if G::HAS_VALUES && analysis.grundy.is_none() {
            self.add_grundy_value(&mut analysis);
        }
        Ok(Explanation {
            position: self.notation(),
            picture: self.picture(),
            working: self.game.working(&self.position, &analysis.parts),
            analysis,
        })
    }
}
