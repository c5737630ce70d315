//! From a page as GitHub shows it to one for mdBook: formulas become MathML, and links to files
//! lead to their pages.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use crate::files::name_in_book;
use anyhow::{Result, anyhow, ensure};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

/// Adds to `linked` what the page links to, other than the book's `chapters`.
pub fn prepare(
    page: &Path,
    text: &str,
    chapters: &[PathBuf],
    linked: &mut BTreeSet<PathBuf>,
) -> Result<String> {
    let (mut edits, mut in_italics) = (Vec::new(), false);
    let parser = Parser::new_ext(text, Options::ENABLE_TABLES | Options::ENABLE_MATH);
    for (event, range) in parser.into_offset_iter() {
        match event {
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) => in_italics ^= true,
            Event::InlineMath(latex) => {
                ensure!(!in_italics, "GitHub does not render ${latex}$ inside italics");
                edits.push((range, mathml(latex.trim_matches('`'), MathDisplay::Inline)?));
            }
            Event::DisplayMath(latex) => edits.push((range, mathml(&latex, MathDisplay::Block)?)),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(kind))) if &*kind == "math" => {
                let latex = text[range.clone()].trim_matches('`').trim_start_matches("math");
                let formula = mathml(latex, MathDisplay::Block)?;
                edits.push((range, format!("<div class=\"formula\">{formula}</div>\n")));
            }
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                let name = dest_url.split('#').next().unwrap_or_default();
                let target = path_clean::clean(page.with_file_name(name));
                if name.is_empty() || name.contains(':') || chapters.contains(&target) {
                    continue;
                }
                ensure!(target.exists(), "the link to {name} is broken");
                if let Some(at) = text[range.clone()].rfind(&*dest_url).map(|at| range.start + at) {
                    let shown = name_in_book(Path::new(name.trim_end_matches('/')));
                    edits.push((at..at + dest_url.len(), shown.display().to_string()));
                    linked.insert(target);
                }
            }
            _ => {}
        }
    }
    let mut text = text.to_owned();
    edits.sort_by_key(|(range, _)| range.start);
    edits.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    Ok(text)
}

/// On one line, and with nothing in it that Markdown would read.
fn mathml(latex: &str, display: MathDisplay) -> Result<String> {
    let converter = LatexToMathML::new(MathCoreConfig::default()).expect("no macros are defined");
    let formula = converter.convert_with_local_counter(latex, display);
    let formula = formula.map_err(|error| anyhow!("in the formula {latex}: {error}"))?;
    let harmless = |letter: char| match "*_[]\\`|~\n".contains(letter) {
        true => format!("&#{};", u32::from(letter)),
        false => letter.into(),
    };
    Ok(formula.chars().map(harmless).collect())
}
