//! Writing a set as `1.in`, `1.out`, `2.in` and so on, without destroying anybody's work.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalogue::Catalogue;

use crate::data::Case;
use crate::outputs::Outputs;

pub struct SetFolder<'a> {
    place: &'a Path,
    outputs: Outputs,
    /// Whether to replace files that are not our own earlier output.
    pub force: bool,
}

impl<'a> SetFolder<'a> {
    pub fn new(catalogue: &Catalogue, place: &'a Path) -> Self {
        let outputs = Outputs { copies_folder: catalogue.target_folder().join("judge-sets") };
        Self { place, outputs, force: false }
    }

    /// Changes nothing if a file is in the way. Returns a warning for the user, if there is one.
    pub fn write(&self, cases: &[Case]) -> Result<Option<String>> {
        let mut files = Vec::new();
        for (number, case) in (1..).zip(cases) {
            files.extend(self.pair(number).into_iter().zip([&case.input, &case.answer]));
        }
        for (file, text) in &files {
            ensure!(
                self.force || !self.outputs.would_destroy(file, text)?,
                "{} exists, and is not an unedited output of this command\n\
                 Choose another folder, or add `--force` to replace it.",
                file.display()
            );
        }
        fs::create_dir_all(self.place)
            .with_context(|| format!("cannot make {}", self.place.display()))?;
        for (file, text) in &files {
            let context = || format!("cannot write {}", file.display());
            self.outputs.write(file, text).with_context(context)?;
        }
        self.remove_ours_after(cases.len())
    }

    /// A judge would import the rest of an earlier, longer set too.
    fn remove_ours_after(&self, last: usize) -> Result<Option<String>> {
        let mut warning = None;
        let later = (last + 1..).map(|number| self.pair(number));
        for [input, answer] in later.take_while(|[input, _]| input.is_file()) {
            if self.outputs.is_ours(&input)? && self.outputs.is_ours(&answer)? {
                fs::remove_file(input)?;
                fs::remove_file(answer)?;
            } else if warning.is_none() {
                warning = Some(format!("{} was kept, but is no part of this set", input.display()));
            }
        }
        Ok(warning)
    }

    fn pair(&self, number: usize) -> [PathBuf; 2] {
        ["in", "out"].map(|extension| self.place.join(format!("{number}.{extension}")))
    }
}
