//! The page that shows a source file, a case with its answer, or the files of a folder.

use std::path::{Path, PathBuf};

use anyhow::Result;
use maud::{Markup, html};

use crate::address::Address;
use crate::bundles::Bundles;
use crate::code_block::{CodeBlock, CopyButton};
use crate::contents::Page;
use crate::files::{files_in, has_extension, read_lossy};
use crate::labels::Label;
use crate::language::Language;
use crate::links::back_link_id;

/// The style sheet shows one link back: the one that the address names, or else the first.
pub fn html(
    path: &Path,
    linked_from: &[&Page],
    bundles: &Bundles,
    language: Language,
) -> Result<Markup> {
    let here = Address::of_listing(path, language);
    let files = shown_files(path);
    Ok(html! {
        nav.back {
            @for page in linked_from {
                @let address = Address::of_page(page.path(), language);
                a id=(back_link_id(page)) href=(here.link_to(&address)) {
                    "← " (Label::BackTo.text(language)) (page.document(language).title)
                }
            }
        }
        h1.path { (path.display()) }
        @for file in &files {
            @if files != [path] { h2.path { (file.file_name().unwrap_or_default().display()) } }
            (listing(file, bundles, language)?)
        }
    })
}

fn shown_files(path: &Path) -> Vec<PathBuf> {
    let answer = path.with_extension("out");
    if path.is_dir() {
        files_in(path)
    } else if has_extension(path, "in") && answer.is_file() {
        vec![path.into(), answer]
    } else {
        vec![path.into()]
    }
}

fn listing(file: &Path, bundles: &Bundles, language: Language) -> Result<Markup> {
    let (note, button) = match bundles.of(file) {
        Some(bundle) => (Some(Label::WholeProgramNote), CopyButton::of_program(bundle)),
        None if has_extension(file, "rs") => {
            (Some(Label::PartNote), CopyButton::of_block(Label::CopyFile))
        }
        None => (None, CopyButton::of_block(Label::Copy)),
    };
    Ok(html! {
        @if let Some(note) = note { p.note { (note.text(language)) } }
        (CodeBlock::of_file(file, &read_lossy(file)?, Some(button)).html(language))
    })
}
