//! The crates of a bundle, cut into a tree of parts that can be kept or dropped.

use std::collections::HashMap;
use std::ops::{Index, Range};

use super::mentions::Mention;
use super::source::Source;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Crate {
    #[default]
    Solution,
    /// The `lib.rs` of the solution's own package.
    Own,
    Common,
    StandIn,
}

pub type PartId = usize;

#[derive(Clone, Default, PartialEq)]
pub enum Kind {
    /// Holds its items, or else one `File` that does.
    #[default]
    Module,
    File,
    /// A function, constant, static or alias.
    Definition,
    /// A struct, enum or union.
    Type,
    Trait,
    Macro,
    /// Its header ends at this offset.
    Impl {
        header_end: usize,
        of_trait: bool,
    },
    /// An item of an inherent impl, or a provided method of a trait.
    Member,
    /// A statement of `Import`s, whose tree is in this range.
    Use {
        tree: Range<usize>,
    },
    /// One leaf of a `use`. The path of a glob ends in `*`.
    Import {
        path: Vec<String>,
    },
    /// Under `#[cfg(test)]`.
    Test,
    /// What has no name, such as a call of a macro. It stays if its module does.
    Other,
}

#[derive(Default)]
pub struct Part {
    pub kind: Kind,
    /// Only `thread_local!` defines more than one.
    pub names: Vec<String>,
    pub origin: Crate,
    /// An index into the outline's sources.
    pub source: usize,
    pub range: Range<usize>,
    pub parent: Option<PartId>,
    pub children: Vec<PartId>,
    /// By offset, and without those of the children.
    pub mentions: Vec<(usize, Mention)>,
}

impl Part {
    pub fn is_named(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    /// The path of an import. Any other part has an empty one.
    pub fn path(&self) -> &[String] {
        if let Kind::Import { path } = &self.kind { path } else { &[] }
    }

    pub fn is_import(&self) -> bool {
        matches!(self.kind, Kind::Import { .. })
    }
}

#[derive(Default)]
pub struct Outline {
    /// Whether `common::io` gives way to the short reader.
    pub is_short: bool,
    /// The library of each macro that came with `#[macro_use]`.
    pub macro_homes: HashMap<String, String>,
    pub sources: Vec<Source>,
    /// A part comes before its children.
    pub parts: Vec<Part>,
}

impl Index<PartId> for Outline {
    type Output = Part;

    fn index(&self, id: PartId) -> &Part {
        &self.parts[id]
    }
}

impl Outline {
    pub fn ids(&self) -> Range<PartId> {
        0..self.parts.len()
    }

    pub fn root(&self, origin: Crate) -> Option<PartId> {
        self.parts.iter().position(|part| part.origin == origin)
    }

    /// The root of the library that a path with this first segment leads into.
    pub fn library(&self, name: &str) -> Option<PartId> {
        let is_root = |part: &Part| part.parent.is_none() && part.origin != Crate::Solution;
        self.parts.iter().position(|part| is_root(part) && part.is_named(name))
    }

    /// What a library's module is called, which must differ from any module of the solution.
    pub fn module_name(&self, library: PartId) -> String {
        let (name, solution) = (&self[library].names[0], self.root(Crate::Solution));
        let mut rivals =
            self.ids().filter(|&id| self[id].is_named(name) && self[id].path() != self[id].names);
        name.clone() + if rivals.any(|id| self.module_of(id) == solution) { "_crate" } else { "" }
    }

    /// The innermost part at this offset of a source.
    pub fn part_at(&self, source: usize, offset: usize) -> PartId {
        let holds = |part: &Part| part.source == source && part.range.contains(&offset);
        self.parts.iter().rposition(holds).expect("the file holds everything")
    }

    /// The parts around `id`, from the inside out.
    pub fn ancestors(&self, id: PartId) -> impl Iterator<Item = PartId> {
        std::iter::successors(self[id].parent, |&id| self[id].parent)
    }

    /// Whether this is a private file at the top of `common`, which needs no module of its own.
    pub fn is_theorem(&self, id: PartId) -> bool {
        let part = &self[id];
        (part.origin, self.module_of(id)) == (Crate::Common, self.root(Crate::Common))
            && part.children.first().is_some_and(|&file| self[file].kind == Kind::File)
            && !self.sources[part.source].text[part.range.clone()].contains("pub mod")
    }

    /// The nearest module around `id`.
    pub fn module_of(&self, id: PartId) -> Option<PartId> {
        self.ancestors(id).find(|&id| self[id].kind == Kind::Module)
    }
}
