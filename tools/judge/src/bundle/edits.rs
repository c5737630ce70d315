//! How a file's text changes on its way into the bundle.

use std::ops::Range;

use super::mentions::path_from;
use super::outline::{Crate, Kind, Outline, PartId};
use super::resolve::Resolver;
use super::source::{Source, Token};
use super::stand_in::FASTOUT;

pub const INDENT: &str = "    ";

/// These would compile here, and not on the judge.
const OUTSIDE_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

/// The edits of a file that stands inside `depth` modules of a library, in order.
pub fn edits(outline: &Outline, resolver: &Resolver, file: PartId, depth: usize) -> Vec<Edit> {
    let source = &outline.sources[outline[file].source];
    let macros = outline.parts.iter().filter(|part| part.kind == Kind::Macro);
    let users_macros = macros.filter(|part| part.origin == Crate::Solution);
    let mut edits = Vec::new();
    if outline[file].origin != Crate::Solution {
        edits.extend(long_docs(source));
        let lines = source.lines().filter(|(_, line)| *line != "\n");
        edits.extend(lines.map(|(at, _)| Edit { range: at..at, text: INDENT.repeat(depth) }));
    }
    for (index, token) in source.tokens.iter().enumerate() {
        let (name, before, after) = (&token.text, source.near(index, -1), source.near(index, 1));
        let part = || outline.part_at(outline[file].source, token.range.start);
        let is_first = !source.continues_path(index);
        let is_users_macro = || users_macros.clone().any(|part| part.is_named(name));
        let is_attribute = after == "]" && (before == "::" || source.near(index, -2) == "#");
        if name == "fastout" && is_attribute && outline.library("proconio").is_some() {
            edits.extend(fastout(source, index).into_iter().flatten());
        } else if OUTSIDE_MACROS.contains(&&**name) && source.is_call(index) {
            // Only the compiler knows whether a `cfg` turns the call off.
            let range = token.range.start..source.tokens[source.closing(index + 2)].range.end;
            let text = format!("compile_error!(\"`{name}!` reads what the judge does not have\")");
            edits.push(Edit { range, text });
        } else if is_first && (after == "::" || before == "use") {
            let path = path_from(source, index);
            let is_at_root = outline.module_of(part()) == outline.root(Crate::Solution);
            let is_needed = |new: &String| !is_at_root || *new != format!("crate::{}", path[0]);
            let start = source.tokens[index - usize::from(before == "::")].range.start;
            let text = resolver.new_start(part(), &path).filter(is_needed);
            edits.extend(text.map(|text| Edit { range: start..token.range.end, text }));
        } else if is_first && depth > 0 && source.is_call(index) && is_users_macro() {
            // The solution comes first, so its own `write!` or `vec!` would hide the standard one.
            let own = resolver.resolve(part(), &path_from(source, index)).targets;
            let edit = Edit { range: token.range.clone(), text: format!("std::{name}") };
            edits.extend(own.is_empty().then_some(edit));
        }
    }
    edits.sort_by_key(|edit| edit.range.start);
    edits
}

/// Takes away the attribute that ends in token `name`, and does its work in the function's body.
fn fastout(source: &Source, name: usize) -> Option<[Edit; 2]> {
    let start = source.tokens[..name].iter().rfind(|token| token.text == "#")?.range.start;
    let body = source.tokens[name..].iter().find(|token| token.text == "{")?;
    let range = source.whole_lines(start..source.tokens[name + 1].range.end);
    let opening = Edit { range: body.range.clone(), text: format!("{{{FASTOUT}") };
    Some([Edit { range, text: String::new() }, opening])
}

/// Cuts a module's doc comment, and all but the first paragraph of an item's.
fn long_docs(source: &Source) -> impl Iterator<Item = Edit> {
    let comments = source.tokens.chunk_by(|one, next| one.text.get(..3) == next.text.get(..3));
    let is_summary = |line: &&Token| line.text.starts_with("///") && line.text.trim().len() > 3;
    let comments = comments.filter(|lines| lines[0].text.starts_with("//"));
    let rest = comments.flat_map(move |lines| lines.iter().skip_while(is_summary));
    rest.map(|line| Edit { range: source.whole_lines(line.range.clone()), text: String::new() })
}
