//! The names that code mentions. They come from tokens, so those inside macros are found too.

use super::source::{Source, is_name, is_name_character};

#[derive(Clone)]
pub enum Mention {
    /// To be looked up from the module that holds it.
    Path(Vec<String>),
    /// A method or an associated item, of a type that only the compiler knows.
    Member(String),
}

/// Each mention, with its offset in the text.
pub fn mentions(source: &Source) -> Vec<(usize, Mention)> {
    let mut found = Vec::new();
    for (index, token) in source.tokens.iter().enumerate() {
        let mut add = |mention| found.push((token.range.start, mention));
        let before = source.near(index, -1);
        if !is_name(&token.text) {
            for name in formatted_names(&token.text) {
                add(Mention::Path(vec![name.into()]));
            }
        } else if before == "." || before == "fn" || source.continues_path(index) {
            add(Mention::Member(token.text.clone()));
        } else {
            add(Mention::Path(path_from(source, index)));
        }
    }
    found
}

pub fn path_from(source: &Source, index: usize) -> Vec<String> {
    let rest = source.tokens[index + 1..].chunks_exact(2);
    let rest = rest.take_while(|pair| pair[0].text == "::" && is_name(&pair[1].text));
    let segments = [&source.tokens[index]].into_iter().chain(rest.map(|pair| &pair[1]));
    let lead = (source.near(index, -1) == "::").then(|| "::".into());
    lead.into_iter().chain(segments.map(|segment| segment.text.clone())).collect()
}

/// The names between braces in a string literal, as in `"{NAME:WIDTH$}"`.
fn formatted_names(token: &str) -> impl Iterator<Item = &str> {
    let literal = if token.starts_with(['"', 'r']) { token } else { "" };
    let fields = literal.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
    fields
        .flat_map(|field| field.split(|character| !is_name_character(character)))
        .map(|word| word.trim_start_matches(char::is_numeric))
        .filter(|word| is_name(word))
}
