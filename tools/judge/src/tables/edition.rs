//! The words of a table of problems in each edition.

use std::fs;
use std::path::Path;

use catalogue::{Catalogue, Problem};

#[derive(Clone, Copy)]
pub enum Edition {
    English,
    Chinese,
}

/// A problem as one edition lists it.
pub struct Listing {
    pub topic: String,
    pub name: String,
    /// The statement's file in the problem's folder.
    pub page: &'static str,
}

impl Edition {
    pub fn headings(self) -> &'static [&'static str] {
        match self {
            Self::English => &["Topic", "Problem", "Game", "Difficulty", "Judge"],
            Self::Chinese => &["专题", "题目", "游戏", "难度", "原题"],
        }
    }

    /// Whatever has no translation is listed in English.
    pub fn listing(self, catalogue: &Catalogue, problem: &Problem) -> Listing {
        let mut listing = Listing {
            topic: problem.facts.topic.clone(),
            name: problem.description.clone(),
            page: "README.md",
        };
        if let Self::Chinese = self {
            if let Some(topic) = chinese_topic(catalogue, &listing.topic) {
                listing.topic = topic;
            }
            if let Some(name) = title_after(&problem.folder.join("README.zh.md"), "：") {
                listing.name = name;
                listing.page = "README.zh.md";
            }
        }
        listing
    }
}

/// The title of the topic's chapter in the Chinese guide.
fn chinese_topic(catalogue: &Catalogue, topic: &str) -> Option<String> {
    let chapter = catalogue.topics.iter().position(|listed| listed == topic)? + 1;
    let mut pages = fs::read_dir(catalogue.root.join("docs/guide")).ok()?.flatten();
    let page = pages.find(|page| {
        let name = page.file_name().display().to_string();
        name.starts_with(&format!("{chapter}-")) && name.ends_with(".zh.md")
    })?;
    title_after(&page.path(), ". ")
}

/// The end of a page's first line, after the last `separator`.
fn title_after(page: &Path, separator: &str) -> Option<String> {
    let text = fs::read_to_string(page).ok()?;
    let (_, end) = text.lines().next()?.rsplit_once(separator)?;
    Some(end.to_owned())
}
