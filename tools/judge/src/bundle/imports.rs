//! The `use` declarations of a crate, and leaving out those that a bundle cannot serve.

use std::collections::HashSet;
use std::ops::Range;

use super::code::Code;
use super::error::Remark;
use super::library::{Library, LibraryKind};

/// Names that start a path and are no other crates: after `use std::*`, `use io::Read` is valid.
const KNOWN_ROOTS: &str = "$ alloc core crate self std super \
    any array atomic borrow boxed btree_map btree_set cell char cmp collections consts convert env \
    error f32 f64 fmt fs hash hash_map hash_set hint io iter marker mem mpsc ops option panic path \
    prelude process ptr rc result slice source str string sync thread time vec";

/// One name, or one `*`, that is imported.
pub struct Import {
    /// The tokens of its path, without `::` and braces. There is at least one.
    pub path: Vec<usize>,
    /// Its own tokens in the innermost braces, or in the declaration if there are none.
    pub tokens: Range<usize>,
    /// The `use` of its declaration.
    pub keyword: usize,
}

impl Import {
    pub fn root<'a>(&self, code: &'a Code) -> &'a str {
        code.text(self.path[0])
    }

    /// What is imported: the last name of the path, or `*`.
    pub fn target<'a>(&self, code: &'a Code) -> &'a str {
        let names = self.path.iter().map(|&index| code.text(index));
        names.rev().find(|&name| name != "self").unwrap_or("self")
    }

    /// The name that it has afterwards.
    pub fn binding<'a>(&self, code: &'a Code) -> &'a str {
        let last = self.tokens.end - 1;
        if code.text_before(last) == "as" { code.text(last) } else { self.target(code) }
    }
}

pub fn imports(code: &Code) -> Vec<Import> {
    let mut imports = Vec::new();
    // `use<..>` is a bound on a type.
    for keyword in code.find_all("use").into_iter().filter(|&at| code.text(at + 1) != "<") {
        let tree = keyword + 1..code.item(keyword).end - 1;
        add_branches(code, keyword, tree, &[], &mut imports);
    }
    imports
}

fn add_branches(
    code: &Code,
    keyword: usize,
    tree: Range<usize>,
    stem: &[usize],
    imports: &mut Vec<Import>,
) {
    for branch in code.split(tree, ",") {
        let fork = branch.clone().find(|&index| matches!(code.text(index), "{" | "as"));
        let mut path = stem.to_vec();
        path.extend((branch.start..fork.unwrap_or(branch.end)).filter(|&at| code.text(at) != "::"));
        match fork {
            Some(open) if code.text(open) == "{" && !code.is_at(open, "{ }") => {
                add_branches(code, keyword, code.inside(open), &path, imports);
            }
            _ if path.is_empty() => {}
            _ => imports.push(Import { path, tokens: branch, keyword }),
        }
    }
}

/// Removes the imports of other crates, and of what a stand-in lacks. A template has many that
/// nothing uses. The remarks explain the compiler's errors if one of them was needed after all.
pub fn remove_unavailable(code: &mut Code, libraries: &[Library], offered: &[&str]) -> Vec<Remark> {
    let mut roots = local_names(code);
    roots.extend(KNOWN_ROOTS.split(' ').chain(offered.iter().copied()).map(String::from));
    let is_unavailable = |code: &Code, import: &Import| {
        let root = import.root(code);
        let target = import.target(code);
        match libraries.iter().find(|library| library.name == root) {
            _ if roots.contains(root) && !offered.contains(&root) => false,
            Some(Library { origin: LibraryKind::StandIn, public_names, .. }) => {
                target != "*" && target != root && !public_names.contains(target)
            }
            Some(_) => false,
            // `use name;` may export a macro of this crate, or rename a function.
            None if import.path.len() == 1 && is_defined(code, root) => false,
            None => root.starts_with(char::is_lowercase) && !offered.contains(&root),
        }
    };

    let mut remarks = Vec::new();
    for import in imports(code).iter().filter(|import| is_unavailable(code, import)) {
        let path: Vec<&str> = import.path.iter().map(|&index| code.text(index)).collect();
        let message = format!("note: a bundle cannot import `{}`", path.join("::"));
        remarks.push(code.place(import.tokens.start).remark(message));
    }
    remove_imports(code, is_unavailable);
    remarks
}

/// Removes `use common;`, which would clash with the module of that name.
pub fn remove_bare(code: &mut Code, library: &str) {
    remove_imports(code, |code, import| {
        import.root(code) == library && import.binding(code) == library
    });
}

/// One at a time, because `use a::{b}` leaves `use a::{}`, which may have to go too.
fn remove_imports(code: &mut Code, is_unwanted: impl Fn(&Code, &Import) -> bool) {
    while let Some(import) = imports(code).into_iter().find(|import| is_unwanted(code, import)) {
        let Range { start, end } = import.tokens;
        if start == import.keyword + 1 {
            code.remove_item(code.item(import.keyword));
        } else if code.text(end) == "," {
            code.remove(start..end + 1);
        } else {
            code.remove(start..end);
        }
    }
}

/// The modules and enums that the crate declares, and the names that its imports bring in.
fn local_names(code: &Code) -> HashSet<String> {
    let declares = |index| matches!(code.text_before(index), "mod" | "enum");
    let declared = code.indices().filter(|&index| declares(index)).map(|index| code.text(index));
    let imports = imports(code);
    let renaming = imports.iter().filter(|import| import.binding(code) != import.root(code));
    declared.chain(renaming.map(|import| import.binding(code))).map(String::from).collect()
}

fn is_defined(code: &Code, name: &str) -> bool {
    code.find_all(name).into_iter().any(|index| matches!(code.text_before(index), "fn" | "!"))
}
