//! The index that theme/search.js reads. It keeps apart the text that would give an answer away.

use std::collections::BTreeMap;
use std::mem;

use anyhow::Result;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Serialize;

use crate::address::Address;
use crate::contents::{Contents, Page};
use crate::document::plain_text;
use crate::language::Language;
use crate::links::target_of;
use crate::names::{Glossary, names_of};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct IndexedPage<'a> {
    names: Vec<String>,
    is_editorial: bool,
    /// By the tag of the language.
    editions: BTreeMap<&'static str, Edition<'a>>,
}

#[derive(Serialize)]
struct Edition<'a> {
    url: String,
    title: &'a str,
    sections: Vec<Section>,
    /// Text that finds the page, but is never shown as an excerpt.
    unquoted: String,
}

#[derive(Default, Serialize)]
struct Section {
    id: String,
    heading: String,
    text: String,
}

/// A script, because a page that is opened from a file may not fetch data.
pub fn index_script(contents: &Contents) -> Result<String> {
    let glossary = Glossary::read(contents);
    let index_page = |page| IndexedPage {
        names: names_of(page, &glossary),
        is_editorial: page.is_editorial(),
        editions: Language::ALL
            .map(|language| (language.tag(), edition(contents, page, language)))
            .into(),
    };
    let pages: Vec<IndexedPage> = contents.pages.iter().map(index_page).collect();
    Ok(format!("const searchIndex = {};\n", serde_json::to_string(&pages)?))
}

fn edition<'a>(contents: &Contents, page: &'a Page, language: Language) -> Edition<'a> {
    let document = page.document(language);
    let mut sections = vec![Section::default()];
    let mut unquoted = String::new();
    let is_end_of_passage = |event: &Event| {
        use TagEnd::{Heading, Item, Paragraph, TableHead, TableRow};
        matches!(event, Event::End(Paragraph | Heading(_) | Item | TableHead | TableRow))
    };
    for events in open_prose(&document.events).split_inclusive(is_end_of_passage) {
        let passage = Passage::read(contents, page, events);
        if page.is_editorial() || passage.cites_a_problem {
            unquoted += &passage.text;
        } else if let Some(id) = passage.heading_id {
            sections.push(Section { id, heading: passage.text.trim().into(), text: String::new() });
        } else if let Some(section) = sections.last_mut() {
            section.text += &passage.text;
        }
    }
    let url = Address::of_page(page.path(), language).url();
    Edition { url, title: &document.title, sections, unquoted }
}

/// Leaves out blocks of code, and all that is folded, such as hints and answers.
fn open_prose<'a>(events: &[Event<'a>]) -> Vec<Event<'a>> {
    let mut prose = Vec::new();
    let mut depth = 0;
    for event in events {
        match event {
            Event::Html(html) | Event::InlineHtml(html) => {
                depth += html.matches("<details").count();
                depth = depth.saturating_sub(html.matches("</details>").count());
            }
            Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => depth += 1,
            Event::End(TagEnd::CodeBlock | TagEnd::Image) => depth = depth.saturating_sub(1),
            _ if depth == 0 => prose.push(event.clone()),
            _ => {}
        }
    }
    prose
}

/// A heading, a paragraph, an item of a list or a row of a table.
#[derive(Default)]
struct Passage {
    text: String,
    heading_id: Option<String>,
    /// Then it may well say how that problem is solved.
    cites_a_problem: bool,
}

impl Passage {
    /// The name of a cited problem is left out, so that a search for it does not list its chapter.
    fn read(contents: &Contents, page: &Page, events: &[Event]) -> Self {
        let is_problem = |link: &str| {
            let target = target_of(page, link).and_then(|target| contents.find(&target));
            target.is_some_and(|target| target.problem().is_some())
        };
        let mut passage = Self::default();
        let mut is_in_citation = false;
        for event in events {
            match event {
                Event::Start(Tag::Heading { id, .. }) => {
                    passage.heading_id = id.as_deref().map(String::from);
                }
                Event::Start(Tag::Link { dest_url, .. }) => is_in_citation = is_problem(dest_url),
                Event::End(TagEnd::Link) => {
                    passage.cites_a_problem |= mem::take(&mut is_in_citation)
                }
                _ if is_in_citation => {}
                Event::InlineMath(latex) if latex.contains('\\') => passage.text.push('…'),
                Event::End(TagEnd::TableCell) | Event::Start(Tag::List(_)) => {
                    passage.text.push(' ')
                }
                _ => passage.text += &plain_text([event]),
            }
        }
        passage.cites_a_problem |= names_another_problem(contents, page, &passage.text);
        passage.text.push(' ');
        passage
    }
}

/// A problem may also be cited by its id alone, without a link.
fn names_another_problem(contents: &Contents, page: &Page, text: &str) -> bool {
    let words: Vec<&str> = text.split(|letter: char| !letter.is_ascii_alphanumeric()).collect();
    let others = contents.pages.iter().filter(|other| other.folder() != page.folder());
    others.filter_map(Page::problem).any(|problem| words.contains(&problem.id.as_str()))
}
