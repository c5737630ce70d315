//! The `use` declarations of a crate.

use std::ops::Range;

use super::code::Code;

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

/// Removes `use common;`, which would clash with the module of that name.
pub fn remove_bare(code: &mut Code, library: &str) {
    remove_imports(code, |code, import| {
        import.root(code) == library && import.binding(code) == library
    });
}

/// One at a time, because `use a::{b}` leaves `use a::{}`, which may have to go too.
pub fn remove_imports(code: &mut Code, is_unwanted: impl Fn(&Code, &Import) -> bool) {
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
