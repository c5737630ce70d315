//! The cases in `judge-data`, read as `cargo judge check` reads them.

use judging::{Comparison, StoredFiles};
use predicates::str::diff;

use crate::{Accepts, Binary, problem, workspace_root};

/// A pair of files, `NAME.in` and `NAME.out`.
pub struct StoredCase {
    pub name: String,
    pub input: String,
    pub output: String,
}

/// A problem's cases, samples first, or what is wrong with its folder.
pub fn stored_cases(id: &str) -> Result<Vec<StoredCase>, String> {
    let folder = workspace_root().join("judge-data").join(id);
    let cases = StoredFiles::read_folder(&folder).map_err(|error| format!("{error:#}"))?;
    let stored = |files: StoredFiles| {
        let files = if problem::has_referee(id) { files.tidied() } else { files };
        let output = files.answer.expect("a folder holds whole pairs");
        StoredCase { name: files.name, input: files.input, output }
    };
    Ok(cases.into_iter().map(stored).collect())
}

/// Panics if the problem has no sample, or if any of its cases cannot be read.
pub fn first_sample(id: &str) -> StoredCase {
    let cases = stored_cases(id).unwrap_or_else(|error| panic!("{error}"));
    let sample = cases.into_iter().find(|case| case.name.starts_with("sample-"));
    sample.unwrap_or_else(|| panic!("no sample: add judge-data/{id}/sample-1.in and sample-1.out"))
}

pub fn named_case(id: &str, name: &str) -> StoredCase {
    let case = stored_cases(id).into_iter().flatten().find(|case| case.name == name);
    case.unwrap_or_else(|| panic!("judge-data/{id} has no case `{name}`"))
}

impl StoredCase {
    /// What an interactive program says before the judge's first move.
    pub(crate) fn check_first_line(&self, binary: Binary) {
        let run = binary.run(self.input.as_str());
        let output = String::from_utf8_lossy(&run.get_output().stdout);
        assert_eq!(output.lines().next(), self.output.lines().next());
    }

    /// Runs the case, and gives the output if it is right. Where only one answer is right, a
    /// solution with a referee must match byte for byte, and any other must satisfy its judge.
    pub(crate) fn check(&self, id: &str, binary: Binary, accepts: Option<Accepts>) -> String {
        let file = format!("judge-data/{id}/{}.in", self.name);
        let run = binary.run(self.input.as_str()).append_context("case", file.clone()).success();
        let output = String::from_utf8_lossy(&run.get_output().stdout).into_owned();
        if let Some(accepts) = accepts {
            let ruling = accepts(&self.input, &self.output, &output);
            ruling.unwrap_or_else(|reason| panic!("{file}: {reason}, in the output\n{output}"));
        } else if problem::has_referee(id) {
            run.stdout(diff(self.output.clone())).stderr("");
        } else if !comparisons(id).iter().any(|rule| rule.accepts(&self.output, &output)) {
            run.stdout(diff(self.output.clone()));
        }
        output
    }
}

/// Users have stored answers whose lines end in a tab, so a tab is forgiven here even for Luogu.
fn comparisons(id: &str) -> Vec<Comparison> {
    match problem::judge(id).profile().comparison {
        Comparison::Luogu => vec![Comparison::Luogu, Comparison::Trimmed],
        other => vec![other],
    }
}
