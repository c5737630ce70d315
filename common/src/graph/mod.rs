//! The graph code that several solutions share. It knows nothing about games.

pub mod adjacency;
pub mod bridges;
pub mod cycle;
pub mod grid;
pub mod matching;
pub mod rooted_tree;
