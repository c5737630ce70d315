//! Searches of the literal rules. Each remembers what it has found, so ask one search many
//! questions. None recurses, and each gives up with [`OutOfReach`] when its [`Budget`] is spent.

mod acyclic;
mod backward;
mod budget;
mod memo;
mod minimax;

pub use acyclic::Search;
pub use backward::{Backward, Outcome};
pub use budget::{Budget, OutOfReach};
pub use minimax::Minimax;
