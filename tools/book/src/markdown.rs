//! From a page's Markdown to its HTML.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use maud::{Markup, PreEscaped, html};
use pulldown_cmark::{CodeBlockKind, CowStr, Event, LinkType, Tag, TagEnd};

use crate::code_block::CodeBlock;
use crate::document::{Document, plain_text};
use crate::language::Language;
use crate::links::Links;

pub struct Rendered {
    pub html: Markup,
    pub has_board: bool,
    /// What is wrong with the Markdown. The rest of the page is still shown.
    pub faults: Vec<String>,
}

struct Renderer<'a, 'b> {
    links: &'a mut Links<'b>,
    language: Language,
    formulas: LatexToMathML,
    is_in_italics: bool,
    has_board: bool,
    faults: Vec<String>,
}

pub fn render(document: &Document, links: &mut Links, language: Language) -> Rendered {
    let mut renderer = Renderer {
        links,
        language,
        formulas: LatexToMathML::new(MathCoreConfig::default()).expect("no macros are defined"),
        is_in_italics: false,
        has_board: false,
        faults: Vec::new(),
    };
    let events = renderer.rewrite(&document.events);
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    Rendered { html: PreEscaped(html), has_board: renderer.has_board, faults: renderer.faults }
}

impl Renderer<'_, '_> {
    fn rewrite(&mut self, events: &[Event<'static>]) -> Vec<Event<'static>> {
        let mut rewritten = Vec::new();
        let mut events = events.iter();
        while let Some(event) = events.next() {
            match event {
                Event::Start(Tag::CodeBlock(kind)) => {
                    let is_inside = |event: &&Event| **event != Event::End(TagEnd::CodeBlock);
                    let text = plain_text(events.by_ref().take_while(is_inside));
                    rewritten.push(raw(self.block(kind, &text)));
                }
                Event::Start(Tag::Table(_)) => {
                    let opening = Event::Html(r#"<div class="wide"><div class="scroller">"#.into());
                    rewritten.extend([opening, event.clone()]);
                }
                Event::End(TagEnd::Table) => {
                    rewritten.extend([event.clone(), Event::Html("</div></div>".into())]);
                }
                _ => rewritten.push(self.rewrite_one(event.clone())),
            }
        }
        rewritten
    }

    fn rewrite_one(&mut self, mut event: Event<'static>) -> Event<'static> {
        match &mut event {
            Event::InlineMath(latex) => {
                return raw(self.formula(latex.trim_matches('`'), MathDisplay::Inline));
            }
            Event::DisplayMath(latex) => return raw(self.formula(latex, MathDisplay::Block)),
            Event::Html(line) => {
                if let Some(board) = board(line) {
                    self.has_board = true;
                    return raw(board);
                }
            }
            Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                match self.links.rewrite(dest_url) {
                    Ok(url) => *dest_url = url.into(),
                    Err(error) => self.faults.push(error.to_string()),
                }
            }
            Event::Start(Tag::Emphasis) => self.is_in_italics = true,
            Event::End(TagEnd::Emphasis) => self.is_in_italics = false,
            Event::Text(text) if text.contains("**") => self.faults.push(format!(
                "`**` makes nothing bold in \"{text}\": put punctuation outside the `**`"
            )),
            _ => {}
        }
        event
    }

    fn block(&mut self, kind: &CodeBlockKind, text: &str) -> Markup {
        let syntax = match kind {
            CodeBlockKind::Fenced(syntax) => syntax,
            CodeBlockKind::Indented => "text",
        };
        if syntax == "math" {
            self.formula(text, MathDisplay::Block)
        } else {
            CodeBlock::fenced(syntax, text).html(self.language)
        }
    }

    fn formula(&mut self, latex: &str, display: MathDisplay) -> Markup {
        if self.is_in_italics {
            self.faults.push(format!("GitHub does not render ${latex}$ inside italics"));
        }
        let class = match display {
            MathDisplay::Block => "displayed",
            MathDisplay::Inline => "inline",
        };
        match self.formulas.convert_with_local_counter(latex, display) {
            Ok(mathml) => html! { span.wide.(class) { span.scroller { (PreEscaped(mathml)) } } },
            Err(error) => {
                self.faults.push(format!("in the formula {latex}: {error}"));
                html! { code { (latex) } }
            }
        }
    }
}

/// The place of a board, for a line `<!-- board: GAME POSITION -->`.
fn board(line: &str) -> Option<Markup> {
    let words = line.trim().strip_prefix("<!-- board:")?.strip_suffix("-->")?.trim();
    let (game, position) = words.split_once(' ').unwrap_or((words, ""));
    Some(html! { div.board data-game=(game) data-position=(position) {} })
}

fn raw(markup: Markup) -> Event<'static> {
    Event::Html(CowStr::from(markup.into_string()))
}
