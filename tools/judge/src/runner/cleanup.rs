//! All of the judge's temporary files are in one folder. A process apart removes that folder if
//! the judge cannot, because it was interrupted or killed.

use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, fs, io, thread};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::system;

pub(super) const ARGUMENT: &str = "--clean-up";

/// Keep this for as long as temporary files are needed.
pub struct TemporaryFolder {
    _folder: TempDir,
    _cleanup_process: Child,
}

impl TemporaryFolder {
    /// From now on, `tempfile` makes its files in this folder.
    pub fn create() -> Result<Self> {
        let folder = TempDir::with_prefix("judge-").context("cannot make a temporary folder")?;
        let _ = tempfile::env::override_temp_dir(folder.path());
        let mut command = Command::new(env::current_exe()?);
        command.arg(ARGUMENT).arg(folder.path());
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        system::start_own_group(&mut command);
        Ok(Self { _cleanup_process: command.spawn()?, _folder: folder })
    }
}

/// All that the cleanup process does.
pub(super) fn main(folder: &Path) -> Result<()> {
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
