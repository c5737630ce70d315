//! `cargo game list`

use std::io::Write;

use lab::games::GAMES;

use crate::failure::Failure;
use crate::style::BOLD;

pub fn run(out: &mut impl Write) -> Result<(), Failure> {
    let width = GAMES.iter().map(|game| game.name.len() + game.example.len()).max().unwrap_or(0);
    for game in GAMES {
        let example_width = width - game.name.len();
        let rest = format!("{:example_width$}  {}", game.example, game.problems.join(" "));
        writeln!(out, "{BOLD}{}{BOLD:#} {}", game.name, rest.trim_end())?;
        writeln!(out, "    {}", game.rules)?;
    }
    writeln!(
        out,
        "\nUnless its rules say otherwise, a game is lost by the player who cannot move."
    )?;
    Ok(())
}
