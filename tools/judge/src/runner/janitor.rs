//! All of the judge's temporary files are in one folder. A process apart removes that folder if
//! the judge cannot, because it was interrupted or killed.

use std::process::{Child, Command, ExitCode, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

const ARGUMENT: &str = "--janitor";

/// Keep the result for as long as temporary files are needed.
pub fn hire() -> Result<(TempDir, Child)> {
    let folder = TempDir::with_prefix("judge-").context("cannot make a temporary folder")?;
    let _ = tempfile::env::override_temp_dir(folder.path());
    let mut command = Command::new(env::current_exe()?);
    command.arg(ARGUMENT).arg(folder.path());
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    super::system::start_own_group(&mut command);
    Ok((folder, command.spawn()?))
}

/// Does the janitor's work, if this process was started for that. `main` calls it first.
pub fn take_over() -> Option<ExitCode> {
    env::args_os().nth(1).filter(|argument| argument == ARGUMENT)?;
    let folder = env::args_os().nth(2)?;
    // Reading ends when the judge does.
    let _ = io::copy(&mut io::stdin(), &mut io::sink());
    // A program that is being stopped may still write there.
    for _ in 0..100 {
        if fs::remove_dir_all(&folder).is_ok() || !fs::exists(&folder).unwrap_or(true) {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
    Some(ExitCode::SUCCESS)
}
