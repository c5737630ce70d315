//! An offline judge for the workspace's problems. The library returns data and prints nothing.
//!
//! `main.rs` and `commands/` are the command line. To follow a check, start at
//! [`check::Check::run`]. Each module uses only those below it:
//!
//! | Modules | Job |
//! |---|---|
//! | [`check`], [`mod@bench`], [`export`], [`tables`], [`new_problem`] | The work of the commands |
//! | [`building`] | What would be submitted, a file or its bundle, becomes a program |
//! | [`judging`] | One program on one case gives a verdict |
//! | [`data`] | Cases from files, archives and referees |
//! | [`referee`], [`bundle`] | Asking a problem's referee, and making the file to submit |
//! | [`compile`] | A source file or a crate becomes a program |
//! | [`runner`] | Running a program under limits |
//! | [`program`], [`paths`], [`outputs`] | What the others share |

pub mod bench;
pub mod building;
pub mod bundle;
pub mod check;
pub mod compile;
pub mod data;
pub mod export;
pub mod judging;
pub mod new_problem;
pub mod outputs;
pub mod paths;
pub mod program;
pub mod referee;
pub mod runner;
pub mod tables;
