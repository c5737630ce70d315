//! Reading a crate's files into the outline.

use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, Expr, ImplItem, Item, ItemMod, Lit, TraitItem, UseTree};

use super::adapt::adapt;
use super::mentions::mentions;
use super::outline::{Crate, Kind, Outline, Part, PartId};
use super::source::Source;
use super::stand_in::SHORT_IO;
use anyhow::{Context, Result, ensure};
use std::ops::Range;
use std::path::{Path, PathBuf};

/// Adds a crate, given its root file.
pub fn add_crate(outline: &mut Outline, origin: Crate, name: &str, root: Source) -> Result<()> {
    let folder = folder_of(&root.path);
    let (names, source) = (vec![name.into()], outline.sources.len());
    outline.parts.push(Part { names, origin, source, ..Part::default() });
    add_file(outline, outline.parts.len() - 1, root, folder)
}

fn add_file(outline: &mut Outline, module: PartId, source: Source, folder: PathBuf) -> Result<()> {
    let text = adapt(outline, &source, outline[module].origin != Crate::Solution);
    let (source, syntax) = Source::parse(&source.path, &text)?;
    let (found, whole) = (mentions(&source), 0..source.text.len());
    let index = outline.sources.len();
    outline.sources.push(source);
    let mut walker = Walker { outline, source: index, parent: module, folder, result: Ok(()) };
    let file = walker.add(Kind::File, Vec::new(), whole);
    walker.inside(file, |walker| walker.visit_file(&syntax));
    walker.result?;

    for (offset, mention) in found {
        let id = outline.part_at(index, offset);
        let innermost = &mut outline.parts[id];
        if !matches!(innermost.kind, Kind::Use { .. } | Kind::Import { .. } | Kind::Module) {
            innermost.mentions.push((offset, mention));
        }
    }
    Ok(())
}

fn folder_of(file: &Path) -> PathBuf {
    file.parent().unwrap_or(file).into()
}

struct Walker<'a> {
    outline: &'a mut Outline,
    source: usize,
    parent: PartId,
    /// Where `mod name;` finds its file.
    folder: PathBuf,
    result: Result<()>,
}

impl Walker<'_> {
    fn source(&self) -> &Source {
        &self.outline.sources[self.source]
    }

    fn add(&mut self, kind: Kind, names: Vec<String>, range: Range<usize>) -> PartId {
        let id = self.outline.parts.len();
        let parent = &mut self.outline.parts[self.parent];
        parent.children.push(id);
        let (origin, source, parent) = (parent.origin, self.source, Some(self.parent));
        let part = Part { kind, names, origin, source, range, parent, ..Part::default() };
        self.outline.parts.push(part);
        id
    }

    fn inside(&mut self, part: PartId, walk: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.parent, part);
        walk(self);
        self.parent = outer;
    }

    /// Makes a part of an item, and walks inside it unless it is a test.
    fn add_item(
        &mut self,
        item: &impl Spanned,
        found: Option<(Kind, Vec<String>)>,
        walk: impl FnOnce(&mut Self),
    ) {
        let range = item.span().byte_range();
        if self.is_test(range.clone()) {
            self.add(Kind::Test, Vec::new(), self.source().whole_lines(range));
        } else if let Some((kind, names)) = found {
            let part = self.add(kind, names, self.with_comments(range));
            self.inside(part, walk);
        } else {
            walk(self);
        }
    }

    fn tokens(&self, range: Range<usize>) -> Vec<&str> {
        let tokens = self.source().tokens.iter();
        tokens
            .filter(|token| range.contains(&token.range.start))
            .map(|token| &*token.text)
            .collect()
    }

    /// Whether `#[cfg(test)]` is among the attributes that open an item.
    fn is_test(&self, item: Range<usize>) -> bool {
        let mut tokens = self.tokens(item);
        tokens.retain(|token| !token.starts_with('/'));
        let mut attributes =
            tokens.split_inclusive(|&token| token == "]").take_while(|tokens| tokens[0] == "#");
        attributes.any(|attribute| attribute.concat() == "#[cfg(test)]")
    }

    /// An item's lines, and the comments just above them.
    fn with_comments(&self, item: Range<usize>) -> Range<usize> {
        let source = self.source();
        let previous = source.tokens.iter().rfind(|token| token.range.end <= item.start);
        let Range { start, end } = source.whole_lines(item);
        let gap =
            source.text[previous.map_or(0, |token| token.range.end)..start].rsplit_terminator('\n');
        let mut lines: Vec<&str> = gap.collect();
        if previous.is_some() {
            // The first line of the gap is the end of the line of the previous token.
            lines.pop();
        }
        let comments = lines.iter().take_while(|line| line.trim_start().starts_with("//"));
        start - comments.map(|line| line.len() + 1).sum::<usize>()..end
    }

    fn classify(&self, item: &Item) -> (Kind, Vec<String>) {
        let (kind, name) = match item {
            Item::Fn(item) => (Kind::Definition, &item.sig.ident),
            Item::Const(item) if item.ident != "_" => (Kind::Definition, &item.ident),
            Item::Static(item) => (Kind::Definition, &item.ident),
            Item::Type(item) => (Kind::Definition, &item.ident),
            Item::Struct(item) => (Kind::Type, &item.ident),
            Item::Enum(item) => (Kind::Type, &item.ident),
            Item::Union(item) => (Kind::Type, &item.ident),
            Item::Trait(item) => (Kind::Trait, &item.ident),
            Item::Mod(item) => (Kind::Module, &item.ident),
            Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => (Kind::Macro, name),
            Item::Macro(call) if call.mac.path.is_ident("thread_local") => {
                let tokens = self.tokens(call.span().byte_range());
                let statics = tokens.windows(3).filter(|row| row[0] != "'" && row[1] == "static");
                return (Kind::Definition, statics.map(|row| row[2].into()).collect());
            }
            Item::Impl(item) => {
                let header_end = item.self_ty.span().byte_range().end;
                return (Kind::Impl { header_end, of_trait: item.trait_.is_some() }, Vec::new());
            }
            Item::Use(item) => {
                let start = item.use_token.span.byte_range().end;
                let tree = start..item.semi_token.span.byte_range().start;
                return (Kind::Use { tree }, Vec::new());
            }
            _ => return (Kind::Other, Vec::new()),
        };
        (kind, vec![name.to_string()])
    }

    fn add_imports(&mut self, tree: &UseTree, prefix: &[String]) {
        let extended = |segment: &dyn ToString| [prefix, &[segment.to_string()]].concat();
        let (path, name) = match tree {
            UseTree::Path(step) => return self.add_imports(&step.tree, &extended(&step.ident)),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_imports(tree, prefix));
            }
            UseTree::Name(leaf) => (extended(&leaf.ident), None),
            UseTree::Rename(leaf) => (extended(&leaf.ident), Some(leaf.rename.to_string())),
            UseTree::Glob(_) => (extended(&"*"), None),
        };
        let path = path.strip_suffix(&["self".to_owned()]).unwrap_or(&path).to_vec();
        let names = name.or(path.last().cloned()).into_iter().collect();
        self.add(Kind::Import { path }, names, tree.span().byte_range());
    }

    /// Whether the walk is inside this file already.
    fn is_open(&self, file: &Path) -> bool {
        let sources = self.outline.ancestors(self.parent).map(|id| self.outline[id].source);
        let mut open = sources.flat_map(|source| self.outline.sources[source].path.canonicalize());
        file.canonicalize().is_ok_and(|file| open.any(|open| open == file))
    }

    fn add_module_file(&mut self, module: &ItemMod) -> Result<()> {
        let name = module.ident.to_string();
        let nested = self.folder.join(name.trim_start_matches("r#"));
        let (path, folder) = match module.attrs.iter().find_map(path_attribute) {
            Some(path) => {
                let is_inline = self.outline[self.parent].parent.map(|id| &self.outline[id].kind);
                let here = match is_inline {
                    Some(Kind::Module) => self.folder.clone(),
                    _ => folder_of(&self.source().path),
                };
                (here.join(&path), folder_of(&here.join(&path)))
            }
            None if nested.join("mod.rs").is_file() => (nested.join("mod.rs"), nested),
            None => (nested.with_extension("rs"), nested),
        };
        let place = self.source().locate(module.ident.span().byte_range().start);
        ensure!(!self.is_open(&path), "{place}: module `{name}` holds itself");
        let is_common = self.outline[self.parent].origin == Crate::Common;
        let is_short = self.outline.is_short && is_common && name == "io";
        let file = if is_short { Source::new(&path, SHORT_IO) } else { Source::read(&path) };
        // A module that a `cfg` turns off needs no file. If it is on, the compiler will say so.
        if file.is_err() && module.attrs.iter().any(|attribute| attribute.path().is_ident("cfg")) {
            return Ok(());
        }
        let file = file.with_context(|| format!("{place}: in module `{name}`"))?;
        add_file(self.outline, self.parent, file, folder)
    }
}

fn path_attribute(attribute: &Attribute) -> Option<String> {
    let pair =
        attribute.meta.require_name_value().ok().filter(|pair| pair.path.is_ident("path"))?;
    match &pair.value {
        Expr::Lit(syn::ExprLit { lit: Lit::Str(path), .. }) => Some(path.value()),
        _ => None,
    }
}

impl Visit<'_> for Walker<'_> {
    fn visit_item(&mut self, item: &Item) {
        let found = self.classify(item);
        // What a function defines for itself stays or goes with it.
        let is_local = !matches!(self.outline[self.parent].kind, Kind::File | Kind::Module);
        let is_part = !is_local || matches!(found.0, Kind::Use { .. } | Kind::Module);
        self.add_item(item, is_part.then_some(found), |walker| visit::visit_item(walker, item));
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        let is_inherent =
            matches!(self.outline[self.parent].kind, Kind::Impl { of_trait: false, .. });
        let name = match item {
            ImplItem::Fn(method) if is_inherent => Some(&method.sig.ident),
            ImplItem::Const(constant) if is_inherent => Some(&constant.ident),
            _ => None,
        };
        let found = name.map(|name| (Kind::Member, vec![name.to_string()]));
        self.add_item(item, found, |walker| visit::visit_impl_item(walker, item));
    }

    fn visit_trait_item(&mut self, item: &TraitItem) {
        let is_part = self.outline[self.parent].kind == Kind::Trait;
        let found = match item {
            TraitItem::Fn(method) if is_part && method.default.is_some() => {
                Some((Kind::Member, vec![method.sig.ident.to_string()]))
            }
            _ => None,
        };
        self.add_item(item, found, |walker| visit::visit_trait_item(walker, item));
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_imports(
            &item.tree,
            &Vec::from_iter(item.leading_colon.as_ref().map(|_| "::".into())),
        );
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        if module.content.is_some() {
            self.folder.push(module.ident.to_string());
            visit::visit_item_mod(self, module);
            self.folder.pop();
        } else if self.result.is_ok() {
            self.result = self.add_module_file(module);
        }
    }
}
