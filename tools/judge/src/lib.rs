//! An offline judge for the workspace's problems.

pub mod bench;
pub mod bundle;
pub mod catalogue;
pub mod check;
pub mod facts;
pub mod program;
pub mod referee;
pub mod runner;
pub mod tables;
