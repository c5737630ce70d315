//! Choosing the parts of the libraries that a program needs, by the names that it mentions.
//!
//! In a library, `#[when(a, b)]` marks an item, a statement or a macro's rule that is kept only if
//! `a` or `b` is mentioned, and `#[unless(a)]` one that is dropped if `a` is. The kept parts
//! mention more names. A name that means something else only costs a few unused lines.

use std::collections::HashSet;

use super::code::Code;
use super::imports::imports;
use super::library::Library;
use super::paths::references;

/// The libraries that `program` reaches, each with only the parts that are needed.
pub fn choose<'a>(
    program: &Code,
    libraries: &'a [Library],
    marks: Vec<String>,
) -> Vec<(&'a Library, Code)> {
    let mut mentioned: HashSet<String> = marks.into_iter().collect();
    mentioned.extend(mentions(program));
    let mut chosen: Vec<(&Library, Code)> = Vec::new();
    loop {
        let crates = || chosen.iter().map(|(_, code)| code).chain([program]);
        let is_reached = |name| crates().any(|code| !references(code, name).is_empty());
        let reached = libraries.iter().filter(|library| is_reached(&library.name));
        let next: Vec<_> =
            reached.map(|library| (library, keep_parts(&library.code, &mentioned))).collect();

        let known_names = mentioned.len();
        mentioned.extend(next.iter().flat_map(|(_, code)| mentions(code)));
        let is_complete = mentioned.len() == known_names && next.len() == chosen.len();
        chosen = next;
        if is_complete {
            return chosen;
        }
    }
}

/// The names that are imported, called or part of a path, which leaves out most variables. After a
/// `*` import, any name may be a library's.
fn mentions(code: &Code) -> Vec<String> {
    let imports = imports(code);
    if imports.iter().any(|import| import.target(code) == "*" && import.root(code) != "std") {
        return code.names().map(String::from).collect();
    }
    let is_used = |&index: &usize| {
        code.text_before(index) == "::" || matches!(code.text(index + 1), "::" | "(")
    };
    let imported = imports.into_iter().flat_map(|import| import.path);
    code.indices().filter(is_used).chain(imported).map(|index| code.text(index).into()).collect()
}

fn keep_parts(library: &Code, mentioned: &HashSet<String>) -> Code {
    let mut code = library.clone();
    let mut index = 0;
    while code.indices().contains(&index) {
        let is_when = code.is_at(index, "# [ when (");
        if !is_when && !code.is_at(index, "# [ unless (") {
            index += 1;
            continue;
        }
        let names = code.split(code.inside(index + 3), ",");
        if names.iter().any(|name| mentioned.contains(code.text(name.start))) == is_when {
            code.remove(index..code.after(index + 1));
        } else {
            code.remove_item(code.item(code.keyword(index)));
        }
    }
    code
}
