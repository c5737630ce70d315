//! Checking a program. [`Check::run`] is a pipeline of steps, and returns a [`Report`].
//!
//! 1. Build the program (`building`).
//! 2. Start the referee, and build the user's helper programs (`setup`, `helper_cache`).
//! 3. List the stages (`plan`), and run them up to the first failure (`schedule`, `budget`).
//! 4. Run the inputs of the user's generator (`stress`).
//! 5. Make a failure small (`shrink`), explain it (`failure`, `hints`) and save it (`saved`).
//!    Run a C or C++ program that passed once more, under the sanitizers (`sanitizer`).

mod budget;
mod building;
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
pub use building::build_file;
pub use event::Event;
pub use failure::Failure;
pub use options::{HelperFiles, Inputs, Options, Submission};
pub use outcome::{Outcome, StageCount};
pub use pipeline::Check;
pub use report::{Report, Tested};
pub use schedule::{run_stages, run_stages_within};
pub use shrink::{Shrunk, shrink};
pub use stage::{Stage, StageKind};
