//! Respelling what works only between crates, since the libraries become modules.

use std::collections::HashSet;

use super::code::Code;
use super::imports::imports;
use super::stand_in::FASTOUT;

/// Writes out what proconio's `#[fastout]` does.
pub fn expand_fastout(code: &mut Code) {
    for attribute in code.indices().rev() {
        let spellings = ["# [ fastout ]", "# [ proconio :: fastout ]"];
        if !spellings.iter().any(|spelling| code.is_at(attribute, spelling)) {
            continue;
        }
        code.remove(attribute..code.after(attribute + 1));
        let body = code.outermost(attribute..code.indices().end).find(|&at| code.text(at) == "{");
        if let Some(body) = body {
            code.tokens[body + 1].space.insert_str(0, FASTOUT);
        }
    }
}

/// `#[macro_export]` would put a library's macro at the root of the bundle, among the user's names.
pub fn export_by_path(code: &mut Code) {
    for attribute in code.find_all("# [ macro_export ]").into_iter().rev() {
        code.remove(attribute..code.after(attribute + 1));
        let keyword = code.keyword(attribute);
        let end = code.item(keyword).end;
        let place = code.place(keyword).clone();
        let export = format!(" pub(crate) use {};", code.text(keyword + 2));
        if let Ok(mut export) = Code::parse(&export, &place.file) {
            export.tokens.pop();
            code.tokens.splice(end..end, export.tokens);
        }
    }
}

/// A macro of the program, such as its own `vec!`, would hide std's from the modules after it.
pub fn protect_std_macros(library: &mut Code, users_macros: &HashSet<String>) {
    let own_macros = defined_macros(library);
    let imported: HashSet<String> =
        imports(library).iter().map(|import| import.binding(library).into()).collect();
    qualify_calls(library, "std", |name| {
        users_macros.contains(name) && !own_macros.contains(name) && !imported.contains(name)
    });
}

pub fn defined_macros(code: &Code) -> HashSet<String> {
    code.find_all("macro_rules !").into_iter().map(|index| code.text(index + 2).into()).collect()
}

/// Puts `home::` in front of the chosen macros, where they are called without a path.
pub fn qualify_calls(code: &mut Code, home: &str, is_chosen: impl Fn(&str) -> bool) {
    for index in code.indices().rev() {
        let is_bare_call = code.is_macro_call(index) && code.text_before(index) != "::";
        if is_bare_call && is_chosen(code.text(index)) {
            code.insert(index, &format!("{home} ::"));
        }
    }
}
