//! Respelling what only works between crates, since the libraries are to become modules.

use anyhow::Result;

use super::outline::Outline;
use super::source::Source;

/// The file with no `extern crate` of a library, and no exported macro. Every line keeps its number.
pub fn adapt(
    outline: &mut Outline,
    source: &Source,
    is_library: bool,
) -> Result<(Source, syn::File)> {
    let mut text = source.text.clone();
    let mut changes = Vec::new();
    for (index, token) in source.tokens.iter().enumerate() {
        let near = |distance| source.near(index, distance);
        let span =
            |from: usize, to: usize| source.tokens[from].range.start..source.tokens[to].range.end;
        if let (["extern", "crate"], Some(library)) = ([near(0), near(1)], outline.library(near(2)))
        {
            let has_macros = near(-2) == "macro_use";
            outline.macro_libraries.extend(has_macros.then_some(library));
            changes
                .extend(has_macros.then(|| (span(index - 2, index - 2), "allow(unused)".into())));
            changes.push((span(index, index + 1), "use".into()));
        } else if is_library && [near(0), near(1), near(2)] == ["macro_export", "]", "macro_rules"]
        {
            let end = source.tokens[source.closing(index + 5)].range.end;
            changes.push((span(index - 2, index + 1), String::new()));
            changes.push((end..end, format!(" pub(crate) use {};", near(4))));
        } else if near(1) == "!" && near(2) != "=" && !source.continues_path(index) {
            let is_own = source.text.contains(&format!("macro_rules! {}", near(0)));
            let mut imports = outline
                .ids()
                .filter(|&id| outline[id].is_import() && outline[id].is_named(near(0)));
            let library = imports.find_map(|id| {
                outline
                    .module_of(id)
                    .filter(|root| !is_own && outline.macro_libraries.contains(root))
            });
            changes.extend(library.map(|id| {
                (token.range.clone(), format!("::{}::{}", outline[id].names[0], near(0)))
            }));
        }
    }
    changes.sort_by_key(|(range, _): &(std::ops::Range<usize>, String)| range.start);
    changes.into_iter().rev().for_each(|(range, new)| text.replace_range(range, &new));
    Source::parse(&source.path, &text)
}
