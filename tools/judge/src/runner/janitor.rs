//! All of the judge's temporary files are in one folder. A process apart removes that folder if
//! the judge cannot, because it was interrupted or killed.

use std::{env, io};

use crate::prelude::*;
use tempfile::TempDir;

pub(super) const ARGUMENT: &str = "--janitor";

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

pub(super) fn clear_up(folder: &Path) -> Result<()> {
    // Reading ends when the judge does.
    io::copy(&mut io::stdin(), &mut io::sink())?;
    // A program that is being stopped may still write there.
    for _ in 0..100 {
        if !folder.exists() || fs::remove_dir_all(folder).is_ok() {
            break;
        }
        thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}
