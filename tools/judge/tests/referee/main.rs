//! The library that referees are written with, tried through a few real ones, and the commands
//! `gen` and `tables`. The test `problems` holds what every referee must pass.

mod building;
mod command;
mod exporting;
mod generating;
mod shrinking;
mod validating;

use std::sync::LazyLock;

use catalogue::Catalogue;
use judge::referee::Referee;

static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::load().unwrap());

fn referee(id: &str) -> Referee {
    Referee::start(&CATALOGUE, CATALOGUE.find(id).unwrap()).unwrap()
}
