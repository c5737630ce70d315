//! The theorems that the solutions share, one in each file. Input and output are in [`io`].
//!
//! "Loses" always refers to the player about to move. This code is copied into submissions, so it
//! must compile under editions 2021 and 2024, and with rustc 1.75. Only `wythoff_pair` needs 1.84,
//! for its square root.

#[allow(clippy::manual_is_multiple_of)]
mod bash;
mod fibonacci;
mod graph;
mod grundy;
mod grundy_search;
mod grundy_table;
mod hackenbush;
mod misere_nim;
mod nim;
mod nim_move;
mod nimber;
mod staircase;
mod wythoff;

pub use bash::bash_loses;
pub use fibonacci::{FIBONACCI, fibonacci_floor};
pub use graph::adjacency::Adjacency;
pub use graph::bridges::{Edge, edges_leaves_first};
pub use graph::cycle::has_cycle;
pub use graph::grid::grid_edges;
pub use graph::matching::Matching;
pub use graph::rooted_tree::edges_towards_root;
pub use grundy::mex;
pub use grundy_search::GrundySearch;
pub use grundy_table::grundy_table;
pub use hackenbush::green_hackenbush;
pub use misere_nim::misere_nim_loses;
pub use nim::{Grundy, nim_sum};
pub use nim_move::nim_move;
pub use nimber::nim_product_by_halves;
pub use staircase::staircase_nim;
pub use wythoff::wythoff_pair;

pub mod io;
