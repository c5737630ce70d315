//! Which parts of the libraries the solution reaches, as far as names can tell.

use std::collections::{BTreeSet, HashSet};

use super::mentions::Mention;
use super::outline::{Crate, Kind, Outline, PartId};
use super::resolve::Resolver;

/// The solution and all that it reaches without going through the `unused` parts.
pub fn reach(outline: &Outline, unused: &BTreeSet<PartId>) -> BTreeSet<PartId> {
    let resolver = Resolver::new(outline);
    let mut search =
        Search { outline, resolver, unused, kept: BTreeSet::new(), members: HashSet::new() };
    loop {
        let is_new = |id: &PartId| !search.kept.contains(id) && !unused.contains(id);
        let due: Vec<_> = outline.ids().filter(is_new).filter(|&id| search.is_due(id)).collect();
        if due.is_empty() {
            return search.kept;
        }
        due.into_iter().for_each(|id| search.keep(id));
    }
}

struct Search<'a> {
    outline: &'a Outline,
    resolver: Resolver<'a>,
    unused: &'a BTreeSet<PartId>,
    kept: BTreeSet<PartId>,
    /// The names of methods and associated items that the kept parts mention.
    members: HashSet<&'a str>,
}

impl Search<'_> {
    fn keep(&mut self, id: PartId) {
        if self.unused.contains(&id) || self.is_redundant(id) || !self.kept.insert(id) {
            return;
        }
        let part = &self.outline[id];
        if let Some(parent) = part.parent {
            self.keep(parent);
        }
        if let Kind::Import { path } = &part.kind {
            self.keep_path(id, path);
        }
        for (_, mention) in &part.mentions {
            match mention {
                Mention::Path(path) => self.keep_path(id, path),
                Mention::Member(name) => drop(self.members.insert(name)),
            }
        }
    }

    fn keep_path(&mut self, from: PartId, path: &[String]) {
        let route = self.resolver.resolve(from, path);
        route.via.into_iter().chain(route.targets).for_each(|id| self.keep(id));
    }

    /// `use common;` at the root would clash with `mod common`, and `fastout` is written in place.
    fn is_redundant(&self, id: PartId) -> bool {
        let (outline, path) = (self.outline, self.outline[id].path());
        let is_at_root = outline.module_of(id) == outline.root(Crate::Solution);
        path.first().is_some_and(|first| outline.library(first).is_some())
            && (is_at_root && path == outline[id].names || path == ["proconio", "fastout"])
    }

    /// Whether a part that no path names is needed all the same.
    fn is_due(&self, id: PartId) -> bool {
        let part = &self.outline[id];
        let is_kept = |id: Option<PartId>| id.is_some_and(|id| self.kept.contains(&id));
        match &part.kind {
            Kind::Test | Kind::Use { .. } => false,
            _ if part.origin == Crate::Solution => !self.is_redundant(id),
            Kind::File | Kind::Other => is_kept(part.parent),
            Kind::Impl { of_trait: true, .. } => self.applies(id),
            Kind::Member => {
                self.members.contains(part.names[0].as_str())
                    && part.parent.is_some_and(|owner| self.applies(owner))
            }
            // A call of a trait's method does not name the trait, so any import may serve one.
            Kind::Import { path } => {
                is_kept(self.outline.ancestors(id).nth(1)) && self.may_bring_trait(id, path)
            }
            Kind::Trait => self.is_behind_glob(id),
            _ => false,
        }
    }

    /// Whether a trait is kept, or all the traits and types in the header of an impl.
    fn applies(&self, id: PartId) -> bool {
        let Kind::Impl { header_end, .. } = self.outline[id].kind else {
            return self.kept.contains(&id);
        };
        let header = self.outline[id].mentions.iter().filter(|(offset, _)| *offset < header_end);
        let named = header.flat_map(|(_, mention)| match mention {
            Mention::Path(path) => self.resolver.resolve(id, path).targets,
            Mention::Member(_) => Vec::new(),
        });
        let mut needed =
            named.filter(|&id| matches!(self.outline[id].kind, Kind::Type | Kind::Trait));
        needed.all(|id| self.kept.contains(&id))
    }

    fn may_bring_trait(&self, import: PartId, path: &[String]) -> bool {
        match self.resolver.resolve(import, path).targets[..] {
            [] => path.last().is_some_and(|name| !name.starts_with(char::is_lowercase)),
            [target, ..] => {
                let (import, part) = (&self.outline[import], &self.outline[target]);
                let is_kept = self.kept.contains(&target);
                part.kind == Kind::Trait && (is_kept || part.origin != import.origin)
                    || import.is_named("*") && is_kept
            }
        }
    }

    /// Whether a kept glob import brings in this trait.
    fn is_behind_glob(&self, id: PartId) -> bool {
        let mut globs = self.kept.iter().filter(|&&glob| self.outline[glob].is_named("*"));
        globs.any(|&glob| {
            let path = [self.outline[glob].path(), &self.outline[id].names].concat();
            self.resolver.resolve(glob, &path).targets.contains(&id)
        })
    }
}
