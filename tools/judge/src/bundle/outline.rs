//! The three crates of a bundle, cut into a tree of parts that can be kept or dropped.

use std::ops::{Index, Range};

use super::mentions::Mention;
use super::source::Source;
use super::stand_in::Reader;

#[derive(Clone, Copy, PartialEq)]
pub enum Crate {
    Solution,
    Common,
    Proconio,
}

impl Crate {
    /// The library that a path with this first segment leads into.
    pub fn library(name: &str) -> Option<Self> {
        [Self::Common, Self::Proconio].into_iter().find(|library| library.name() == name)
    }

    /// The name of its module in the bundle.
    pub fn name(self) -> &'static str {
        match self {
            Self::Solution => "crate",
            Self::Common => "common",
            Self::Proconio => "proconio",
        }
    }
}

pub type PartId = usize;

#[derive(Clone, PartialEq)]
pub enum Kind {
    /// Holds its items, or else one `File` that does.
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
    pub reader: Reader,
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
