//! Running a program on one input, under limits. It is no sandbox.
//!
//! Each run goes through a small process of its own, the supervisor.

pub mod cleanup;
mod conversation;
mod limits;
mod run;
mod start;
mod supervisor;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "portable.rs")]
mod system;

use std::env;

use anyhow::Result;

pub use conversation::{Conversation, Side, converse};
pub use limits::{Limits, Usage};
pub use run::{Run, Status};
pub use start::{Job, Runner};
pub use system::stack_ceiling_kb;

/// Supervises a run or cleans up, if this process was started for that. `main` calls it first.
pub fn take_over() -> Option<Result<()>> {
    let mut arguments = env::args_os().skip(1);
    match arguments.next()?.to_str()? {
        supervisor::ARGUMENT => Some(supervisor::main()),
        cleanup::ARGUMENT => Some(cleanup::main(arguments.next()?.as_ref())),
        _ => None,
    }
}
