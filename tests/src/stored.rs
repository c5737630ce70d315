//! The cases in `judge-data`, read as `cargo judge check` reads them.

use judge::catalogue::Catalogue;
use judge::check::{Case, Comparison, Verdict};
use judge::referee;
use predicates::str::diff;

use crate::{Binary, workspace_root};

/// A pair of files, `NAME.in` and `NAME.out`.
pub struct StoredCase {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// A problem's cases, samples first, or what is wrong with its folder.
pub fn stored_cases(id: &str) -> Result<Vec<StoredCase>, String> {
    let folder = workspace_root().join("judge-data").join(id);
    let cases = Case::read_folder(&folder).map_err(|error| format!("{error:#}"))?;
    let stored = |mut case: Case| {
        if let Some(referee) = referee::find(id) {
            case = case.tidied(referee);
        }
        let output = case.answer.expect("a folder holds whole pairs").text;
        StoredCase { name: case.name, input: case.input, output }
    };
    Ok(cases.into_iter().map(stored).collect())
}

/// Panics if the problem has no sample, or if any of its cases cannot be read.
pub fn first_sample(id: &str) -> StoredCase {
    let cases = stored_cases(id).unwrap_or_else(|error| panic!("{error}"));
    let sample = cases.into_iter().find(|case| case.name.starts_with("sample-"));
    sample.unwrap_or_else(|| panic!("no sample: add judge-data/{id}/sample-1.in and sample-1.out"))
}

impl StoredCase {
    /// A reference solution must match byte for byte. A user's own need only satisfy its judge.
    pub(crate) fn check(self, id: &str, binary: Binary) {
        let file = format!("judge-data/{id}/{}.in", self.name);
        let run = binary.run(self.input).append_context("case", file).success();
        if referee::find(id).is_some() {
            run.stdout(diff(self.output)).stderr("");
        } else if !judge_accepts(id, &self.output, &run.get_output().stdout) {
            run.stdout(diff(self.output));
        }
    }
}

fn judge_accepts(id: &str, expected: &str, actual: &[u8]) -> bool {
    let catalogue = Catalogue::load().expect("the manifests are sound");
    let judge = catalogue.find(id).expect("the crate is under `problems`").facts.judge;
    Comparison::of(judge).verdict(expected, &String::from_utf8_lossy(actual)) == Verdict::Accepted
}
