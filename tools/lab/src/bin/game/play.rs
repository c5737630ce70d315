//! `cargo game play`

use std::cmp::Ordering;
use std::io::{self, BufRead, IsTerminal, Read, Write, stdin};
use std::ops::ControlFlow;

use clap::Args;
use itertools::Itertools;
use lab::engine::{Ending, Player, Points, Reply, Session};
use lab::notation::numbers_in;

use crate::failure::Failure;
use crate::lookup::find_game;
use crate::options::PositionOptions;
use crate::style::{BOLD, indented, shortened};

const LONGEST_LINE: u64 = 1 << 20;

#[derive(Args)]
pub struct PlayCommand {
    /// A game's name, or the id of one of its problems
    game: String,
    #[command(flatten)]
    position: PositionOptions,
    /// Let the computer move first
    #[arg(long, help_heading = "Play")]
    second: bool,
}

impl PlayCommand {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let game = find_game(&self.game)?;
        let first = if self.second { Player::Computer } else { Player::User };
        let mut session = Session::new(game.open(self.position.into())?, first)?;
        let position = session.board().notation();
        writeln!(out, "{BOLD}{} {}{BOLD:#}", game.name, shortened(&position))?;
        writeln!(out, "{}\n{}", game.rules_at(&position), help(&session))?;
        loop {
            if let Some(ending) = session.ending()? {
                writeln!(out, "{BOLD}{}{BOLD:#}", last_word(ending))?;
                return Ok(());
            }
            if session.to_move() == Player::Computer {
                computers_turn(out, &mut session)?;
            } else if users_turn(out, &mut session)?.is_break() {
                writeln!(out, "The game is left unfinished.")?;
                return Ok(());
            }
        }
    }
}

fn computers_turn(out: &mut impl Write, session: &mut Session) -> Result<(), Failure> {
    match session.reply()? {
        Reply::Moved(name) => writeln!(out, "I {}.", shortened(&name.words))?,
        Reply::TookBack { reason } => {
            writeln!(out, "I cannot answer that move, so it is taken back: {reason}.")?;
        }
    }
    Ok(())
}

/// Shows the position, and asks until the user moves or takes a move back. Breaks if they leave.
fn users_turn(out: &mut impl Write, session: &mut Session) -> io::Result<ControlFlow<()>> {
    writeln!(out, "\n{}\n", indented(&session.board().picture()))?;
    if let Some(Points { user, computer }) = session.points() {
        writeln!(out, "You have {user}, and I have {computer}.")?;
    }
    while let Some(line) = ask(out)? {
        match line.to_lowercase().as_str() {
            "" => {}
            "quit" | "q" | "exit" => break,
            "help" | "?" => writeln!(out, "{}", help(session))?,
            "hint" | "h" => writeln!(out, "{}", hint(session))?,
            "undo" | "u" => {
                if session.undo() {
                    writeln!(out, "Your last move is taken back, and my reply with it.")?;
                    return Ok(ControlFlow::Continue(()));
                }
                writeln!(out, "There is nothing to undo.")?;
            }
            text => match numbers_in(text, 0..=u64::MAX) {
                Err(unreadable) => writeln!(out, "Not a move: {unreadable}.\n{}", help(session))?,
                Ok(typed) => match session.play(&typed) {
                    Err(illegal) => writeln!(out, "Illegal move: {illegal}.")?,
                    Ok(name) => {
                        writeln!(out, "You {}.", shortened(&name.words))?;
                        return Ok(ControlFlow::Continue(()));
                    }
                },
            },
        }
    }
    Ok(ControlFlow::Break(()))
}

/// The user's next line, or `None` at the end of the input.
fn ask(out: &mut impl Write) -> io::Result<Option<String>> {
    write!(out, "{BOLD}your move>{BOLD:#} ")?;
    out.flush()?;
    let mut bytes = Vec::new();
    stdin().lock().take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
    if bytes.is_empty() {
        writeln!(out)?;
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE {
        let message = format!("a line of input is longer than {LONGEST_LINE} bytes");
        return Err(io::Error::other(message));
    }
    let text = String::from_utf8_lossy(&bytes);
    let line = text.trim_start_matches('\u{feff}').trim();
    // A terminal has echoed the line already. From a pipe, echoing it makes a readable record.
    if !stdin().is_terminal() {
        writeln!(out, "{line}")?;
    }
    Ok(Some(line.to_string()))
}

fn help(session: &Session) -> String {
    let form = session.board().move_form();
    format!("Type a move as {form},\nor `hint`, `undo`, `help` or `quit`.")
}

fn hint(session: &Session) -> String {
    match session.hint() {
        Ok(Some(best)) => format!("Hint: {}. Type `{}`.", best.words, best.typed.iter().join(" ")),
        Ok(None) => "Hint: every move loses against perfect play.".into(),
        Err(error) => format!("No hint: {error}."),
    }
}

fn last_word(ending: Ending) -> String {
    match ending {
        Ending::NoMove { winner: Player::User } => "I have no move. You win.".into(),
        Ending::NoMove { winner: Player::Computer } => "You have no move. I win.".into(),
        Ending::LastMoveLost { winner } => {
            let winner = if winner == Player::User { "You" } else { "I" };
            format!("Nothing is left, and the last move loses. {winner} win.")
        }
        Ending::Scored(Points { user, computer }) => {
            let result = match user.cmp(&computer) {
                Ordering::Greater => "You win",
                Ordering::Less => "I win",
                Ordering::Equal => "We draw",
            };
            format!("{result}: you have {user}, and I have {computer}.")
        }
    }
}
