//! `cargo game list`

use std::io::Write;

use anyhow::Result;
use lab::lab::GAMES;

use super::BOLD;

pub fn run(out: &mut impl Write) -> Result<()> {
    let width = GAMES.iter().map(|game| game.name.len() + game.example.len()).max().unwrap_or(0);
    for game in GAMES {
        let (name, width) = (game.name, width - game.name.len());
        let rest = format!("{:width$}  {}", game.example, game.problems.join(" "));
        writeln!(out, "{BOLD}{name}{BOLD:#} {}\n    {}", rest.trim_end(), game.rules)?;
    }
    let rule = "Unless its rules say otherwise, a game is lost by the player who cannot move.";
    Ok(writeln!(out, "\n{rule}")?)
}
