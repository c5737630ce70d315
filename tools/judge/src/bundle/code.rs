//! A row of tokens: finding one's way in it, and editing it.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use super::error::{BundleError, Place};
use super::lexer::{Token, is_name, tokens_of};

/// Its brackets always match. An edit moves the later tokens, so edits go from the end backwards.
#[derive(Clone, Debug)]
pub struct Code {
    pub tokens: Vec<Token>,
}

impl Code {
    pub fn parse(text: &str, file: &Path) -> Result<Self, BundleError> {
        Ok(Self { tokens: tokens_of(text, file)? })
    }

    /// The indices of all tokens, but for the empty one at the end.
    pub fn indices(&self) -> Range<usize> {
        0..self.tokens.len() - 1
    }

    /// The text of a token, or nothing past the end.
    pub fn text(&self, index: usize) -> &str {
        self.tokens.get(index).map_or("", |token| &token.text)
    }

    pub fn text_before(&self, index: usize) -> &str {
        index.checked_sub(1).map_or("", |before| self.text(before))
    }

    pub fn place(&self, index: usize) -> &Place {
        &self.tokens[index].place
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.indices().map(|index| self.text(index)).filter(|text| is_name(text))
    }

    /// Whether the tokens from `index` on are those of `pattern`, in which spaces divide tokens.
    pub fn is_at(&self, index: usize, pattern: &str) -> bool {
        pattern.split(' ').zip(index..).all(|(text, index)| self.text(index) == text)
    }

    pub fn find_all(&self, pattern: &str) -> Vec<usize> {
        self.indices().filter(|&index| self.is_at(index, pattern)).collect()
    }

    /// Whether the token is the name in a call of a macro.
    pub fn is_macro_call(&self, index: usize) -> bool {
        self.text(index + 1) == "!" && matches!(self.text(index + 2), "(" | "[" | "{")
    }

    /// The index after a token. For an opening bracket, that is after its closing bracket.
    pub fn after(&self, start: usize) -> usize {
        let mut depth = 0;
        for index in start..self.tokens.len() {
            depth += nesting(self.text(index));
            if depth <= 0 {
                return index + 1;
            }
        }
        start + 1
    }

    /// The tokens between an opening bracket and its closing bracket.
    pub fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.after(open) - 1
    }

    /// The tokens of `range`, without what is inside brackets and without closing brackets.
    pub fn outermost(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&index| Some(self.after(index)))
            .take_while(move |&index| index < range.end)
    }

    /// The pieces between the outermost separators. Empty pieces are left out.
    pub fn split(&self, range: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let separators = self.outermost(range.clone()).filter(|&at| self.text(at) == separator);
        let mut pieces = Vec::new();
        let mut start = range.start;
        for end in separators.chain([range.end]) {
            if start < end {
                pieces.push(start..end);
            }
            start = end + 1;
        }
        pieces
    }

    /// The first token from `index` on that belongs to no attribute and no `pub`.
    pub fn keyword(&self, mut index: usize) -> usize {
        while self.is_at(index, "# [") {
            index = self.after(index + 1);
        }
        if self.is_at(index, "pub (") {
            self.after(index + 1)
        } else if self.is_at(index, "pub") {
            index + 1
        } else {
            index
        }
    }

    /// The whole item, statement or macro rule that starts at `keyword`, with its attributes.
    pub fn item(&self, keyword: usize) -> Range<usize> {
        let mut start = keyword;
        while let Some(earlier) = self.prefix_before(start) {
            start = earlier;
        }
        let may_end_in_block = !matches!(self.text(keyword), "const" | "static" | "use")
            || self.is_at(keyword, "const fn");
        let last = self.outermost(keyword..self.indices().end).find(|&index| {
            let ends_in_block = self.text(index) == "{" && self.text(self.after(index)) != ";";
            self.text(index) == ";" || (may_end_in_block && ends_in_block)
        });
        start..last.map_or(self.indices().end, |last| self.after(last))
    }

    /// The start of an attribute or a `pub` that ends just before `end`.
    fn prefix_before(&self, end: usize) -> Option<usize> {
        let mut depth = 0;
        let last = (0..end).rfind(|&index| {
            depth += nesting(self.text(index));
            depth >= 0
        })?;
        match (self.text_before(last), self.text(last)) {
            (_, "pub") => Some(last),
            ("#", "[") | ("pub", "(") if self.after(last) == end => Some(last - 1),
            _ => None,
        }
    }

    /// Puts the tokens of `pattern` in front of a token, after its comments.
    pub fn insert(&mut self, index: usize, pattern: &str) {
        let mut space = std::mem::take(&mut self.tokens[index].space);
        let place = self.place(index).clone();
        let new = pattern.split(' ').map(|text| Token {
            space: std::mem::take(&mut space),
            text: text.into(),
            place: place.clone(),
        });
        self.tokens.splice(index..index, new);
    }

    /// Removes tokens, and hands the comments before them to the next token.
    pub fn remove(&mut self, range: Range<usize>) {
        let space = std::mem::take(&mut self.tokens[range.start].space);
        let next = &mut self.tokens[range.end].space;
        *next = space + next.trim_start();
        self.tokens.drain(range);
    }

    /// Removes an item with the comments right above it, and leaves no extra blank line.
    pub fn remove_item(&mut self, item: Range<usize>) {
        let space = without_last_comment(&self.tokens[item.start].space);
        let comments = space.trim_end();
        let old_gap = &space[comments.len()..];
        let next = &self.tokens[item.end].space;
        let next_comments = next.trim_start();
        let next_gap = &next[..next.len() - next_comments.len()];

        let is_first = comments.is_empty() && matches!(self.text_before(item.start), "" | "{");
        let is_last = next_comments.is_empty() && matches!(self.text(item.end), "" | "}");
        let must_end_comment = !comments.is_empty() && !next_gap.contains('\n');
        let is_wider = old_gap.len() > next_gap.len();
        let keeps_old_gap = must_end_comment || (!is_last && (is_first || is_wider));
        let gap = if keeps_old_gap { old_gap } else { next_gap };
        self.tokens[item.end].space = format!("{comments}{gap}{next_comments}");
        self.tokens.drain(item);
    }

    /// The code as a block: indented, and between braces.
    pub fn into_block(mut self) -> Vec<Token> {
        self.tokens[0].space.insert(0, '\n');
        let end = self.indices().end;
        for token in &mut self.tokens {
            token.space = token.space.replace('\n', "\n    ").replace("\n    \n", "\n\n");
        }
        self.tokens[end].space = format!("{}\n", self.tokens[end].space.trim_end());
        self.tokens[end].text = "}".into();
        let open = Token { space: " ".into(), text: "{".into(), place: self.place(0).clone() };
        self.tokens.insert(0, open);
        self.tokens
    }

    /// Where the byte at `offset` of the text came from.
    pub fn place_of_byte(&self, offset: usize) -> &Place {
        let mut end = 0;
        let index = self.indices().find(|&index| {
            end += self.tokens[index].space.len() + self.text(index).len();
            end > offset
        });
        self.place(index.unwrap_or(0))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.tokens.iter().try_for_each(|token| write!(formatter, "{}{}", token.space, token.text))
    }
}

fn nesting(text: &str) -> i32 {
    match text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// The space before an item, without the comment lines that belong to the item.
fn without_last_comment(space: &str) -> String {
    let mut lines: Vec<&str> = space.split('\n').collect();
    while let [_, .., comment, _indentation] = lines[..] {
        let comment = comment.trim_start();
        if !comment.starts_with("//") || comment.starts_with("//!") || comment.contains("*/") {
            break;
        }
        lines.remove(lines.len() - 2);
    }
    // The first line usually ends the item before, but at the start of a file it may be a doc.
    if lines[0].starts_with("///") {
        lines.remove(0);
    }
    lines.join("\n")
}
