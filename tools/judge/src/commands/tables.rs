//! `cargo judge tables`

use judge::prelude::*;
use judge::tables::stale_pages;

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    if let Some(error) = catalogue.broken.values().next() {
        bail!("{error}");
    }
    for (page, text) in stale_pages(catalogue)? {
        fs::write(&page, text).with_context(|| format!("cannot write {}", page.display()))?;
        eprintln!("Updated {}", page.display());
    }
    Ok(ExitCode::SUCCESS)
}
