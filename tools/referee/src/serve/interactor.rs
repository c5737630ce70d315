//! Plays the cases of one input against a program.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use catalogue::Framing;
use catalogue::protocol::Judging;

use super::input::read_valid;
use crate::player::Player;
use crate::referee::Referee;

/// Fails only if the referee cannot play. Why a program is rejected goes to standard error.
pub fn play<R: Referee>(file: &Path) -> Result<ExitCode> {
    ensure!(R::JUDGING == Judging::Interactive, "this referee's problem is not interactive");
    let input = fs::read_to_string(file).context("cannot read the input")?;
    let cases = read_valid::<R>(&input)?;
    let mut player = Player::default();
    if R::FRAMING == Framing::Counted {
        player.tell([cases.len()]);
    }
    for case in &cases {
        if let Err(reason) = R::interact(case, &mut player) {
            eprintln!("{reason:#}");
            return Ok(ExitCode::FAILURE);
        }
    }
    if let Some(word) = player.spare_word() {
        eprintln!("the game is over, but the program goes on with {word:?}");
        return Ok(ExitCode::FAILURE);
    }
    Ok(ExitCode::SUCCESS)
}
