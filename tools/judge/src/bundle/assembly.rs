//! The steps from a program and its libraries to the text of one file.

use std::collections::HashSet;
use std::path::PathBuf;

use itertools::Itertools;

use super::code::Code;
use super::error::{BundleError, Remark};
use super::lexer::Token;
use super::library::{Library, LibraryKind};
use super::modules::{Loader, refuse_local_macros};
use super::request::Request;
use super::{extern_crates, imports, kinds, macros, parts, paths, stand_in, unavailable};
use crate::compile::{Language, OfferedCrate};

#[derive(Debug)]
pub struct Bundle {
    pub text: String,
    pub warnings: Vec<String>,
    /// The files that were read to make it.
    pub sources: Vec<PathBuf>,
    pub(super) code: Code,
    /// The imports that it cannot serve.
    pub(super) left_out: Vec<Remark>,
    offered: Vec<OfferedCrate>,
}

impl Bundle {
    /// The arguments with which rustc finds the judge's own crates. It builds those that are used.
    pub fn crate_arguments(&self) -> anyhow::Result<Vec<String>> {
        let rustc = Language::Rust.compiler()?;
        self.offered.iter().map(|offered| offered.build(&rustc)).flatten_ok().collect()
    }
}

/// Makes the bundle without compiling it, and without minding its size.
pub fn assemble(request: &Request) -> Result<Bundle, BundleError> {
    let mut loader = Loader::default();
    let mut program = loader.load(&request.main)?;
    let mut libraries = Vec::new();
    if let Some(own) = &request.own_library {
        let library = Library::of_problem(&own.name, loader.load(&own.root)?);
        if program.names().any(|name| name == own.name) {
            libraries.push(library);
        }
    }
    let own_crates = libraries.iter().map(|library| &library.code).chain([&program]);
    let offered = offered_crates(request, &own_crates.collect::<Vec<_>>());
    let offered_names: Vec<&str> = offered.iter().map(|offer| offer.name).collect();
    libraries.push(Library::common(loader.load(&request.common)?)?);
    for (name, files) in [("proconio", stand_in::PROCONIO), ("itertools", stand_in::ITERTOOLS)] {
        if !offered_names.contains(&name) {
            libraries.push(Library::stand_in(name, files)?);
        }
    }

    let mut left_out = adapt(&mut program, &libraries, &offered_names)?;
    let mut own_crates = vec![&program];
    if libraries[0].origin == LibraryKind::Problem {
        let mut code = libraries[0].code.clone();
        left_out.extend(adapt(&mut code, &libraries, &offered_names)?);
        libraries[0].code = code;
        own_crates.push(&libraries[0].code);
    }

    let has_real_proconio = offered_names.contains(&"proconio");
    let marks = kinds::marks(&own_crates, has_real_proconio || uses_traits(&own_crates));
    let users_names: HashSet<String> =
        own_crates.iter().flat_map(|code| code.names()).map(String::from).collect();
    let chosen = parts::choose(&program, &libraries, marks);
    let code = join(program, chosen, &users_names);

    let mut warnings = Vec::new();
    if has_real_proconio {
        warnings.push(format!(
            "`#[derive_readable]` needs {}'s own proconio, whose `input!` and `read_value!` wait \
             for the end of the input: in an interactive problem, use their `_interactive` forms",
            request.judge
        ));
    }
    Ok(Bundle { text: code.to_string(), warnings, sources: loader.files, code, left_out, offered })
}

/// The judge's own crates that the bundle uses. Its proconio may be older than ours and read in
/// another way, so it is used only for what the stand-in lacks.
fn offered_crates(request: &Request, own_crates: &[&Code]) -> Vec<OfferedCrate> {
    let is_needed = |name: &str| {
        own_crates.iter().any(|code| match name {
            "proconio" => !code.find_all("derive_readable ]").is_empty(),
            _ => code.names().any(|mentioned| mentioned == name),
        })
    };
    let crates = request.judge.profile().rust.map_or(&[][..], |rust| rust.crates);
    let needed = crates.iter().filter(|(name, _)| is_needed(name));
    needed
        .map(|&(name, version)| OfferedCrate {
            name,
            version,
            folder: request.crates_folder.join(name),
        })
        .collect()
}

/// Prepares a crate of the user's for being part of one file. Gives the imports that it removed.
fn adapt(
    code: &mut Code,
    libraries: &[Library],
    offered: &[&str],
) -> Result<Vec<Remark>, BundleError> {
    refuse_local_macros(code)?;
    extern_crates::replace_extern_crates(code, libraries, offered);
    if !offered.contains(&"proconio") {
        macros::expand_fastout(code);
    }
    let left_out = unavailable::remove_unavailable(code, libraries, offered);
    for library in libraries {
        imports::remove_bare(code, &library.name);
    }
    Ok(left_out)
}

/// Whether a path leads into `proconio::source`, or may do so through a `*`.
fn uses_traits(own_crates: &[&Code]) -> bool {
    own_crates.iter().any(|code| {
        let is_imported = imports::imports(code)
            .iter()
            .any(|import| import.path.iter().any(|&index| code.text(index) == "source"));
        is_imported || !code.find_all("source ::").is_empty()
    })
}

/// The program, and after it a module for each library.
fn join(
    mut program: Code,
    libraries: Vec<(&Library, Code)>,
    users_names: &HashSet<String>,
) -> Code {
    let unused_name = |name: &str| {
        let mut name = name.to_owned();
        while users_names.contains(&name) {
            name.push('_');
        }
        name
    };
    let module_for = |name: &str| {
        if paths::has_root_module(&program, name) { unused_name(name) } else { name.into() }
    };
    let modules: Vec<(&str, String)> =
        libraries.iter().map(|(library, _)| (&*library.name, module_for(&library.name))).collect();
    for (name, module) in &modules {
        paths::redirect_in_program(&mut program, name, module);
    }

    let users_macros = macros::defined_macros(&program);
    for ((library, mut code), (_, own_module)) in libraries.into_iter().zip(&modules) {
        paths::move_into_module(&mut code, own_module);
        for (name, module) in &modules {
            paths::redirect_in_library(&mut code, name, module);
        }
        macros::protect_std_macros(&mut code, &users_macros);
        if library.origin != LibraryKind::Problem {
            for token in &mut code.tokens {
                if stand_in::HELPER_NAMES.contains(&token.text.as_str()) {
                    token.text = unused_name(&token.text);
                }
            }
        }
        append_module(&mut program, own_module, code);
    }
    program
}

fn append_module(program: &mut Code, name: &str, module: Code) {
    let end = program.indices().end;
    let header = Token {
        space: format!("{}\n\n", program.tokens[end].space.trim_end()),
        text: format!("#[allow(unused)]\nmod {name}"),
        place: module.place(0).clone(),
    };
    program.tokens[end].space = "\n".into();
    program.tokens.splice(end..end, [header].into_iter().chain(module.into_block()));
}
