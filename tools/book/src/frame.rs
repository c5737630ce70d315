//! What surrounds the text of every page.

use std::path::Path;

use maud::{DOCTYPE, Markup, html};

use crate::address::Address;
use crate::contents::FRONT_PAGE;
use crate::labels::Label;
use crate::language::Language;

/// The files of `tools/book/theme`. They are classic scripts, since modules need a server.
pub const STYLES: [&str; 4] = ["colours.css", "frame.css", "text.css", "print.css"];
pub const SCRIPTS: [&str; 5] = ["frame.js", "copy.js", "scrolling.js", "search.js", "tables.js"];
/// This one runs before anything is drawn.
pub const THEME_SCRIPT: &str = "theme.js";

pub struct Frame<'a> {
    pub here: &'a Address,
    /// The same page in the other language.
    pub twin: &'a Address,
    pub language: Language,
    pub title: &'a str,
    pub sidebar: Markup,
    pub has_board: bool,
}

impl Frame<'_> {
    pub fn around(&self, main: Markup) -> Markup {
        html! {
            (DOCTYPE)
            html lang=(self.language.tag()) {
                (self.head())
                body {
                    (self.header())
                    nav #contents aria-label=(self.label(Label::Contents)) { (self.sidebar) }
                    main { (main) }
                }
            }
        }
    }

    fn head(&self) -> Markup {
        let root = self.here.way_to_root();
        html! {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (self.title) }
                script src={ (root) "theme/" (THEME_SCRIPT) } {}
                @for style in STYLES { link rel="stylesheet" href={ (root) "theme/" (style) }; }
                @for script in SCRIPTS { script defer src={ (root) "theme/" (script) } {} }
                @if self.has_board {
                    link rel="stylesheet" href={ (root) "boards/boards.css" };
                    script defer src={ (root) "boards/boards.js" } {}
                }
            }
        }
    }

    fn header(&self) -> Markup {
        let home = Address::of_page(Path::new(FRONT_PAGE), self.language);
        let other = self.language.other();
        let switch_theme = self.label(Label::SwitchTheme);
        html! {
            header #bar {
                button #menu type="button" aria-controls="contents" aria-expanded="false" {
                    (self.label(Label::Contents))
                }
                a #home href=(self.here.link_to(&home)) { (self.label(Label::BookTitle)) }
                (self.search())
                a #language href=(self.here.link_to(self.twin)) lang=(other.tag()) {
                    (other.own_name())
                }
                button #theme type="button" aria-label=(switch_theme) title=(switch_theme) {}
            }
        }
    }

    fn search(&self) -> Markup {
        html! {
            form #search role="search" data-root=(self.here.way_to_root()) {
                input type="search" autocomplete="off" maxlength="200"
                    aria-label=(self.label(Label::Search))
                    placeholder=(self.label(Label::SearchPrompt));
                div #results hidden {
                    p #nothing-found role="status" { (self.label(Label::NothingFound)) }
                    ol #found-pages {}
                    details #found-editorials {
                        summary { (self.label(Label::FoundInEditorials)) }
                        ol {}
                    }
                }
            }
        }
    }

    fn label(&self, label: Label) -> &'static str {
        label.text(self.language)
    }
}

/// The controls that tables.js puts above a table of problems.
pub fn table_controls(language: Language) -> Markup {
    let filter = Label::Filter.text(language);
    let difficulty = Label::Difficulty.text(language);
    html! {
        div #table-controls hidden {
            input type="search" placeholder=(filter) aria-label=(filter);
            select aria-label=(difficulty) {
                option value="" { (Label::AnyDifficulty.text(language)) }
                @for level in 1..=5 { option value=(level) { (difficulty) " " (level) } }
            }
            label { input type="checkbox"; (Label::ShowTopics.text(language)) }
            output {}
        }
    }
}
