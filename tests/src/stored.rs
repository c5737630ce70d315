//! The cases in `judge-data`.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;
use predicates::str::diff;

use crate::{Binary, Framing, Sample, workspace_root};

/// A pair of files, `NAME.in` and `NAME.out`.
pub struct StoredCase {
    pub name: String,
    folder: PathBuf,
}

/// A problem's cases by name. Half a pair is listed too, so that its test fails.
pub fn stored_cases(id: &str) -> Vec<StoredCase> {
    let folder = workspace_root().join("judge-data").join(id);
    let files = fs::read_dir(&folder).into_iter().flatten().flatten();
    let names = files.filter_map(|file| {
        let file = file.file_name().into_string().ok()?;
        Some(file.strip_suffix(".in").or(file.strip_suffix(".out"))?.to_owned())
    });
    let case = |name| StoredCase { name, folder: folder.clone() };
    names.sorted().dedup().map(case).collect()
}

pub fn first_sample(id: &str) -> StoredCase {
    let sample = stored_cases(id).into_iter().find(|case| case.name.starts_with("sample-"));
    sample.unwrap_or_else(|| panic!("no sample: add judge-data/{id}/sample-1.in and sample-1.out"))
}

impl StoredCase {
    pub fn input(&self) -> Vec<u8> {
        self.bytes("in")
    }

    /// The expected output, less what an editor adds to a file or takes from it.
    pub fn output(&self) -> String {
        let bytes = self.bytes("out");
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\n', '\r', '\x1a']);
        text.split_terminator(['\n', '\r']).map(|line| format!("{line}\n")).collect()
    }

    pub(crate) fn check(&self, binary: Binary) {
        let file = self.path("in").display().to_string();
        let run = binary.run(self.input()).append_context("case", file);
        run.success().stdout(diff(self.output())).stderr("");
    }

    pub(crate) fn read(&self, framing: Framing) -> Sample {
        let input = String::from_utf8(self.input()).expect("a sample is text");
        Sample { input, output: self.output(), framing }
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.folder.join(format!("{}.{extension}", self.name))
    }

    fn bytes(&self, extension: &str) -> Vec<u8> {
        let path = self.path(extension);
        fs::read(&path).unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()))
    }
}
