//! One Rust file from a crate and its libraries.
//!
//! Names say what the solution may reach. Only the compiler knows which method a call means and
//! which trait an import serves, so its warnings then say what can go.

use catalogue::Judge;

use super::draft::{Allowed, Draft};
use super::outline::{Crate, Kind, Outline, PartId};
use super::parse::add_crate;
use super::reach::reach;
use super::source::Source;
use super::stand_in::{ITERTOOLS, PROCONIO, SHORT_INPUT};
use super::trial::{Complaint, Trial, complaints, offered_crates};
use anyhow::{Result, bail, ensure};
use itertools::Itertools;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FRAMINGS: [&str; 4] = ["single_case", "counted_cases", "cases_until_zero", "cases_until_end"];

pub struct Bundle {
    pub text: String,
    /// What the compiler says of the solution's own code, each with its `file:line`.
    pub warnings: Vec<String>,
    /// The arguments with which rustc finds the judge's own crates, if the text needs them.
    pub crates: Vec<String>,
}

/// What to bundle, and for whom. Each crate is given by its root file.
pub struct Request {
    pub main: PathBuf,
    /// The library of the solution's own package, and its name.
    pub own_library: Option<(String, PathBuf)>,
    pub common: PathBuf,
    pub judge: Judge,
    /// Where the crates that the judge offers are built.
    pub crates_folder: PathBuf,
}

pub fn bundle(request: &Request, trial: Trial) -> Result<Bundle> {
    let short = read(request, true)?;
    // The short reader belongs to one run of cases. The compiler will tell of all else it lacks.
    let files = short.parts.iter().filter(|part| part.kind == Kind::File);
    let files = files.filter(|file| matches!(file.origin, Crate::Solution | Crate::Own));
    let pairs = files.flat_map(|file| short.sources[file.source].tokens.windows(2));
    let runs = pairs.filter(|pair| FRAMINGS.contains(&&*pair[0].text) && pair[1].text == "(");
    match (runs.count() == 1).then(|| settle(request, &short, trial)) {
        Some(Ok(bundle)) => Ok(bundle),
        _ => settle(request, &read(request, false)?, trial),
    }
}

/// Each crate comes after those that it may use.
fn read(request: &Request, is_short: bool) -> Result<Outline> {
    let mut outline = Outline { is_short, ..Outline::default() };
    let has_crates = request.judge.profile().offers_crates();
    let proconio = if is_short { SHORT_INPUT } else { PROCONIO };
    for (name, text) in [("itertools", ITERTOOLS), ("proconio", proconio)] {
        if !has_crates || text == SHORT_INPUT {
            let source = Source::new(Path::new(&format!("the stand-in for {name}")), text)?;
            add_crate(&mut outline, Crate::StandIn, name, source)?;
        }
    }
    add_crate(&mut outline, Crate::Common, "common", Source::read(&request.common)?)?;
    if let Some((name, root)) = &request.own_library {
        add_crate(&mut outline, Crate::Own, name, Source::read(root)?)?;
    }
    add_crate(&mut outline, Crate::Solution, "crate", Source::read(&request.main)?)?;
    Ok(outline)
}

/// Drafts the bundle until the compiler has nothing more to teach, and then tries it.
fn settle(request: &Request, outline: &Outline, trial: Trial) -> Result<Bundle> {
    let (judge, rust) = (request.judge, request.judge.profile().rust);
    let (edition, offered) = rust.map_or(("2024", &[][..]), |rust| (rust.editions[0], rust.crates));
    let (mut verdicts, mut crates) = (Verdicts::default(), Vec::new());
    loop {
        let (kept, allowed) = (reach(outline, &verdicts.unused), verdicts.allowed.clone());
        let draft = Draft::new(outline, &kept, &allowed, !verdicts.is_cautious);
        let is_used = |name| outline.library(name).is_none() && draft.text.contains(name);
        if crates.is_empty() && offered.iter().any(|&(name, _)| is_used(name)) {
            crates = offered_crates(offered, &request.crates_folder)?;
        }
        let ask = |edition, trial| complaints(&draft.text, edition, trial, &crates);
        let checked = ask(edition, Trial::Quick)?;
        if verdicts.learn(outline, &draft, &checked) {
            continue;
        }
        refuse_errors(&draft, &checked)?;
        // A judge without Rust sets no limit for it.
        let limit = rust.and(judge.profile().source_bytes).unwrap_or(usize::MAX);
        let (name, size) = (request.main.display(), draft.text.len());
        ensure!(size <= limit, "{name} makes {size} bytes, and {judge} takes only {limit}");
        let mut warnings = checked.iter().map(|warning| describe(&draft, warning)).collect_vec();
        if trial == Trial::Full {
            refuse_errors(&draft, &ask(edition, Trial::Full)?)?;
            let error = ask("2021", Trial::Quick)?.into_iter().find(|said| said.is_error);
            let error = error.map(|error| describe(&draft, &error));
            warnings.extend(error.map(|error| format!("{error}; the judge must use edition 2024")));
        }
        return Ok(Bundle { text: draft.text, warnings, crates });
    }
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

fn refuse_errors(draft: &Draft, complaints: &[Complaint]) -> Result<()> {
    let errors: Vec<_> = complaints.iter().filter(|complaint| complaint.is_error).collect();
    if errors.is_empty() {
        return Ok(());
    }
    let lines = errors.iter().map(|error| describe(draft, error)).unique().join("\n");
    bail!(
        "the bundle does not compile:\n{lines}\n\
         A bundle can use std, `common` and parts of proconio and itertools, and no other crate: \
         see docs/submitting.md."
    )
}

fn describe(draft: &Draft, complaint: &Complaint) -> String {
    format!("{}: {}", draft.locate(complaint.position), complaint.message)
}
