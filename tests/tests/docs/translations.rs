//! English is the source. Each `X.zh.md` is as new as its `X.md`, and shows the same things.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, Tag};

use crate::page::Page;

const TABLE_MARK: &str = "<!-- `cargo judge tables` writes this table. -->";

/// A problem may go without a translation, so that a user's own needs none.
fn must_be_translated(page: &Page) -> bool {
    let name = page.name.replace('\\', "/");
    name.starts_with("docs/guide/") || name == "README.md" || name == "docs/first-check.md"
}

/// A checksum of the text. It leaves out a generated table, which is written in both editions.
fn version(english: &Page) -> String {
    let mut lines: Vec<&str> = english.text.lines().collect();
    if let Some(mark) = lines.iter().position(|&line| line == TABLE_MARK) {
        let rows = lines.iter().skip(mark + 2).take_while(|line| line.starts_with('|')).count();
        lines.drain(mark..mark + 2 + rows);
    }
    let text = lines.join("\n") + "\n";
    format!("{:08x}", crc32fast::hash(text.as_bytes()))
}

/// The links, pictures, commands and boards, whose order a translator may change.
fn mentions(page: &Page) -> BTreeSet<String> {
    let mut mentions: BTreeSet<String> =
        page.links().iter().map(|link| link.replace(".zh.md", ".md")).collect();
    for event in page.events() {
        match event {
            Event::Code(code) if code.starts_with("cargo ") => mentions.insert(code.into_string()),
            Event::Html(html) if html.starts_with("<!-- board") => {
                mentions.insert(html.trim_end().to_owned())
            }
            _ => continue,
        };
    }
    mentions
}

fn code_blocks(page: &Page) -> Vec<String> {
    page.texts(|tag| matches!(tag, Tag::CodeBlock(_)))
}

fn assert_links_to(page: &Page, other: &Page) {
    let file = other.path.file_name().unwrap().display().to_string();
    assert!(page.links().contains(&file), "{} does not link to {file}", page.name);
}

pub fn check(english: &Page) {
    let path = english.path.with_extension("zh.md");
    if !path.exists() {
        assert!(!must_be_translated(english), "{} has no translation", english.name);
        return;
    }
    let chinese = Page::read(&path);
    let name = &chinese.name;
    let stamp =
        format!("<!-- Translated from version {} of the English page. -->", version(english));
    assert!(
        chinese.text.trim_end().ends_with(&stamp),
        "{name} is behind its English page. Update it, and then make this its last line:\n{stamp}"
    );
    assert_eq!(code_blocks(&chinese), code_blocks(english), "the code blocks of {name}");
    let [own, source] = [&chinese, english].map(mentions);
    let differing: Vec<_> = own.symmetric_difference(&source).collect();
    assert!(differing.is_empty(), "only one of {name} and its English page has {differing:#?}");
    assert_links_to(english, &chinese);
    assert_links_to(&chinese, english);
}
