//! The links from one page to the others.

use std::path::Path;
use std::ptr;

use maud::{Markup, html};

use crate::address::Address;
use crate::contents::{Contents, Page, Part};
use crate::labels::Label;
use crate::language::Language;

pub struct Navigation<'a> {
    pub contents: &'a Contents<'a>,
    pub here: &'a Address,
    /// `None` on the page of a file.
    pub current: Option<&'a Page<'a>>,
    pub language: Language,
}

impl Navigation<'_> {
    pub fn sidebar(&self) -> Markup {
        let pages = self.contents.listed();
        html! {
            @for group in pages.chunk_by(|one, next| one.part == next.part) {
                @match group[0].part {
                    Part::Front => (self.list(group)),
                    Part::Guide => (self.titled_list(Label::Guide, group)),
                    Part::ProblemTable => (self.titled_list(Label::Problems, group)),
                    Part::Problems { difficulty } => {
                        details open[self.current.is_some_and(|page| page.part == group[0].part)] {
                            summary { (Label::Difficulty.text(self.language)) " " (difficulty) }
                            (self.list(group))
                        }
                    },
                    Part::OwnProblems => (self.titled_list(Label::OwnProblems, group)),
                    Part::Manual => (self.titled_list(Label::Manual, group)),
                }
            }
        }
    }

    /// The links to the previous page and the next one. Neither is ever an editorial.
    pub fn neighbours(&self, page: &Page) -> Markup {
        let pages = &self.contents.pages;
        let index = pages.iter().position(|other| ptr::eq(other, page)).expect("it is in the book");
        let previous = pages[..index].iter().rfind(|page| !page.is_editorial());
        let next = pages[index + 1..].iter().find(|page| !page.is_editorial());
        let neighbours = [("prev", Label::Previous, previous), ("next", Label::Next, next)];
        html! {
            nav.neighbours {
                @for (relation, label, page) in neighbours {
                    @if let Some(page) = page {
                        a rel=(relation) href=(self.link(page.path())) {
                            small { (label.text(self.language)) }
                            (page.document(self.language).title)
                        }
                    }
                }
            }
        }
    }

    fn titled_list(&self, title: Label, pages: &[&Page]) -> Markup {
        html! { h2 { (title.text(self.language)) } (self.list(pages)) }
    }

    fn list(&self, pages: &[&Page]) -> Markup {
        html! { ul { @for page in pages { li { (self.entry(page)) } } } }
    }

    fn entry(&self, page: &Page) -> Markup {
        let document = page.document(self.language);
        let is_current = self.current.is_some_and(|current| {
            ptr::eq(current, page) || current.is_editorial() && current.folder() == page.folder()
        });
        html! {
            a href=(self.link(page.path())) aria-current=[is_current.then_some("page")] {
                (document.title)
            }
            @if is_current && page.problem().is_none() {
                ul.sections {
                    @for section in &document.sections {
                        li { a href={ "#" (section.id) } { (section.text) } }
                    }
                }
            }
        }
    }

    fn link(&self, page: &Path) -> String {
        self.here.link_to(&Address::of_page(page, self.language))
    }
}
