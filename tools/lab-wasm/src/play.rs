//! A game in progress, with the pieces that the reader has picked for the next move.

use std::rc::Rc;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use lab::engine::{Board, Opened, Played, Player, Reply, Session};
use lab::notation::{MoveName, numbers_in};
use lab::request::Request;
use serde::Deserialize;

use crate::drawings::{self, Drawing, Picking};
use crate::figure::{Face, Figure};
use crate::view::{LastMove, PieceView, Stage, View, Why};

/// A new game, as the reader typed it.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    game: String,
    position: String,
    /// The lab's `--max`.
    max: Option<String>,
    /// The lab's `--piles`.
    piles: Option<String>,
    user_starts: bool,
}

impl Setup {
    fn request(&self) -> Result<Request> {
        Ok(Request {
            words: self.position.split_whitespace().map(String::from).collect(),
            max: self.max.as_deref().map(limit).transpose()?,
            piles: self.piles.as_deref().map(limit).transpose()?,
            ..Request::default()
        })
    }
}

fn limit(text: &str) -> Result<u64> {
    let numbers = numbers_in(text, 1..=100)?;
    ensure!(numbers.len() == 1, "the limit on a move must be one number");
    Ok(numbers[0])
}

pub struct Play {
    drawing: &'static Drawing,
    start: Rc<dyn Board>,
    session: Session,
    picks: Vec<usize>,
    last_move: Option<LastMove>,
}

impl Play {
    /// Checks the size before any search, so that a large position is refused at once.
    pub fn new(setup: &Setup) -> Result<Self> {
        let drawing = drawings::find(&setup.game)?;
        let start = match lab::games::find(&setup.game)?.open(setup.request()?)? {
            Opened::Board(start) if (drawing.fits)(&*start) => start,
            _ => bail!("this is too large. The board has room for {}", drawing.room),
        };
        let first = if setup.user_starts { Player::User } else { Player::Computer };
        let session = Session::new(Opened::Board(Rc::clone(&start)), first)?;
        Ok(Self { drawing, start, session, picks: Vec::new(), last_move: None })
    }

    /// Picks a piece or puts it back, and moves if that completes a move.
    pub fn pick(&mut self, piece: usize) -> Result<()> {
        ensure!(Stage::of(&self.session)? == Stage::UserToMove, "it is not your turn");
        let figure = self.figure();
        let is_there = figure.pieces.get(piece).is_some_and(|piece| piece.face != Face::Gone);
        ensure!(is_there, "there is no such piece");
        let picks = self.picks_after(&figure, piece);
        self.effect(&figure, &picks)?;
        self.picks = picks;
        match (self.drawing.picking, self.picks.len()) {
            (Picking::One, 1) | (Picking::Two, 2) => self.confirm(),
            _ => Ok(()),
        }
    }

    /// Makes the move that the picks stand for.
    pub fn confirm(&mut self) -> Result<()> {
        ensure!(!self.picks.is_empty(), "nothing is picked");
        let before = self.figure();
        let played = self.try_move(&before, &self.picks)?;
        let name = self.session.play(&played.name.typed)?;
        self.record(Player::User, name, &before);
        Ok(())
    }

    /// Makes the computer's move. The script asks after a pause, so its turn may have been undone.
    pub fn reply(&mut self) -> Result<()> {
        if Stage::of(&self.session)? != Stage::ComputerToMove {
            return Ok(());
        }
        let before = self.figure();
        match self.session.reply()? {
            Reply::Moved(name) => self.record(Player::Computer, name, &before),
            Reply::TookBack { .. } => unreachable!("whatever can be drawn can be searched"),
        }
        Ok(())
    }

    /// Puts back the picks. If there are none, takes back the reader's last move and its reply.
    pub fn undo(&mut self) {
        if self.picks.is_empty() && self.session.undo() {
            self.last_move = None;
        }
        self.picks.clear();
    }

    pub fn view(&self, asks_why: bool) -> Result<View> {
        let stage = Stage::of(&self.session)?;
        let is_users_turn = stage == Stage::UserToMove;
        let figure = self.figure();
        let pending = self.effect(&figure, &self.picks)?;
        let effect_of = |piece: usize| {
            if !is_users_turn || figure.pieces[piece].face == Face::Gone {
                return None;
            }
            self.effect(&figure, &self.picks_after(&figure, piece)).ok()
        };
        let effects = (0..figure.pieces.len()).map(effect_of).collect_vec();
        let pieces = figure.pieces.into_iter().zip(effects);
        Ok(View {
            layout: figure.layout,
            pieces: pieces.map(|(piece, effect)| PieceView { piece, effect }).collect(),
            stage,
            last_move: self.last_move.clone(),
            picks: self.picks.clone(),
            pending,
            needs_confirming: self.drawing.picking == Picking::Several,
            can_undo: self.session.can_undo() || !self.picks.is_empty(),
            why: if asks_why && is_users_turn {
                Some(Why::of(self.session.board())?)
            } else {
                None
            },
        })
    }

    fn figure(&self) -> Figure {
        self.figure_of(self.session.board())
    }

    fn figure_of(&self, board: &dyn Board) -> Figure {
        (self.drawing.figure)(&*self.start, board)
    }

    fn picks_after(&self, figure: &Figure, piece: usize) -> Vec<usize> {
        let mut picks = self.picks.clone();
        if picks.contains(&piece) {
            picks.retain(|&pick| pick != piece);
            return picks;
        }
        if self.drawing.picking == Picking::Several {
            picks.retain(|&pick| !figure.pieces[pick].shares_group(&figure.pieces[piece]));
        }
        picks.push(piece);
        picks
    }

    /// The pieces that these picks would change, or why the picks lead to no legal move.
    fn effect(&self, figure: &Figure, picks: &[usize]) -> Result<Vec<usize>> {
        match (self.drawing.picking, picks) {
            (_, []) => Ok(Vec::new()),
            (Picking::Two, &[first]) => {
                let completes = |second| self.try_move(figure, &[first, second]).is_ok();
                ensure!((0..figure.pieces.len()).any(completes), "no move starts with this piece");
                Ok(vec![first])
            }
            _ => Ok(figure.changes(&self.figure_of(&*self.try_move(figure, picks)?.leaves))),
        }
    }

    fn try_move(&self, figure: &Figure, picks: &[usize]) -> Result<Played> {
        let board = self.session.board();
        let picked = picks.iter().map(|&pick| &figure.pieces[pick].numbers[..]).collect_vec();
        board.play(&(self.drawing.typed)(board, &picked)?)
    }

    fn record(&mut self, player: Player, name: MoveName, before: &Figure) {
        let changed = before.changes(&self.figure());
        self.last_move = Some(LastMove { is_users: player == Player::User, name, changed });
        self.picks.clear();
    }
}
