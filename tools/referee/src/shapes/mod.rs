//! What several problems share: the shapes of their cases, and the theory that makes lost ones.
//! The theory is written apart from `common`, so that it is a second opinion on large inputs.

pub mod beans;
pub mod graph;
pub mod grid;
pub mod matching;
pub mod piles;
pub mod sequences;
