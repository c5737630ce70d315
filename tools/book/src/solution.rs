//! The end of an editorial: the solution, the shared code that it calls, and the file to submit.

use std::path::{Path, PathBuf};

use anyhow::Result;
use catalogue::{Problem, sources_under};
use maud::{Markup, html};

use crate::bundles::Bundles;
use crate::code_block::{CodeBlock, CopyButton};
use crate::common_files::CommonFiles;
use crate::files::read_lossy;
use crate::labels::Label;
use crate::language::Language;
use crate::links::Links;

pub struct Solution<'a> {
    pub problem: &'a Problem,
    /// The problem's folder, from the root.
    pub folder: &'a Path,
    pub bundles: &'a Bundles,
    pub common: &'a CommonFiles,
    pub language: Language,
}

impl Solution<'_> {
    pub fn html(&self, links: &mut Links) -> Result<Markup> {
        if !self.main().is_file() {
            return Ok(html! {});
        }
        let mut sources = sources_under(&self.folder.join("src"))?;
        sources.sort_by_key(|file| *file != self.main());
        let code: String = sources.iter().map(|file| read_lossy(file)).collect::<Result<_>>()?;
        let common_files = self.common.used_by(&code)?;
        let classic = self.folder.join("examples/classic.rs");
        Ok(html! {
            section.solution lang=(self.language.tag()) {
                h2 #the-code { (self.label(Label::Code)) }
                @if self.bundles.of(&self.main()).is_some() {
                    p.note { (self.label(Label::WholeProgramNote)) }
                }
                @for file in &sources { (self.source(file, true)?) }
                (self.see(Label::InputNote, Label::InputAndErrors, "docs/input.md", links))
                @if !common_files.is_empty() {
                    h3 { (self.label(Label::CommonCode)) }
                    @for file in &common_files { (self.source(file, true)?) }
                }
                @if classic.is_file() {
                    h3 { (self.label(Label::ClassicVersion)) }
                    (self.source(&classic, false)?)
                }
                (self.submission(links)?)
            }
        })
    }

    /// Only a program has a Copy button, which gives its bundle.
    fn source(&self, file: &Path, is_open: bool) -> Result<Markup> {
        let text = read_lossy(file)?;
        let button = self.bundles.of(file).map(CopyButton::of_program);
        Ok(html! {
            details.file open[is_open] {
                summary { code { (file.strip_prefix(self.folder).unwrap_or(file).display()) } }
                (CodeBlock::of_file(file, &text, button).html(self.language))
            }
        })
    }

    fn submission(&self, links: &mut Links) -> Result<Markup> {
        let judge = self.problem.facts.judge.profile();
        let rust_name = format!("{} {}", self.label(Label::RustBundle), judge.rust_edition());
        let port = self.folder.join("port.c");
        Ok(html! {
            h2 #the-file-to-submit { (self.label(Label::Submission)) }
            p.warning { (self.label(Label::LuoguWarning)) }
            (self.see(Label::SubmissionNote, Label::Submitting, "docs/submitting.md", links))
            @if port.is_file() {
                @if judge.rust.is_none() { p { (self.label(Label::NoRustNote)) } }
                (self.file_to_submit(self.label(Label::CPort), "c", &read_lossy(&port)?))
            }
            @if let Some(bundle) = self.bundles.of(&self.main()) {
                (self.file_to_submit(&rust_name, "rust", bundle))
            } @else {
                p {
                    (self.label(Label::NoBundleNote))
                    code { "cargo judge bundle " (self.problem.id) " --lang rust" }
                }
            }
        })
    }

    fn file_to_submit(&self, name: &str, syntax: &str, text: &str) -> Markup {
        let button = Some(CopyButton::of_block(Label::CopyProgram));
        html! {
            details.file.submission {
                summary { (name) }
                (CodeBlock { text, syntax, button }.html(self.language))
            }
        }
    }

    /// A note that ends in a link.
    fn see(&self, note: Label, name: Label, page: &str, links: &mut Links) -> Markup {
        html! {
            p {
                (self.label(note))
                a href=(links.to(Path::new(page))) { (self.label(name)) }
                (self.label(Label::FullStop))
            }
        }
    }

    fn main(&self) -> PathBuf {
        self.folder.join("src/main.rs")
    }

    fn label(&self, label: Label) -> &'static str {
        label.text(self.language)
    }
}
