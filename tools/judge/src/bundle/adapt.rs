//! Respelling what only works between crates, since the libraries are to become modules.

use itertools::Itertools;

use super::outline::Outline;
use super::source::Source;

/// The text with no `extern crate` of a library and no exported macro. Lines keep their numbers.
pub fn adapt(outline: &mut Outline, source: &Source, is_library: bool) -> String {
    let span =
        |from: usize, to: usize| source.tokens[from].range.start..source.tokens[to].range.end;
    let mut changes = Vec::new();
    for index in 0..source.tokens.len() {
        let near = |distance| source.near(index, distance);
        let (name, row) = (near(0), [near(0), near(1), near(2)]);
        if let (["extern", "crate", _], Some(library)) = (row, outline.library(near(2))) {
            changes.push((span(index, index + 1), "use".into()));
            if near(-2) == "macro_use" {
                changes.push((span(index - 2, index - 2), "allow(unused)".into()));
                let file = &outline[outline[library].children[0]];
                let imports = file.children.iter().flat_map(|&id| &outline[id].children);
                let names = imports.flat_map(|&id| outline[id].names.first().cloned());
                outline.macro_homes.extend(names.map(|name| (name, near(2).into())).collect_vec());
            }
        } else if is_library && row == ["macro_export", "]", "macro_rules"] {
            let end = source.tokens[source.closing(index + 5)].range.end;
            changes.push((span(index - 2, index + 1), String::new()));
            changes.push((end..end, format!(" pub(crate) use {};", near(4))));
        } else if let Some(home) = outline.macro_homes.get(name).filter(|_| source.is_call(index)) {
            let is_own = source.text.contains(&format!("macro_rules! {name}"));
            let is_bare = !is_own && !source.continues_path(index);
            changes.extend(is_bare.then(|| (span(index, index), format!("::{home}::{name}"))));
        }
    }
    let mut text = source.text.clone();
    changes.sort_by_key(|(range, _)| range.start);
    changes.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    text
}
