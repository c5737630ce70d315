//! Cutting Rust into tokens without losing a byte of it.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use proc_macro2::{LexError, TokenStream, TokenTree};

use super::error::{BundleError, Place};

/// A name, a literal, a bracket, `::` or one other mark.
#[derive(Clone, Debug)]
pub struct Token {
    /// The blanks and the comments before it, doc comments too.
    pub space: String,
    pub text: String,
    pub place: Place,
}

/// The last token has no text, and holds the space at the end of the file.
pub fn tokens_of(text: &str, file: &Path) -> Result<Vec<Token>, BundleError> {
    let file: Arc<Path> = file.into();
    let stream = text.parse().map_err(|error: LexError| {
        let place = Place { file: file.clone(), line: error.span().start().line };
        BundleError::Unsupported(place.remark("not valid Rust: check its brackets and quotes"))
    })?;
    let mut ranges = Vec::new();
    flatten(stream, text, &mut ranges);
    ranges.push(text.len()..text.len());

    let mut tokens = Vec::new();
    let mut line = 1;
    let mut end = 0;
    for range in ranges {
        let space = &text[end..range.start];
        let text = &text[range.clone()];
        line += space.matches('\n').count();
        let place = Place { file: file.clone(), line };
        tokens.push(Token { space: space.into(), text: text.into(), place });
        line += text.matches('\n').count();
        end = range.end;
    }
    Ok(tokens)
}

fn flatten(stream: TokenStream, text: &str, ranges: &mut Vec<Range<usize>>) {
    for tree in stream {
        let range = tree.span().byte_range();
        // proc-macro2 makes an attribute of a doc comment. Here it stays a comment.
        if text[range.clone()].starts_with("//") || text[range.clone()].starts_with("/*") {
            continue;
        }
        match (tree, ranges.last_mut()) {
            (TokenTree::Group(group), _) => {
                ranges.push(group.span_open().byte_range());
                flatten(group.stream(), text, ranges);
                ranges.push(group.span_close().byte_range());
            }
            (_, Some(last)) if &text[last.start..range.end] == "::" => last.end = range.end,
            _ => ranges.push(range),
        }
    }
}

pub fn is_name(text: &str) -> bool {
    let name = text.trim_start_matches("r#");
    name.starts_with(|first: char| !first.is_numeric())
        && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
}
