//! The runner, and the commands `bench`, `check`, `new` and `list`.

mod bench;
mod budget;
mod command;
mod comparison;
mod data;
mod interactive;
mod languages;
mod own_problem;
#[cfg(unix)]
mod runner;
mod stress;
mod support;
