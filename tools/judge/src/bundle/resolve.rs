//! Following a path through modules and imports. It ignores privacy and local variables, and so may
//! find more than the compiler does.

use std::collections::HashMap;

use itertools::Itertools;

use super::outline::{Crate, Kind, Outline, PartId};

/// What a path names, and the imports and modules that lead there.
#[derive(Default)]
pub struct Route {
    pub targets: Vec<PartId>,
    pub via: Vec<PartId>,
}

pub struct Resolver<'a> {
    outline: &'a Outline,
    /// What each module defines or imports.
    scopes: HashMap<PartId, Vec<PartId>>,
    /// The modules that each glob import opens.
    globs: HashMap<PartId, Vec<PartId>>,
}

impl<'a> Resolver<'a> {
    pub fn new(outline: &'a Outline) -> Self {
        let mut scopes = HashMap::<_, Vec<_>>::new();
        for id in outline.ids().filter(|&id| outline[id].kind != Kind::Member) {
            if let Some(module) = outline.module_of(id) {
                scopes.entry(module).or_default().push(id);
            }
        }
        let mut resolver = Self { outline, scopes, globs: HashMap::new() };
        // The path of one glob may lead through another, so each round can settle more of them.
        let globs: Vec<_> = outline.ids().filter(|&id| outline[id].is_named("*")).collect();
        for _ in &globs {
            let opened =
                |&glob: &PartId| (glob, resolver.resolve(glob, outline[glob].path()).targets);
            resolver.globs = globs.iter().map(opened).collect();
        }
        resolver
    }

    fn scope(&self, module: PartId) -> &[PartId] {
        self.scopes.get(&module).map_or(&[], Vec::as_slice)
    }

    /// Follows a path that stands in the part `from`.
    pub fn resolve(&self, from: PartId, path: &[String]) -> Route {
        self.follow(from, path, &[from])
    }

    /// What the first name of a path becomes, now that the libraries are modules.
    pub fn new_start(&self, from: PartId, path: &[String]) -> Option<String> {
        let start = &path[..path.len().min(if path.first()? == "::" { 2 } else { 1 })];
        let &root = self.resolve(from, &[start, &["*".into()]].concat()).targets.first()?;
        let part = &self.outline[root];
        let is_named = start[0] == "crate" || part.is_named(start.last()?);
        (is_named && part.parent.is_none() && part.origin != Crate::Solution)
            .then(|| format!("crate::{}", self.outline.module_name(root)))
    }

    /// The imports in `open` are being followed already, so taking them again would never end.
    fn follow(&self, from: PartId, path: &[String], open: &[PartId]) -> Route {
        let outline = self.outline;
        let mut route = Route { targets: Vec::from_iter(outline.module_of(from)), via: Vec::new() };
        for (index, name) in path.iter().enumerate().filter(|(_, name)| *name != "*") {
            for id in std::mem::take(&mut route.targets) {
                route.via.push(id);
                match name.as_str() {
                    _ if outline[id].kind != Kind::Module => route.targets.push(id),
                    _ if index == 1 && path[0] == "::" => {
                        route.targets.extend(outline.library(name))
                    }
                    "self" | "::" => route.targets.push(id),
                    "super" => route.targets.extend(outline.module_of(id)),
                    "crate" => route.targets.extend(outline.ancestors(from).last()),
                    _ => self.look_up(id, name, &mut open.to_vec(), &mut route),
                }
            }
            route.targets = route.targets.into_iter().unique().collect();
            if index == 0 && path.len() > 1 && outline.library(name).is_some() {
                // A function may share its name with a library.
                route.targets.retain(|&id| outline[id].kind != Kind::Definition);
            }
            let is_imported = route.via.iter().any(|&id| outline[id].is_import());
            if index == 0 && route.targets.is_empty() && !is_imported {
                route.targets.extend(self.visible_everywhere(from, name));
            }
        }
        route
    }

    /// Libraries, and macros, whose scope takes no notice of modules.
    fn visible_everywhere(&self, from: PartId, name: &str) -> Option<PartId> {
        let outline = self.outline;
        let is_the_macro = |&id: &PartId| {
            let part = &outline[id];
            part.kind == Kind::Macro && part.origin == outline[from].origin && part.is_named(name)
        };
        outline.library(name).or_else(|| outline.ids().find(is_the_macro))
    }

    fn look_up(&self, module: PartId, name: &str, open: &mut Vec<PartId>, route: &mut Route) {
        for &id in self.scope(module) {
            let (part, found) = (&self.outline[id], route.targets.len());
            if open.contains(&id) {
                continue;
            } else if part.is_named("*") {
                open.push(id);
                for &inner in self.globs.get(&id).into_iter().flatten() {
                    self.look_up(inner, name, open, route);
                }
                route.via.extend((route.targets.len() > found).then_some(id));
            } else if part.is_named(name) && part.is_import() {
                let onward = self.follow(id, part.path(), &[open, &[id][..]].concat());
                route.via.extend(onward.via.into_iter().chain([id]));
                route.targets.extend(onward.targets);
            } else if part.is_named(name) {
                route.targets.push(id);
            }
        }
    }
}
