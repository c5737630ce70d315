//! `cargo book` builds the checkout's Markdown into a site that works offline. See docs/book.md.

mod address;
mod boards;
mod bundles;
mod code_block;
mod common_files;
mod contents;
mod document;
mod file_page;
mod files;
mod frame;
mod highlight;
mod labels;
mod language;
mod links;
mod markdown;
mod names;
mod navigation;
mod search;
mod site;
mod solution;
mod spacing;

use std::env;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use catalogue::Catalogue;

use crate::bundles::Bundles;
use crate::contents::Contents;

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn build() -> Result<()> {
    ensure!(env::args_os().len() == 1, "`cargo book` takes no arguments: see docs/book.md");
    let catalogue = Catalogue::load()?;
    let folder = catalogue.target_folder().join("book");
    let site_folder = folder.join("site");
    for warning in catalogue.warnings() {
        eprintln!("warning: {warning}");
    }

    // From here on, every page and file goes by its path from the root.
    env::set_current_dir(&catalogue.root)?;
    let contents = Contents::read(&catalogue)?;
    let bundles = Bundles::make(&contents, &folder.join("bundles"))?;
    let faults = site::write(&contents, &bundles, &site_folder)?;
    boards::write(&site_folder, &catalogue.target_folder())?;

    println!("Open {} in a browser.", site_folder.join("index.html").display());
    ensure!(faults.is_empty(), "these pages have faults:\n{}", faults.join("\n"));
    Ok(())
}
