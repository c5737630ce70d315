//! `extern crate`, which cannot name a library that has become a module.

use super::code::Code;
use super::library::Library;
use super::macros::{defined_macros, qualify_calls};

/// Turns `extern crate` into `use`. After `#[macro_use]`, the crate's macros get their paths.
pub fn replace_extern_crates(code: &mut Code, libraries: &[Library], offered: &[&str]) {
    let mut with_macros = Vec::new();
    for keyword in code.find_all("extern crate").into_iter().rev() {
        let name = code.text(keyword + 2);
        let library = libraries.iter().find(|library| library.name == name);
        let is_real = ["alloc", "core", "self", "std"].contains(&name) || offered.contains(&name);
        if is_real {
            continue;
        }
        let start = code.item(keyword).start;
        let macro_use = (start..keyword).find(|&index| code.is_at(index, "# [ macro_use"));
        code.tokens[keyword + 1].text = "use".into();
        code.remove(keyword..keyword + 1);
        if let Some(attribute) = macro_use {
            code.remove(attribute..code.after(attribute + 1));
            with_macros.extend(library);
        }
    }
    let own_macros = defined_macros(code);
    for library in with_macros {
        qualify_calls(code, &library.name, |name| {
            library.public_names.contains(name) && !own_macros.contains(name)
        });
    }
}
