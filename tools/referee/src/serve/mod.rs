//! The `main` of every referee, and the work that it does with the functions of [`Referee`].
//!
//! | Module | Its job |
//! |---|---|
//! | `requests` | Answers the judge, with the modules below |
//! | `interactor` | Plays against a program |
//! | `bounds` | Tests the generators |
//! | `files`, `stream` | Generate inputs |
//! | `answers` | Answers an input |
//! | `smaller`, `lowering` | Shrink an input |
//! | `input` | Reads and writes a whole input |
//!
//! Generic code is compiled again for every referee. So it uses plain loops, and leaves to
//! functions that are not generic whatever does not need the type of a case.

mod answers;
mod bounds;
mod files;
mod input;
mod interactor;
mod lowering;
mod requests;
mod smaller;
mod stream;

use std::path::Path;
use std::process::ExitCode;

use crate::referee::Referee;

/// The exit status by which a testlib interactor says that it has failed itself.
const REFEREE_FAILED: u8 = 3;

/// Answers the judge's requests. If its argument is an input file, it is a testlib interactor
/// instead: exit status 0 accepts the program, and 1 rejects it.
pub fn serve<R: Referee>() -> ExitCode {
    let status = match std::env::args_os().nth(1) {
        Some(file) => interactor::play::<R>(Path::new(&file)),
        None => requests::reply_to_all::<R>().map(|()| ExitCode::SUCCESS),
    };
    status.unwrap_or_else(|error| {
        eprintln!("{error:#}");
        ExitCode::from(REFEREE_FAILED)
    })
}
