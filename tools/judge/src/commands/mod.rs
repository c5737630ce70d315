//! One file for each command: its arguments, and what it prints.

pub mod bench;
pub mod bundle;
pub mod check;
pub mod generate;
pub mod list;
pub mod new;
pub mod tables;
