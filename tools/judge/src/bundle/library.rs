//! The crates that become modules of a bundle.

use std::collections::HashSet;
use std::ops::Range;
use std::path::Path;

use super::code::Code;
use super::error::BundleError;
use super::imports::imports;
use super::macros::export_by_path;
use super::stand_in;

const DEFINING_KEYWORDS: &[&str] =
    &["const", "enum", "fn", "mod", "static", "struct", "trait", "type"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LibraryKind {
    /// The `lib.rs` of the problem, which is pasted whole.
    Problem,
    Common,
    StandIn,
}

pub struct Library {
    pub name: String,
    pub origin: LibraryKind,
    /// Its optional parts are marked, as [`super::parts`] describes.
    pub code: Code,
    pub public_names: HashSet<String>,
}

impl Library {
    pub fn of_problem(name: &str, mut code: Code) -> Self {
        export_by_path(&mut code);
        Self::new(name, LibraryKind::Problem, code)
    }

    /// Each module is an optional part, and the stand-in takes the place of `io`.
    pub fn common(mut code: Code) -> Result<Self, BundleError> {
        let real_io = code.outermost(code.indices()).find(|&index| code.is_at(index, "mod io"));
        if let Some(keyword) = real_io {
            code.remove_item(code.item(keyword));
        }
        shorten_docs(&mut code);
        export_by_path(&mut code);
        mark_modules(&mut code);

        let mut io = parse_stand_in("common::io", &["\n\n#[when(io)]\npub mod io;\n"])?;
        let semicolon = io.indices().end - 1;
        let body = parse_stand_in("common::io", stand_in::COMMON_IO)?;
        io.tokens.splice(semicolon..=semicolon, body.into_block());
        code.tokens.pop();
        code.tokens.extend(io.tokens);
        Ok(Self::new("common", LibraryKind::Common, code))
    }

    pub fn stand_in(name: &str, files: &[&str]) -> Result<Self, BundleError> {
        Ok(Self::new(name, LibraryKind::StandIn, parse_stand_in(name, files)?))
    }

    fn new(name: &str, origin: LibraryKind, code: Code) -> Self {
        let public_names = public_names(&code, code.indices()).into_iter().collect();
        Self { name: name.into(), origin, code, public_names }
    }
}

fn parse_stand_in(name: &str, files: &[&str]) -> Result<Code, BundleError> {
    // Git may have checked the files out with CRLF.
    let text = files.join("\n").replace('\r', "");
    Code::parse(&text, Path::new(&format!("the stand-in for {name}")))
}

/// What the items in `range` and in its modules make public. Methods do not count.
fn public_names(code: &Code, range: Range<usize>) -> Vec<String> {
    let mut names = Vec::new();
    for index in code.outermost(range) {
        if code.text(index) == "mod" && code.text(index + 2) == "{" {
            names.extend(public_names(code, code.inside(index + 2)));
        }
        if code.text(index) != "pub" {
            continue;
        }
        let keyword = code.keyword(index);
        if code.text(keyword) == "use" {
            let exports = imports(code).into_iter().filter(|import| import.keyword == keyword);
            names.extend(exports.map(|import| import.binding(code).into()));
        } else {
            let name = (keyword..).find(|&at| !DEFINING_KEYWORDS.contains(&code.text(at)));
            names.extend(name.map(|name| code.text(name).into()));
        }
    }
    names
}

/// Marks a module as needed when a public name of it is mentioned, and its `pub use` likewise.
fn mark_modules(code: &mut Code) {
    let mut marks = Vec::new();
    let imports = imports(code);
    for keyword in code.find_all("mod").into_iter().filter(|&at| code.text(at + 2) == "{") {
        let module = code.text(keyword + 1);
        let mut names = public_names(code, code.inside(keyword + 2));
        // A module with no public name may hold the `impl` of another module's type.
        if names.is_empty() {
            continue;
        }
        let exports: Vec<_> = imports
            .iter()
            .filter(|import| code.text(code.item(import.keyword).start) == "pub")
            .filter(|import| {
                import.path.iter().rev().nth(1).is_some_and(|&at| code.text(at) == module)
            })
            .collect();
        names.extend(exports.iter().map(|import| import.binding(code).into()));
        names.push(module.into());
        let mark = format!("# [ when ( {} ) ]", names.join(" , "));
        for keyword in exports.iter().map(|import| import.keyword).chain([keyword]) {
            marks.push((code.item(keyword).start, mark.clone()));
        }
    }
    marks.sort();
    marks.dedup();
    for (index, mark) in marks.into_iter().rev() {
        code.insert(index, &mark);
    }
}

/// Drops the crate's own doc comment, and keeps only the first paragraph of each other one.
fn shorten_docs(code: &mut Code) {
    let first = &mut code.tokens[0].space;
    *first = first.split_inclusive('\n').filter(|line| !line.starts_with("//!")).collect();
    *first = first.trim_start().into();
    for token in &mut code.tokens {
        let mut is_past_summary = false;
        let is_kept = |line: &&str| {
            let line = line.trim();
            let doc = line.strip_prefix("///").or(line.strip_prefix("//!"));
            is_past_summary = doc.is_some_and(|text| is_past_summary || text.is_empty());
            !is_past_summary
        };
        token.space = token.space.split_inclusive('\n').filter(is_kept).collect();
    }
}
