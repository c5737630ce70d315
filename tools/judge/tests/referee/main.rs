//! The referees, and the command `gen`. Each problem's own tests validate its generated files and
//! compare the solution with them.

mod command;
mod generating;
mod shrinking;
mod validating;

use judge::referee::{self, Referee};

fn referee(id: &str) -> &'static dyn Referee {
    referee::find(id).unwrap()
}
