//! An offline judge for the workspace's problems.

pub mod catalogue;
pub mod referee;
