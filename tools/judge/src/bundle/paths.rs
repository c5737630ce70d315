//! The paths that lead into a library, which must lead into its module instead.

use std::ops::Range;

use super::code::Code;
use super::imports::imports;
use super::lexer::is_name;
use super::modules::enclosing_modules;

/// The tokens that mean the crate `library`, and not a module of the same name.
pub fn references(code: &Code, library: &str) -> Vec<usize> {
    let imports = imports(code);
    let starts_path = |index: usize| match imports.iter().find(|it| it.path.contains(&index)) {
        Some(import) => import.path[0] == index,
        None => {
            let is_first = code.text_before(index) != "::" || is_absolute(code, index);
            is_first && code.text(index + 1) == "::" && code.text_before(index) != "$"
        }
    };
    let mut found = code.find_all(library);
    found.retain(|&index| starts_path(index));
    found.retain(|&index| is_absolute(code, index) || !sees_own_module(code, index));
    found
}

/// Whether the program has a module of this name at its root, where the libraries go.
pub fn has_root_module(code: &Code, name: &str) -> bool {
    declares_module(code, code.indices(), name)
}

/// Makes the program's paths into `library` lead into `module`. Most need no change.
pub fn redirect_in_program(code: &mut Code, library: &str, module: &str) {
    let macros: Vec<_> =
        code.find_all("macro_rules !").into_iter().map(|at| code.item(at)).collect();
    for index in references(code, library).into_iter().rev() {
        let is_in_macro = macros.iter().any(|definition| definition.contains(&index));
        let is_at_root = !is_in_macro && enclosing_modules(code, index).is_empty();
        if is_at_root && !is_absolute(code, index) {
            code.tokens[index].text = module.into();
        } else {
            redirect(code, index, module);
        }
    }
}

/// The same in the code of a library, none of which stays at the root.
pub fn redirect_in_library(code: &mut Code, library: &str, module: &str) {
    for index in references(code, library).into_iter().rev() {
        redirect(code, index, module);
    }
}

/// A library's `crate::` becomes `crate::module::`.
pub fn move_into_module(code: &mut Code, module: &str) {
    for index in code.find_all("crate ::").into_iter().rev() {
        code.insert(index + 1, &format!(":: {module}"));
    }
}

fn redirect(code: &mut Code, index: usize, module: &str) {
    code.tokens[index].text = module.into();
    if is_absolute(code, index) {
        code.insert(index - 1, "crate");
    } else {
        code.insert(index, "crate ::");
    }
}

/// Whether the token is the `b` of `::b`, and not of `a::b` or `<T>::b`.
fn is_absolute(code: &Code, index: usize) -> bool {
    if code.text_before(index) != "::" {
        return false;
    }
    let before = code.text_before(index - 1);
    let follows_name = is_name(before) || before == ">";
    !follows_name || !code.tokens[index - 1].space.is_empty()
}

/// Whether the token's module declares a module of the token's name, or imports the crate's own.
fn sees_own_module(code: &Code, index: usize) -> bool {
    let name = code.text(index);
    let Some(module) = enclosing_modules(code, index).pop() else {
        return has_root_module(code, name);
    };
    let scope = code.inside(module + 2);
    let is_imported = || {
        imports(code).iter().any(|import| {
            scope.contains(&import.keyword)
                && matches!(import.root(code), "crate" | "super")
                && [name, "*"].contains(&import.binding(code))
        })
    };
    declares_module(code, scope.clone(), name) || (has_root_module(code, name) && is_imported())
}

fn declares_module(code: &Code, scope: Range<usize>, name: &str) -> bool {
    code.outermost(scope).any(|index| code.text(index) == "mod" && code.text(index + 1) == name)
}
