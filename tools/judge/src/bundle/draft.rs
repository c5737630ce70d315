//! Writing the kept parts out as one file, which remembers where its text came from.

use super::edits::{Edit, INDENT};
use super::outline::{Crate, Kind, Outline, PartId};
use super::resolve::Resolver;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

/// The lint to allow on a part.
pub type Allowed = BTreeMap<PartId, String>;

pub struct Draft<'a> {
    pub text: String,
    outline: &'a Outline,
    resolver: Resolver<'a>,
    kept: &'a BTreeSet<PartId>,
    allowed: &'a Allowed,
    /// Whether `common`'s theorems stand side by side, without their modules.
    is_flat: bool,
    /// For each source.
    edits: Vec<Vec<Edit>>,
    /// Where each part stands in the text. A part comes after its children.
    places: Vec<(Range<usize>, PartId)>,
    pieces: Vec<Piece>,
}

/// The text from `start` on is that of `source` from `offset` on.
struct Piece {
    start: usize,
    source: usize,
    offset: usize,
}

impl<'a> Draft<'a> {
    pub fn new(
        outline: &'a Outline,
        kept: &'a BTreeSet<PartId>,
        allowed: &'a Allowed,
        is_flat: bool,
    ) -> Self {
        let (resolver, (text, edits, places, pieces)) =
            (Resolver::new(outline), Default::default());
        let mut draft =
            Self { text, outline, resolver, kept, allowed, is_flat, edits, places, pieces };
        for id in outline.ids().filter(|&id| outline[id].kind == Kind::File) {
            draft.edits.push(super::edits::edits(outline, &draft.resolver, id, draft.depth(id)));
        }
        for &id in kept.iter().rev().filter(|&&id| outline[id].parent.is_none()) {
            if outline[id].origin == Crate::Solution {
                draft.write(outline[id].children[0]);
            } else {
                draft.text += &format!("\nmod {}", outline.module_name(id));
                draft.write_body(id);
            }
        }
        draft
    }

    /// The `file:line` that the text at `position` came from.
    pub fn locate(&self, position: usize) -> String {
        let piece = self.pieces.iter().rfind(|piece| piece.start <= position);
        let piece = piece.expect("the text starts with a piece of the solution");
        self.outline.sources[piece.source].locate(piece.offset + position - piece.start)
    }

    /// The imports inside `span`, or else the innermost part around it.
    pub fn parts_at(&self, span: Range<usize>) -> Vec<PartId> {
        let overlaps = |place: &Range<usize>| place.start < span.end && span.start < place.end;
        let parts = self.places.iter().filter(|(place, _)| overlaps(place)).map(|&(_, id)| id);
        let (imports, others): (Vec<_>, Vec<_>) =
            parts.partition(|&id| self.outline[id].is_import());
        if imports.is_empty() { others.into_iter().take(1).collect() } else { imports }
    }

    /// How many modules of a library are written around a part.
    fn depth(&self, id: PartId) -> usize {
        let outline = self.outline;
        let modules = outline.ancestors(id).filter(|&id| outline[id].kind == Kind::Module);
        let written = modules.filter(|&id| !(self.is_flat && outline.is_theorem(id)));
        if outline[id].origin == Crate::Solution { 0 } else { written.count() }
    }

    /// Whether an import only leads from one theorem to another, which a flat `common` can spare.
    fn is_spare(&self, import: PartId) -> bool {
        let (outline, first) = (self.outline, self.outline[import].path().first());
        let is_theorem =
            |name| outline.ids().any(|id| outline[id].is_named(name) && outline.is_theorem(id));
        self.is_flat
            && (outline[import].origin, self.depth(import)) == (Crate::Common, 1)
            && first.is_some_and(|name| name == "crate" || is_theorem(name))
    }

    fn write(&mut self, id: PartId) {
        let (outline, start) = (self.outline, self.text.len());
        let part = &outline[id];
        if let Some(lint) = self.allowed.get(&id) {
            self.text += &format!("{}#[allow({lint})]\n", INDENT.repeat(self.depth(id)));
        }
        let is_whole = part.children.iter().all(|child| self.kept.contains(child));
        match (&part.kind, &part.children[..]) {
            (Kind::Use { .. }, _) if is_whole && part.origin == Crate::Solution => {
                self.copy(part.source, part.range.clone());
            }
            (Kind::Use { .. }, &[first, ..]) if self.is_spare(first) => {}
            (Kind::Use { tree }, imports) => {
                self.copy(part.source, part.range.start..tree.start);
                self.write_imports(imports);
                self.copy(part.source, tree.end..part.range.end);
            }
            (Kind::Module, &[file]) if outline[file].kind == Kind::File => {
                if part.origin != Crate::Solution && !self.has_gap() {
                    self.text.push('\n');
                }
                if self.is_flat && outline.is_theorem(id) {
                    return self.write(file);
                }
                let declaration = &outline.sources[part.source].text[part.range.clone()];
                let semicolon = part.range.start + declaration.trim_end().len() - 1;
                self.copy(part.source, part.range.start..semicolon);
                self.write_body(id);
            }
            _ => self.write_with_children(id),
        }
        self.places.push((start..self.text.len(), id));
    }

    /// Writes a module's file, between braces.
    fn write_body(&mut self, module: PartId) {
        self.text += " {\n";
        self.write(self.outline[module].children[0]);
        self.text.truncate(self.text.trim_end().len());
        self.text += &format!("\n{}}}\n", INDENT.repeat(self.depth(module)));
    }

    fn write_with_children(&mut self, id: PartId) {
        let outline = self.outline;
        let part = &outline[id];
        let text = &outline.sources[part.source].text;
        let mut cursor = part.range.start;
        for &child in &part.children {
            self.copy(part.source, cursor..outline[child].range.start);
            cursor = outline[child].range.end;
            if self.kept.contains(&child) {
                self.write(child);
            } else if self.has_gap() {
                // The blank lines on both sides of what was dropped become one, or none at an end.
                let rest = &text[cursor..part.range.end];
                cursor += usize::from(rest.starts_with('\n'));
                if matches!(rest.trim(), "" | "}") && self.text.ends_with("\n\n") {
                    self.text.pop();
                }
            }
        }
        self.copy(part.source, cursor..part.range.end);
    }

    fn has_gap(&self) -> bool {
        self.text.ends_with("\n\n") || self.text.ends_with("{\n")
    }

    /// Writes the kept leaves of a `use` as `shared::{one, other}`.
    fn write_imports(&mut self, imports: &[PartId]) {
        let kept = imports.iter().filter(|id| self.kept.contains(id));
        let leaves: Vec<_> = kept.map(|&id| (id, self.segments(id))).collect();
        let first = &leaves[0].1;
        let is_shared = |&index: &usize| {
            leaves.iter().all(|(_, path)| index + 1 < path.len() && path[index] == first[index])
        };
        let shared = (0..).take_while(is_shared).count();
        self.text.push(' ');
        self.text.extend(first[..shared].iter().flat_map(|segment| [segment, "::"]));
        let (open, close) = if leaves.len() > 1 { ("{", "}") } else { ("", "") };
        for (index, (id, path)) in leaves.iter().enumerate() {
            self.text += if index == 0 { open } else { ", " };
            let start = self.text.len();
            self.text += &path[shared..].join("::");
            self.places.push((start..self.text.len(), *id));
        }
        self.text += close;
    }

    /// The path of an import in the bundle. The last segment carries any `as name`.
    fn segments(&self, import: PartId) -> Vec<String> {
        let part = &self.outline[import];
        let mut segments = part.path().to_vec();
        if let Some(start) = self.resolver.new_start(import, &segments) {
            segments[usize::from(part.path()[0] == "::")] = start;
        }
        segments.retain(|segment| segment != "::");
        if let Some(last) = segments.last_mut().filter(|_| part.path().last() != part.names.last())
        {
            *last += &format!(" as {}", part.names[0]);
        }
        segments
    }

    fn copy(&mut self, source: usize, range: Range<usize>) {
        let original = &self.outline.sources[source].text;
        let end = Edit { range: range.end..range.end, text: String::new() };
        let inside = self.edits[source].iter().filter(|edit| range.contains(&edit.range.start));
        let is_library = self.outline[self.outline.part_at(source, 0)].origin != Crate::Solution;
        let mut offset = range.start;
        for edit in inside.chain([&end]) {
            // An edit inside one that came before has nothing left to change.
            if offset <= edit.range.start {
                // What was cut from a library leaves no second blank line behind.
                let is_blank = original[offset..edit.range.start].starts_with('\n');
                offset += usize::from(is_blank && self.has_gap() && is_library);
                self.pieces.push(Piece { start: self.text.len(), source, offset });
                self.text += &original[offset..edit.range.start];
                self.text += &edit.text;
                offset = edit.range.end;
            }
        }
    }
}
