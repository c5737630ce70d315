//! Code that several referees share: types of test cases, and the theory for making lost ones. It
//! does not use `common`, so it gives an independent check on large inputs.

pub mod beans;
pub mod graph;
pub mod grid;
pub mod matching;
pub mod piles;
pub mod sequences;
mod spanning_tree;
