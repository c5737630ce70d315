//! How a file's text changes on its way into the bundle.

use std::ops::Range;

use super::outline::{Crate, Kind, Outline, Part, PartId};
use super::source::{Source, Token};

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// The edits of a file, in order.
pub fn edits(outline: &Outline, file: PartId) -> Vec<Edit> {
    let Part { origin, source: index, parent, .. } = outline[file];
    let source = &outline.sources[index];
    let modules = outline.parts.iter().filter(|part| part.kind == Kind::Module);
    let modules: Vec<_> = modules.filter(|module| module.source == index).collect();
    let is_nested = |offset| {
        parent != outline.root(Crate::Solution)
            || modules.iter().any(|module| module.range.contains(&offset))
    };
    let mut edits = new_paths(source, origin, is_nested);
    if origin != Crate::Solution {
        // The theorems keep their explanations. Reading and writing is not what a reader came for.
        if outline.ancestors(file).any(|module| outline[module].is_named("io")) {
            edits.extend(comments(source));
        } else {
            edits.extend(long_docs(source));
        }
        edits.extend(tabs(source));
    }
    edits.sort_by_key(|edit| edit.range.start);
    edits
}

/// What the first segment of a path becomes, now that the libraries are modules.
pub fn first_segment(name: &str, origin: Crate) -> Option<String> {
    match name {
        "crate" if origin != Crate::Solution => Some(format!("crate::{}", origin.name())),
        _ => Crate::library(name).map(|_| format!("crate::{name}")),
    }
}

fn new_paths(source: &Source, origin: Crate, is_nested: impl Fn(usize) -> bool) -> Vec<Edit> {
    let edit = |(index, token): (usize, &Token)| {
        let (before, after) = (source.near(index, -1), source.near(index, 1));
        let starts_path = (after == "::" || before == "use") && !source.continues_path(index);
        let text = first_segment(&token.text, origin).filter(|_| starts_path)?;
        if before == "::" {
            Some(Edit { range: source.tokens[index - 1].range.start..token.range.end, text })
        } else {
            is_nested(token.range.start).then(|| Edit { range: token.range.clone(), text })
        }
    };
    source.tokens.iter().enumerate().filter_map(edit).collect()
}

/// Cuts each doc comment down to its first paragraph.
fn long_docs(source: &Source) -> impl Iterator<Item = Edit> {
    let marker =
        |token: &Token| ["///", "//!"].into_iter().find(|mark| token.text.starts_with(mark));
    let comments = source.tokens.chunk_by(move |above, below| marker(above) == marker(below));
    let comments = comments.filter(move |lines| marker(&lines[0]).is_some());
    let rest =
        comments.flat_map(|lines| lines.iter().skip_while(|line| line.text.trim().len() > 3));
    rest.map(|line| Edit { range: source.whole_lines(line.range.clone()), text: String::new() })
}

/// Cuts the lines that hold only a comment.
fn comments(source: &Source) -> impl Iterator<Item = Edit> {
    source.lines().filter_map(|(start, line)| {
        let is_comment = line.trim_start().starts_with("//") && !line.contains("*/");
        let has_gap =
            line.starts_with("//!") && source.text[start + line.len()..].starts_with('\n');
        let range = start..start + line.len() + usize::from(has_gap);
        is_comment.then(|| Edit { range, text: String::new() })
    })
}

/// Indents with tabs, which take a quarter of the room.
fn tabs(source: &Source) -> impl Iterator<Item = Edit> {
    source.lines().filter_map(|(start, line)| {
        let depth = (line.len() - line.trim_start_matches(' ').len()) / 4;
        (depth > 0).then(|| Edit { range: start..start + 4 * depth, text: "\t".repeat(depth) })
    })
}
