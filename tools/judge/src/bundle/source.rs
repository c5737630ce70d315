//! A Rust file, as text and as a flat row of tokens.

use std::mem::replace;

use anyhow::{Context, Result, anyhow};
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

pub struct Source {
    pub path: PathBuf,
    pub text: String,
    pub tokens: Vec<Token>,
}

/// A doc comment is one token, and so are `::` and `..`. Brackets are tokens like any other.
pub struct Token {
    pub text: String,
    pub range: Range<usize>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::new(path, &text)
    }

    pub fn new(path: &Path, text: &str) -> Result<Self> {
        Ok(Self::parse(path, text)?.0)
    }

    pub fn parse(path: &Path, text: &str) -> Result<(Self, syn::File)> {
        // rustc does the same before it reads a file, so string literals keep their values.
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let text = format!("{}\n", text.trim_end());
        let locate = |error: syn::Error| {
            // An error at the end of the file has no text, and claims to be on the first line.
            let line = error.span().source_text().map(|_| error.span().start().line);
            let line = line.unwrap_or(text.lines().count());
            anyhow!("{}:{line}: not valid Rust: {error}", path.display())
        };
        let stream: TokenStream = syn::parse_str(&text).map_err(locate)?;
        let syntax = syn::parse2(stream.clone()).map_err(locate)?;
        let mut source = Self { path: path.into(), text, tokens: Vec::new() };
        source.flatten(stream);
        Ok((source, syntax))
    }

    fn flatten(&mut self, stream: TokenStream) {
        let mut joins = false;
        for tree in stream {
            let range = tree.span().byte_range();
            match (&tree, self.tokens.last_mut()) {
                // The rest of the attribute that a doc comment stands for.
                (_, Some(last)) if range.start < last.range.end => {}
                (TokenTree::Group(group), _) if group.delimiter() != Delimiter::None => {
                    self.push(group.span_open().byte_range());
                    self.flatten(group.stream());
                    self.push(group.span_close().byte_range());
                }
                (TokenTree::Punct(_), Some(last))
                    if joins && last.text == self.text[range.clone()] =>
                {
                    last.text = last.text.repeat(2);
                    last.range.end = range.end;
                }
                _ => self.push(range),
            }
            joins = matches!(tree, TokenTree::Punct(mark)
                if mark.spacing() == Spacing::Joint && matches!(mark.as_char(), ':' | '.'));
        }
    }

    fn push(&mut self, range: Range<usize>) {
        self.tokens.push(Token { text: self.text[range.clone()].into(), range });
    }

    /// The text of the token `distance` places after token `index`, or nothing.
    pub fn near(&self, index: usize, distance: isize) -> &str {
        let token = index.checked_add_signed(distance).and_then(|index| self.tokens.get(index));
        token.map_or("", |token| &token.text)
    }

    /// Whether token `index` continues a path, as `b` does in `a::b` and `<T>::b` but not `::b`.
    pub fn continues_path(&self, index: usize) -> bool {
        self.near(index, -1) == "::"
            && index >= 2
            && self.tokens[index - 2].range.end == self.tokens[index - 1].range.start
            && (is_name(self.near(index, -2)) || self.near(index, -2) == ">")
    }

    /// Whether token `index` names a macro that is called there.
    pub fn is_call(&self, index: usize) -> bool {
        self.near(index, 1) == "!" && ["(", "[", "{"].contains(&self.near(index, 2))
    }

    /// The token that closes the bracket that is token `open`.
    pub fn closing(&self, open: usize) -> usize {
        let mut depth = 0;
        let inside = self.tokens[open..].iter().take_while(|token| {
            depth +=
                i32::from("([{".contains(&token.text)) - i32::from(")]}".contains(&token.text));
            depth > 0
        });
        open + inside.count()
    }

    /// The lines with their offsets, but for those that start inside a string literal.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let lines = self.text.split_inclusive('\n');
        let lines = lines.scan(0, |end, line| Some((replace(end, *end + line.len()), line)));
        lines.filter(|&(start, _)| {
            let next = self.tokens.partition_point(|token| token.range.end <= start);
            self.tokens.get(next).is_none_or(|token| token.range.start >= start)
        })
    }

    /// `file:line`
    pub fn locate(&self, offset: usize) -> String {
        let before = self.text.bytes().take(offset.min(self.text.len() - 1));
        let line = before.filter(|&byte| byte == b'\n').count() + 1;
        format!("{}:{line}", self.path.display())
    }

    /// Widens `range` to whole lines, if nothing else stands on them.
    pub fn whole_lines(&self, range: Range<usize>) -> Range<usize> {
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].trim_start_matches([' ', '\t']);
        if (before.is_empty() || before.ends_with('\n')) && after.starts_with('\n') {
            before.len()..self.text.len() - after.len() + 1
        } else {
            range
        }
    }
}

pub fn is_name(token: &str) -> bool {
    let name = token.trim_start_matches("r#");
    name.starts_with(|first: char| !first.is_numeric()) && name.chars().all(is_name_character)
}

pub fn is_name_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
