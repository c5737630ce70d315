//! The Markdown pages of the checkout.

use std::fs;
use std::path::{Path, PathBuf};

use catalogue::workspace_root;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

#[derive(Clone)]
pub struct Page {
    /// The path from the root.
    pub name: String,
    pub path: PathBuf,
    pub text: String,
}

impl Page {
    pub fn read(path: &Path) -> Self {
        let name =
            path.strip_prefix(workspace_root().unwrap()).unwrap_or(path).display().to_string();
        let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{name}: {error}"));
        Self { name, path: path.into(), text }
    }

    pub fn all() -> Vec<Self> {
        let mut pending = ["README.md", "README.zh.md", "CHANGELOG.md", "docs", "problems"]
            .map(|name| workspace_root().unwrap().join(name))
            .to_vec();
        let mut pages = Vec::new();
        while let Some(path) = pending.pop() {
            if let Ok(entries) = fs::read_dir(&path) {
                pending.extend(entries.flatten().map(|entry| entry.path()));
            } else if path.extension().is_some_and(|extension| extension == "md") {
                pages.push(Self::read(&path));
            }
        }
        pages
    }

    pub fn is_translation(&self) -> bool {
        self.name.ends_with(".zh.md")
    }

    pub fn events(&self) -> Parser<'_> {
        Parser::new_ext(&self.text, Options::ENABLE_TABLES)
    }

    /// The plain text of each heading or code block that `is_wanted`.
    pub fn texts(&self, is_wanted: impl Fn(&Tag) -> bool) -> Vec<String> {
        let (mut texts, mut current) = (Vec::new(), None::<String>);
        for event in self.events() {
            match event {
                Event::Start(tag) if is_wanted(&tag) => current = Some(String::new()),
                Event::Text(text) | Event::Code(text) => {
                    current.iter_mut().for_each(|all| *all += &text)
                }
                Event::End(TagEnd::Heading(_) | TagEnd::CodeBlock) => texts.extend(current.take()),
                _ => {}
            }
        }
        texts
    }

    /// The text of each fenced code block of this kind, such as `console`.
    pub fn code_blocks(&self, kind: &str) -> Vec<String> {
        self.texts(
            |tag| matches!(tag, Tag::CodeBlock(CodeBlockKind::Fenced(own)) if &**own == kind),
        )
    }

    /// Where each link and picture leads.
    pub fn links(&self) -> Vec<String> {
        let links = self.events().filter_map(|event| match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.into_string())
            }
            _ => None,
        });
        links.collect()
    }

    pub fn headings(&self) -> Vec<String> {
        self.texts(|tag| matches!(tag, Tag::Heading { .. }))
    }
}
