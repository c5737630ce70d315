//! The runner, and the commands `bench`, `check`, `stress`, `new` and `list`.

mod bench;
mod budget;
mod building;
mod command;
mod comparison;
mod data;
#[cfg(target_os = "linux")]
mod explaining;
mod helpers;
mod interactive;
mod languages;
mod own_problem;
#[cfg(unix)]
mod runner;
#[cfg(unix)]
mod saving;
mod shipped;
mod stress;
mod submitted;
mod support;
mod tables;
mod windows;
