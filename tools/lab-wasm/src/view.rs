//! What the script is told. `tools/book/boards/protocol.d.ts` has the same types.

use anyhow::Result;
use lab::engine::{Board, Ending, Player, Session};
use lab::notation::MoveName;
use rules::search::Outcome;
use serde::Serialize;

use crate::figure::{Layout, Piece};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct View {
    pub layout: Layout,
    pub pieces: Vec<PieceView>,
    pub stage: Stage,
    pub last_move: Option<LastMove>,
    /// The pieces picked so far.
    pub picks: Vec<usize>,
    /// The pieces that those picks would change.
    pub pending: Vec<usize>,
    /// Whether a move waits for the reader to say that it is complete.
    pub needs_confirming: bool,
    pub can_undo: bool,
    pub why: Option<Why>,
}

#[derive(Serialize)]
pub struct PieceView {
    #[serde(flatten)]
    pub piece: Piece,
    /// The pieces that would change if this one were picked. `None` if it may not be picked.
    pub effect: Option<Vec<usize>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Stage {
    UserToMove,
    ComputerToMove,
    UserWon,
    ComputerWon,
}

impl Stage {
    pub fn of(session: &Session) -> Result<Self> {
        Ok(match session.ending()? {
            None if session.to_move() == Player::User => Self::UserToMove,
            None => Self::ComputerToMove,
            Some(Ending::NoMove { winner } | Ending::LastMoveLost { winner }) => match winner {
                Player::User => Self::UserWon,
                Player::Computer => Self::ComputerWon,
            },
            Some(Ending::Scored(_)) => unreachable!("no game for points has a drawing"),
        })
    }
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LastMove {
    pub is_users: bool,
    #[serde(flatten)]
    pub name: MoveName,
    /// The pieces that it changed.
    pub changed: Vec<usize>,
}

/// What the lab says of the position that the reader faces.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Why {
    pub working: String,
    pub answered_by: String,
    /// `None` if every move loses.
    pub winning_move: Option<MoveName>,
}

impl Why {
    pub fn of(board: &dyn Board) -> Result<Self> {
        let explanation = board.explain()?;
        let analysis = explanation.analysis;
        let is_won = analysis.outcome == Outcome::Won;
        Ok(Self {
            working: explanation.working,
            answered_by: analysis.source.to_string(),
            winning_move: if is_won { analysis.best_move.map(|best| best.name) } else { None },
        })
    }
}
