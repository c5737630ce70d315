//! Measuring the submissions. See docs/speed.md.

mod growth;
mod limits;
mod race;
mod speed;

pub use growth::{Growth, measure_growth};
pub use limits::{WorstCase, measure_worst_case};
pub use race::{Bench, Contestant};
pub use speed::{Rivals, Speed, UsersRun, measure_speed};
