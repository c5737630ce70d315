//! `cargo judge tables`

use std::fs;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use catalogue::Catalogue;
use judge::tables::{StalePage, stale_pages};

use super::warn;

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    // A problem that cannot be read would lose its rows.
    if let Some(error) = catalogue.broken.values().next() {
        bail!("{error}");
    }
    warn(catalogue.warnings());
    eprintln!("Asking every referee for its small range. The first build takes a few minutes.");
    for StalePage { file, text } in stale_pages(catalogue)? {
        fs::write(&file, text).with_context(|| format!("cannot write {}", file.display()))?;
        eprintln!("Updated {}", file.display());
    }
    Ok(ExitCode::SUCCESS)
}
