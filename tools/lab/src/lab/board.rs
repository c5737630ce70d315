//! A position of any game, in the terms that the commands need.

use std::rc::Rc;

use crate::prelude::*;

/// What a typed position turns out to be.
pub enum Opened {
    Board(Rc<dyn Board>),
    /// Too large to set up, yet a theorem knows the winner.
    Verdict(Box<Explanation>),
}

pub struct Explanation {
    pub position: String,
    pub picture: String,
    pub working: String,
    pub analysis: Analysis<Played>,
}

/// A legal move, and where it leads.
pub struct Played {
    pub typed: Vec<u64>,
    pub words: String,
    pub points: i64,
    pub leaves: Rc<dyn Board>,
}

pub trait Board {
    /// The position as it is typed, and as a picture.
    fn show(&self) -> (String, String);
    fn move_form(&self) -> &'static str;
    fn play(&self, typed: &[u64]) -> Result<Played>;
    /// `None` once the game is over.
    fn any_move(&self) -> Result<Option<Played>>;
    fn solve(&self) -> Result<Analysis<Played>>;
    fn explain(&self) -> Result<Explanation>;
}

struct At<G: Lab> {
    game: G,
    position: G::Position,
}

impl Opened {
    pub(super) fn at<G: Lab>(game: G, position: G::Position) -> Result<Self> {
        Ok(Self::Board(Rc::new(At { game, position })))
    }

    /// A first-player win by strategy stealing, which names no move.
    pub(super) fn stolen(position: String, working: &str, limit: &str) -> Result<Self> {
        let analysis = Analysis::stolen(limit);
        let (picture, working) = (String::new(), working.to_string());
        Ok(Self::Verdict(Box::new(Explanation { position, picture, working, analysis })))
    }

    pub fn explain(self) -> Result<Explanation> {
        match self {
            Self::Board(board) => board.explain(),
            Self::Verdict(explanation) => Ok(*explanation),
        }
    }
}

impl<G: Lab> At<G> {
    /// The lab's own moves pass the same test of legality as a user's.
    fn make(&self, chosen: Option<G::Move>) -> Result<Option<Played>> {
        chosen.map(|chosen| self.play(&self.game.name_move(&self.position, &chosen).0)).transpose()
    }
}

impl<G: Lab> Board for At<G> {
    fn show(&self) -> (String, String) {
        self.game.show(&self.position)
    }

    fn move_form(&self) -> &'static str {
        G::MOVE_FORM
    }

    fn play(&self, typed: &[u64]) -> Result<Played> {
        let Self { game, position } = self;
        let chosen = game.read_move(position, typed)?;
        let (typed, words) = game.name_move(position, &chosen);
        let leaves = Rc::new(At { game: game.clone(), position: game.after(position, &chosen) });
        Ok(Played { typed, words, points: game.points(position, &chosen), leaves })
    }

    fn any_move(&self) -> Result<Option<Played>> {
        self.make(self.game.any_move(&self.position))
    }

    fn solve(&self) -> Result<Analysis<Played>> {
        let Analysis { outcome, grundy, best_move, method, source, parts, scores } =
            self.game.solve(&self.position)?;
        let best_move = self.make(best_move)?;
        Ok(Analysis { outcome, grundy, best_move, method, source, parts, scores })
    }

    fn explain(&self) -> Result<Explanation> {
        let mut analysis = self.solve()?;
        if analysis.grundy.is_none() && G::HAS_VALUES {
            if analysis.outcome == Outcome::Lost {
                analysis.grundy = Some(0);
            } else if let Some(value) = self.game.searched_value(&self.position) {
                analysis.grundy = Some(value);
                if !analysis.source.ends_with(LITERAL_SEARCH) {
                    analysis.source += ". The Grundy value is from a search";
                }
            }
        }
        let working = self.game.working(&self.position, &analysis.parts);
        let (position, picture) = self.show();
        Ok(Explanation { position, picture, working, analysis })
    }
}
