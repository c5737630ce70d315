//! The names by which a reader may search for a page: its titles, ids and glossary terms.

use std::path::Path;

use catalogue::{Judge, Problem};
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::contents::{Contents, GLOSSARY, Page, PageKind, Part};
use crate::document::plain_text;
use crate::language::Language;
use crate::links::target_of;

/// An editorial has none, so that a problem's name always leads to its statement.
pub fn names_of(page: &Page, glossary: &Glossary) -> Vec<String> {
    let mut names = match page.kind {
        PageKind::Editorial(_) => return Vec::new(),
        PageKind::Statement(problem) => problem_names(problem),
        // The book's title is made of terms that belong to the chapters.
        PageKind::Text if page.part == Part::Front => return Vec::new(),
        PageKind::Text => Vec::new(),
    };
    for language in Language::ALL {
        let title = &page.document(language).title;
        names.push(title.clone());
        // A chapter's number is followed by a full stop, and a judge's title by a colon.
        names.extend(title.split(['.', ':', '：']).map(String::from));
    }
    let terms = glossary.terms.iter().filter(|term| term.page == page.path());
    names.extend(terms.map(|term| term.name.clone()));
    names.sort();
    names.dedup();
    names
}

fn problem_names(problem: &Problem) -> Vec<String> {
    let Problem { id, facts, description, .. } = problem;
    let number = id.trim_start_matches(char::is_alphabetic);
    let mut names = vec![
        id.clone(),
        number.to_owned(),
        format!("{} {id}", facts.judge),
        format!("{} {number}", facts.judge),
        facts.title.clone(),
        description.clone(),
    ];
    if facts.judge == Judge::Luogu {
        names.extend([format!("洛谷 {id}"), format!("洛谷 {number}")]);
    }
    let mirror_id = facts.luogu_mirror.as_ref().and_then(|url| url.rsplit('/').next());
    names.extend(mirror_id.map(String::from));
    names
}

pub struct Glossary<'a> {
    terms: Vec<Term<'a>>,
}

struct Term<'a> {
    name: String,
    page: &'a Path,
}

impl<'a> Glossary<'a> {
    /// A row has its terms in the first two cells, and in the last one the link to their page.
    pub fn read(contents: &'a Contents) -> Self {
        let mut terms = Vec::new();
        let Some(glossary) = contents.find(Path::new(GLOSSARY)) else { return Self { terms } };
        for language in Language::ALL {
            let events = &glossary.document(language).events;
            for row in events.split(|event| *event == Event::Start(Tag::TableRow)).skip(1) {
                let row = row.split(|event| *event == Event::End(TagEnd::TableRow)).next();
                let cells: Vec<&[Event]> = row
                    .unwrap_or_default()
                    .split_inclusive(|event| *event == Event::End(TagEnd::TableCell))
                    .collect();
                let [first, second, .., last] = cells[..] else { continue };
                let target = first_link(last).and_then(|link| target_of(glossary, link));
                let Some(page) = target.and_then(|target| contents.find(&target)) else { continue };
                for cell in [first, second].map(plain_text) {
                    let names = cell.split([',', '，', '、', ';', '；']);
                    terms.extend(names.map(|name| Term { name: name.into(), page: page.path() }));
                }
            }
        }
        Self { terms }
    }
}

fn first_link<'a>(events: &'a [Event]) -> Option<&'a str> {
    events.iter().find_map(|event| match event {
        Event::Start(Tag::Link { dest_url, .. }) => Some(&**dest_url),
        _ => None,
    })
}
