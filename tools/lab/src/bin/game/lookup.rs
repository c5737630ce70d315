//! Finding the game that a command names.

use anyhow::{Result, bail};
use catalogue::Catalogue;
use lab::engine::Entry;

/// The game with this name, or behind the problem with this id.
pub fn find_game(name: &str) -> Result<&'static Entry> {
    let unknown = match lab::games::find(name) {
        Ok(game) => return Ok(game),
        Err(unknown) => unknown,
    };
    let name = &unknown.name;
    if is_problem(name) {
        bail!("the problem `{name}` has no game in the lab; `cargo game list` shows those that do");
    }
    match unknown.similar {
        Some(similar) => bail!("{unknown}; did you mean `{similar}`?"),
        None => bail!("{unknown}; `cargo game list` shows them all"),
    }
}

/// Outside a checkout there are no problems, but the games still work.
fn is_problem(id: &str) -> bool {
    let Ok(catalogue) = Catalogue::load() else { return false };
    catalogue.problems.iter().any(|problem| problem.id.eq_ignore_ascii_case(id))
}
