//! How a file's text changes on its way into the bundle.

use std::ops::Range;

use super::outline::{Crate, Kind, Outline, Part, PartId};
use super::source::{Source, Token};

pub const INDENT: &str = "    ";

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// The edits of a file that stands inside `depth` modules of a library, in order.
pub fn edits(outline: &Outline, file: PartId, depth: usize) -> Vec<Edit> {
    let Part { origin, source: index, parent, .. } = outline[file];
    let source = &outline.sources[index];
    let modules = outline.parts.iter().filter(|part| part.kind == Kind::Module);
    let modules: Vec<_> = modules.filter(|module| module.source == index).collect();
    let is_nested = |offset| {
        parent != outline.root(Crate::Solution)
            || modules.iter().any(|module| module.range.contains(&offset))
    };
    let mut edits = Vec::new();
    if origin != Crate::Solution {
        edits.extend(long_docs(source));
        let lines = source.lines().filter(|(_, line)| *line != "\n");
        edits.extend(lines.map(|(at, _)| Edit { range: at..at, text: INDENT.repeat(depth) }));
    }
    edits.extend(new_paths(source, origin, is_nested));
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

/// Cuts a module's doc comment, and all but the first paragraph of an item's.
fn long_docs(source: &Source) -> impl Iterator<Item = Edit> {
    let comments =
        source.tokens.chunk_by(|above, below| above.text.get(..3) == below.text.get(..3));
    let is_summary = |line: &&Token| line.text.starts_with("///") && line.text.trim().len() > 3;
    let comments = comments.filter(|lines| lines[0].text.starts_with("//"));
    let rest = comments.flat_map(move |lines| lines.iter().skip_while(is_summary));
    rest.map(|line| Edit { range: source.whole_lines(line.range.clone()), text: String::new() })
}
