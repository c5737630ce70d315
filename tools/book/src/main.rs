//! `cargo book` prepares the checkout's Markdown for mdBook, and runs that. See docs/book.md.

mod contents;
mod files;
mod page;

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let built = build().inspect_err(|error| eprintln!("error: {error:#}"));
    ExitCode::from(if built.is_ok() { 0 } else { 2 })
}

fn build() -> Result<()> {
    ensure!(std::env::args_os().len() == 1, "`cargo book` takes no arguments: see docs/book.md");
    let catalogue = Catalogue::load()?;
    let folder = catalogue.target_folder().join("book");
    let (draft, pages) = (folder.join("draft"), folder.join("draft/src"));
    let _ = fs::remove_dir_all(&draft);
    write(&draft.join("book.toml"), include_str!("../theme/book.toml"))?;
    write(&draft.join("book.css"), include_str!("../theme/book.css"))?;

    // From here on, every page and file goes by its path from the root.
    std::env::set_current_dir(&catalogue.root)?;
    let (summary, chapters) = contents::of(&catalogue)?;
    write(&pages.join("SUMMARY.md"), summary)?;
    let mut linked = BTreeSet::new();
    for chapter in &chapters {
        let text = page::prepare(chapter, &read(chapter)?, &chapters, &mut linked);
        let text = text.with_context(|| chapter.display().to_string())?;
        write(&pages.join(chapter), text + &files::code_beside(chapter)?)?;
    }
    for file in linked {
        write(&pages.join(files::name_in_book(&file)), files::shown(&file)?)?;
    }

    let mut mdbook = Command::new("mdbook");
    let status = mdbook.arg("build").arg(&draft).env("MDBOOK_LOG", "warn").status();
    let status =
        status.context("cannot run mdBook: install it with `cargo install mdbook --locked`")?;
    ensure!(status.success(), "mdBook failed");
    println!("Open {} in a browser.", folder.join("site/index.html").display());
    Ok(())
}

fn read(file: &Path) -> Result<String> {
    fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))
}

fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let written = fs::create_dir_all(file.parent().unwrap_or(file));
    written
        .and_then(|()| fs::write(file, contents))
        .context(format!("cannot write {}", file.display()))
}
