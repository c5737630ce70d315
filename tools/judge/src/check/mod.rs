//! Checking a program. [`Check::run`], in `pipeline`, takes these steps:
//!
//! 1. Build the program ([`crate::building`]).
//! 2. Start the referee, and build the user's helper programs (`setup`, `helper_cache`).
//! 3. List the stages (`plan`, `stage`), and run them up to the first failure (`schedule`,
//!    `budget`, `parallel`). What happens is counted in an [`Outcome`].
//! 4. Run the inputs of the user's generator (`stress`).
//! 5. Look into the result (`diagnosis`). A failure is made small (`shrink`), explained (`failure`,
//!    `hints`, `sanitizer`) and saved (`saved`). A C or C++ program that passed runs once more,
//!    under the sanitizers.
//!
//! The caller gives [`Options`], hears an [`Event`] now and then, and gets a [`Report`].

mod budget;
mod diagnosis;
mod event;
mod failure;
mod helper_cache;
mod hints;
mod options;
mod outcome;
mod parallel;
mod pipeline;
mod plan;
mod report;
mod sanitizer;
mod saved;
mod schedule;
mod setup;
mod shrink;
mod stage;
mod stress;

pub use budget::Budget;
pub use event::Event;
pub use failure::Failure;
pub use options::{HelperFiles, Inputs, Options, Submission};
pub use outcome::{FailedTest, Outcome, StageCount};
pub use pipeline::Check;
pub use report::{Report, Tested};
pub use schedule::{run_stages, run_stages_within};
pub use shrink::{Shrunk, shrink};
pub use stage::{Stage, StageKind};
