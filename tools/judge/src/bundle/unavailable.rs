//! Leaving out the imports that a bundle cannot serve.

use std::collections::HashSet;

use super::code::Code;
use super::error::Remark;
use super::imports::{Import, imports, remove_imports};
use super::library::{Library, LibraryKind};

/// Names that start a path and are no other crates: after `use std::*`, `use io::Read` is valid.
const KNOWN_ROOTS: &str = "$ alloc core crate self std super \
    any array atomic borrow boxed btree_map btree_set cell char cmp collections consts convert env \
    error f32 f64 fmt fs hash hash_map hash_set hint io iter marker mem mpsc ops option panic path \
    prelude process ptr rc result slice source str string sync thread time vec";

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
