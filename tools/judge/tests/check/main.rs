//! The runner, and the commands `check`, `new` and `list`.

mod command;
mod comparison;
mod data;
mod languages;
mod own_problem;
#[cfg(unix)]
mod runner;
mod support;
mod wrong;
