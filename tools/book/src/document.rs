//! One Markdown file, parsed.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeStream};

use crate::language::Language;
use crate::spacing;

pub struct Document {
    pub file: PathBuf,
    pub language: Language,
    pub title: String,
    /// The headings below the title.
    pub sections: Vec<Heading>,
    /// Each heading has the id that GitHub gives it.
    pub events: Vec<Event<'static>>,
}

pub struct Heading {
    pub id: String,
    pub text: String,
}

impl Document {
    pub fn read(file: &Path, language: Language) -> Result<Self> {
        Ok(Self::parse(file, language, &catalogue::read_text(file)?))
    }

    pub fn parse(file: &Path, language: Language, markdown: &str) -> Self {
        let lines = markdown.split_inclusive('\n');
        let markdown: String = lines.filter(|line| !is_language_switch(line)).collect();
        let mut events = events_of(&markdown);

        let mut title = None;
        let mut sections = Vec::new();
        let mut ids = HeadingIds::default();
        for index in 0..events.len() {
            let (read, unread) = events.split_at_mut(index + 1);
            let Event::Start(Tag::Heading { level, id, .. }) = &mut read[index] else { continue };
            let is_inside = |event: &&Event| !matches!(event, Event::End(TagEnd::Heading(_)));
            let text = plain_text(unread.iter().take_while(is_inside));
            let heading = Heading { id: ids.next(&text), text };
            *id = Some(heading.id.clone().into());
            match level {
                HeadingLevel::H1 if title.is_none() => title = Some(heading.text),
                HeadingLevel::H2 => sections.push(heading),
                _ => {}
            }
        }
        let title = title.unwrap_or_else(|| file.display().to_string());
        Self { file: file.into(), language, title, sections, events }
    }
}

/// The words of some events, without their formatting.
pub fn plain_text<'a, 'b: 'a>(events: impl IntoIterator<Item = &'a Event<'b>>) -> String {
    let words = |event: &'a Event<'b>| match event {
        Event::Text(text) | Event::Code(text) | Event::InlineMath(text) => &**text,
        Event::SoftBreak | Event::HardBreak => " ",
        _ => "",
    };
    events.into_iter().map(words).collect()
}

/// On GitHub this line links a page and its translation. The book has a switch instead.
fn is_language_switch(line: &str) -> bool {
    line.starts_with("English · [中文](")
        || line.starts_with("[English](") && line.trim_end().ends_with(") · 中文")
}

fn events_of(markdown: &str) -> Vec<Event<'static>> {
    let options = Options::ENABLE_TABLES | Options::ENABLE_MATH | Options::ENABLE_STRIKETHROUGH;
    let events = Parser::new_ext(markdown, options).into_offset_iter().filter(|(event, range)| {
        *event != Event::SoftBreak
            || !spacing::is_inside_chinese(&markdown[..range.start], &markdown[range.end..])
    });
    let tidied = |event| match event {
        Event::Text(text) => Event::Text(spacing::trimmed(&text).to_owned().into()),
        other => Event::into_static(other),
    };
    TextMergeStream::new(events.map(|(event, _)| event)).map(tidied).collect()
}

/// Makes ids as GitHub does, so that one link works in both places.
#[derive(Default)]
struct HeadingIds {
    uses: HashMap<String, usize>,
}

impl HeadingIds {
    fn next(&mut self, heading: &str) -> String {
        let mut id = heading.to_lowercase().replace(' ', "-");
        id.retain(|letter| letter.is_alphanumeric() || letter == '-' || letter == '_');
        let uses = self.uses.entry(id.clone()).or_default();
        *uses += 1;
        if *uses == 1 { id } else { format!("{id}-{}", *uses - 1) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(markdown: &str) -> Document {
        Document::parse(Path::new("page.md"), Language::English, markdown)
    }

    #[test]
    fn headings_get_the_ids_of_github() {
        let page = parse("# \\[NOI\\] `a`\n## Bash's game\n## Proof\n## Proof\n## 结论：Nim 和\n");
        let ids: Vec<&str> = page.sections.iter().map(|heading| &*heading.id).collect();
        assert_eq!(page.title, "[NOI] a");
        assert_eq!(ids, ["bashs-game", "proof", "proof-1", "结论nim-和"]);
    }

    #[test]
    fn the_line_that_links_the_languages_is_dropped() {
        for line in ["English · [中文](a.zh.md)", "[English](a.md) · 中文"] {
            assert_eq!(plain_text(&parse(&format!("# A\n\n{line}\n\nB\n")).events), "AB");
        }
    }

    #[test]
    fn a_line_break_is_a_space_except_inside_chinese() {
        let page = parse("先手\n**必胜**，\nNim 的\nSG\nvalue\n");
        assert_eq!(plain_text(&page.events), "先手必胜，Nim 的 SG value");
    }

    #[test]
    fn a_formula_stands_close_to_chinese_punctuation() {
        assert_eq!(plain_text(&parse("设 $a$ ， $b$ 为 $c$ 。\n").events), "设 a，b 为 c。");
    }
}
