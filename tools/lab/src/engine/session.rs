//! A game between a user and perfect play.

use std::rc::Rc;

use anyhow::{Context, Error, Result, anyhow, ensure};
use rules::search::Outcome;

use super::analysis::Analysis;
use super::board::{Board, Opened, Played};
use crate::notation::MoveName;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Player {
    User,
    Computer,
}

impl Player {
    pub fn opponent(self) -> Self {
        match self {
            Self::User => Self::Computer,
            Self::Computer => Self::User,
        }
    }
}

/// The totals so far, in a game for points.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub struct Points {
    pub user: i64,
    pub computer: i64,
}

/// How a game ended.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Ending {
    /// The loser has no move.
    NoMove { winner: Player },
    /// The loser made the last move of a misère game.
    LastMoveLost { winner: Player },
    /// The larger total wins.
    Scored(Points),
}

/// What the computer did with its turn.
pub enum Reply {
    Moved(MoveName),
    /// The user's move led to a position that is too large, so it is taken back.
    TookBack {
        reason: Error,
    },
}

/// A game in progress. Until it has an [`ending`](Self::ending), call [`play`](Self::play) on the
/// user's turn and [`reply`](Self::reply) on the computer's.
pub struct Session {
    now: Turn,
    /// Where the user stood before each of their moves.
    history: Vec<Turn>,
}

#[derive(Clone)]
struct Turn {
    board: Rc<dyn Board>,
    to_move: Player,
    points: Option<Points>,
}

impl Session {
    /// Refuses a position that is too large to play perfectly.
    pub fn new(opened: Opened, first: Player) -> Result<Self> {
        let board = match opened {
            Opened::Board(board) => board,
            Opened::Verdict(verdict) => return Err(too_large(&verdict.analysis)),
        };
        let is_for_points = analyse(&*board)?.scores.is_some();
        let points = if is_for_points { Some(Points::default()) } else { None };
        Ok(Self { now: Turn { board, to_move: first, points }, history: Vec::new() })
    }

    pub fn board(&self) -> &dyn Board {
        &*self.now.board
    }

    pub fn to_move(&self) -> Player {
        self.now.to_move
    }

    /// `None` unless the game is played for points.
    pub fn points(&self) -> Option<Points> {
        self.now.points
    }

    /// `None` while there is a move to make.
    pub fn ending(&self) -> Result<Option<Ending>> {
        if self.board().any_move()?.is_some() {
            return Ok(None);
        }
        let ending = if let Some(points) = self.points() {
            Ending::Scored(points)
        } else if self.board().solve()?.outcome == Outcome::Won {
            Ending::LastMoveLost { winner: self.to_move() }
        } else {
            Ending::NoMove { winner: self.to_move().opponent() }
        };
        Ok(Some(ending))
    }

    /// Makes the user's move, or says why it is illegal.
    pub fn play(&mut self, typed: &[u64]) -> Result<MoveName> {
        ensure!(self.to_move() == Player::User, "it is the computer's turn");
        let played = self.board().play(typed)?;
        self.history.push(self.now.clone());
        Ok(self.advance(played))
    }

    /// Makes the computer's move.
    pub fn reply(&mut self) -> Result<Reply> {
        ensure!(self.to_move() == Player::Computer, "it is the user's turn");
        let best_move = match analyse(self.board()) {
            Ok(analysis) => analysis.best_move,
            Err(reason) => {
                return if self.undo() { Ok(Reply::TookBack { reason }) } else { Err(reason) };
            }
        };
        let played = match best_move {
            Some(best) => best,
            None => self.board().any_move()?.context("the game is over")?,
        };
        Ok(Reply::Moved(self.advance(played)))
    }

    /// The best move. `None` if every move loses.
    pub fn hint(&self) -> Result<Option<MoveName>> {
        Ok(analyse(self.board())?.best_move.map(|best| best.name))
    }

    pub fn can_undo(&self) -> bool {
        !self.history.is_empty()
    }

    /// Takes back the user's last move and the reply to it. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(before) = self.history.pop() else { return false };
        self.now = before;
        true
    }

    fn advance(&mut self, played: Played) -> MoveName {
        if let Some(points) = &mut self.now.points {
            match self.now.to_move {
                Player::User => points.user += played.points,
                Player::Computer => points.computer += played.points,
            }
        }
        self.now.board = played.leaves;
        self.now.to_move = self.now.to_move.opponent();
        played.name
    }
}

/// An analysis that is good enough to play by: if the position is won, it has the move.
fn analyse(board: &dyn Board) -> Result<Analysis<Played>> {
    let analysis = board.solve()?;
    let lacks_move = analysis.outcome == Outcome::Won && analysis.best_move.is_none();
    if lacks_move && board.any_move()?.is_some() {
        return Err(too_large(&analysis));
    }
    Ok(analysis)
}

fn too_large(analysis: &Analysis<Played>) -> Error {
    anyhow!("this is too large to play. It is won by {}", analysis.answered_by())
}
