//! One Rust file from a crate and its libraries.
//!
//! Names say what the solution may reach. Only the compiler knows which method a call means and
//! which trait an import serves, so its warnings then say what can go.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use judging::Judge;

use super::draft::{Allowed, Draft};
use super::outline::{Crate, Outline, PartId};
use super::parse::add_crate;
use super::reach::reach;
use super::source::Source;
use super::stand_in::Reader;
use super::trial::{Complaint, Depth, complaints};

/// These would compile here, and not on the judge.
const OUTSIDE_MACROS: [&str; 4] = ["include", "include_str", "include_bytes", "env"];

/// How hard to try a bundle before giving it out.
#[derive(Clone, Copy, PartialEq)]
pub enum Trial {
    /// Check it under edition 2024. For a caller that goes on to build it.
    Quick,
    /// Also build it, and check it under edition 2021.
    Full,
}

pub struct Bundle {
    pub text: String,
    /// What the compiler says of the solution's own code, each with its `file:line`.
    pub warnings: Vec<String>,
}

/// Bundles the binary whose root is `main` with the `common` whose root is `library`.
pub fn bundle(main: &Path, library: &Path, judge: Judge, trial: Trial) -> Result<Bundle> {
    let solution = read_solution(main)?;
    refuse_outside_macros(&solution)?;
    for &reader in Reader::for_solution(&solution) {
        let mut outline = Outline { reader, ..read_solution(main)? };
        add_crate(&mut outline, Crate::Common, Source::read(library)?)?;
        let proconio = Source::parse(Path::new("the stand-in for proconio"), reader.proconio())?;
        add_crate(&mut outline, Crate::Proconio, proconio)?;
        let mut verdicts = Verdicts::default();
        loop {
            let (kept, allowed) = (reach(&outline, &verdicts.unused), verdicts.allowed.clone());
            let draft = Draft::new(&outline, &kept, &allowed, !verdicts.is_cautious);
            let complaints = complaints(&draft.text, "2024", Depth::Check)?;
            if verdicts.learn(&outline, &draft, &complaints) {
                continue;
            } else if reader == Reader::Short && complaints.iter().any(|said| said.is_error) {
                break;
            }
            return finish(main, draft, &complaints, judge, trial);
        }
    }
    unreachable!("the full reader is tried last")
}

fn read_solution(main: &Path) -> Result<Outline> {
    let mut outline = Outline::default();
    add_crate(&mut outline, Crate::Solution, Source::read(main)?)?;
    Ok(outline)
}

fn refuse_outside_macros(solution: &Outline) -> Result<()> {
    let kept = reach(solution, &BTreeSet::new());
    for part in kept.into_iter().map(|id| &solution[id]) {
        let source = &solution.sources[part.source];
        for &(offset, _) in &part.mentions {
            let index = source.tokens.partition_point(|token| token.range.start < offset);
            let name = source.near(index, 0);
            let is_call = source.near(index, 1) == "!" && source.near(index, 2) != "=";
            ensure!(
                !is_call || !OUTSIDE_MACROS.contains(&name),
                "{}: `{name}!` reads what the judge does not have",
                source.locate(offset)
            );
        }
    }
    Ok(())
}

/// What the compiler has said about the parts of the libraries.
#[derive(Default)]
struct Verdicts {
    unused: BTreeSet<PartId>,
    /// For what is unused but cannot go, such as a field.
    allowed: Allowed,
    /// Set once tidying has broken the file, as when dead code of the solution calls a library.
    /// From then on only imports are dropped, and every module stays.
    is_cautious: bool,
}

impl Verdicts {
    /// Says whether another draft is worth a try.
    fn learn(&mut self, outline: &Outline, draft: &Draft, complaints: &[Complaint]) -> bool {
        if complaints.iter().any(|complaint| complaint.is_error) {
            let may_be_to_blame = !self.is_cautious;
            *self = Self { is_cautious: true, ..Self::default() };
            return may_be_to_blame;
        }
        let mut has_learnt = false;
        for Complaint { code, spans, .. } in complaints {
            for span in spans {
                let parts = draft.parts_at(span.clone()).into_iter();
                for id in parts.filter(|&id| outline[id].origin != Crate::Solution) {
                    let is_the_part = outline[id].is_named(&draft.text[span.clone()]);
                    has_learnt |= match code.as_str() {
                        "unused_imports" => self.unused.insert(id),
                        "dead_code" | "unused_macros" if is_the_part && !self.is_cautious => {
                            self.unused.insert(id)
                        }
                        "dead_code" | "unused_macros" => {
                            self.allowed.insert(id, code.clone()).is_none()
                        }
                        _ => false,
                    };
                }
            }
        }
        has_learnt
    }
}

fn finish(
    main: &Path,
    draft: Draft,
    checked: &[Complaint],
    judge: Judge,
    trial: Trial,
) -> Result<Bundle> {
    refuse_errors(&draft, checked)?;
    // A judge without Rust sets no limit for it.
    let limit = judge.profile().rust.and(judge.profile().source_bytes).unwrap_or(usize::MAX);
    let (name, size) = (main.display(), draft.text.len());
    ensure!(size <= limit, "{name}: the bundle has {size} bytes, and {judge} takes only {limit}");
    let mut warnings: Vec<_> = checked.iter().map(|warning| describe(&draft, warning)).collect();
    if trial == Trial::Full {
        refuse_errors(&draft, &complaints(&draft.text, "2024", Depth::Build)?)?;
        let older = complaints(&draft.text, "2021", Depth::Check)?;
        let error = older.iter().find(|complaint| complaint.is_error);
        let error = error.map(|error| describe(&draft, error));
        warnings.extend(error.map(|error| format!("{error}; the judge must use edition 2024")));
    }
    Ok(Bundle { text: draft.text, warnings })
}

fn refuse_errors(draft: &Draft, complaints: &[Complaint]) -> Result<()> {
    let errors: Vec<_> = complaints.iter().filter(|complaint| complaint.is_error).collect();
    if errors.is_empty() {
        return Ok(());
    }
    let lines = errors.iter().map(|error| describe(draft, error)).unique().join("\n");
    bail!(
        "the bundle does not compile:\n{lines}\n\
         A bundle can use std, `common`, and proconio without its `derive` feature; no other crate."
    )
}

fn describe(draft: &Draft, complaint: &Complaint) -> String {
    format!("{}: {}", draft.locate(complaint.position), complaint.message)
}
