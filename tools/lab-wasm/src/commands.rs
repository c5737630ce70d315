//! What the script may ask. `tools/book/boards/protocol.d.ts` has the same types.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::play::{Play, Setup};
use crate::view::View;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Message {
    command: Command,
    /// Whether the view should say why the position is won or lost.
    asks_why: bool,
}

#[derive(Deserialize)]
#[serde(tag = "name", rename_all = "camelCase")]
enum Command {
    Start(Setup),
    Pick { piece: usize },
    Confirm,
    Reply,
    Undo,
    Look,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Answer {
    View(Box<View>),
    Refusal(String),
}

/// Obeys a message in JSON. A refused message changes nothing.
pub fn answer(play: &mut Option<Play>, message: &[u8]) -> Answer {
    match obey(play, message) {
        Ok(view) => Answer::View(Box::new(view)),
        // The lab's further lines show what to type on the command line.
        Err(error) => Answer::Refusal(error.to_string().lines().take(1).collect()),
    }
}

fn obey(play: &mut Option<Play>, message: &[u8]) -> Result<View> {
    let Message { command, asks_why } = serde_json::from_slice(message)?;
    if let Command::Start(setup) = &command {
        *play = Some(Play::new(setup)?);
    }
    let play = play.as_mut().context("no game has started")?;
    match command {
        Command::Pick { piece } => play.pick(piece)?,
        Command::Confirm => play.confirm()?,
        Command::Reply => play.reply()?,
        Command::Undo => play.undo(),
        Command::Start(_) | Command::Look => {}
    }
    play.view(asks_why)
}
