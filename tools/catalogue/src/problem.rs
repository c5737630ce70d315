//! One problem: a crate under `problems/`, and its folder under `judge-data/`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::Facts;
use crate::address::{is_same_problem, problem_at};
use crate::cases::{Found, StoredCase, find_in_folder};
use crate::manifest::{read_manifest, text_at, value_at};

#[derive(Clone, Debug)]
pub struct Problem {
    /// The name of its package.
    pub id: String,
    /// The game's name in English.
    pub description: String,
    pub facts: Facts,
    pub folder: PathBuf,
    pub data_folder: PathBuf,
    /// The name of the package in the folder `referee`, if there is one.
    pub referee_package: Option<String>,
}

impl Problem {
    /// Reads the problem in `folder`, which is in the workspace at `root`.
    pub fn load(root: &Path, folder: &Path) -> Result<Self> {
        let file = folder.join("Cargo.toml");
        read_manifest(&file, |manifest| {
            let id = text_at(manifest, "package.name")
                .with_context(|| format!("{} names no package", file.display()))?;
            let facts = value_at(manifest, "package.metadata.problem")
                .map(Facts::from_table)
                .transpose()
                .with_context(|| format!("bad [package.metadata.problem] in {}", file.display()))?;
            Ok(Self {
                description: text_at(manifest, "package.description").unwrap_or_default(),
                facts: facts.unwrap_or_default(),
                folder: folder.to_owned(),
                data_folder: root.join("judge-data").join(&id),
                referee_package: referee_package(folder)?,
                id,
            })
        })
    }

    /// Whether `id` names this problem: here, on its judge, or on its Luogu mirror.
    pub fn is_known_as(&self, id: &str) -> bool {
        let addresses = [&self.facts.url, &self.facts.luogu_mirror];
        let mut others = addresses.into_iter().flatten().filter_map(|address| problem_at(address));
        is_same_problem(&self.id, id) || others.any(|(other, _)| is_same_problem(&other, id))
    }

    pub fn has_referee(&self) -> bool {
        self.referee_package.is_some()
    }

    /// The cases in `judge-data`, which both `cargo test` and `cargo judge check` run.
    pub fn stored_cases(&self) -> Result<Found> {
        let mut found = find_in_folder(&self.data_folder)?;
        if self.has_referee() {
            found.cases = found.cases.into_iter().map(StoredCase::tidied).collect();
        }
        Ok(found)
    }

    /// What the user should be told about the manifest.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        let warning =
            |key| format!("unknown key `{key}` in [package.metadata.problem] of {}", self.id);
        self.facts.unknown_keys.iter().map(warning)
    }
}

fn referee_package(folder: &Path) -> Result<Option<String>> {
    let file = folder.join("referee/Cargo.toml");
    if !file.is_file() {
        return Ok(None);
    }
    read_manifest(&file, |manifest| Ok(text_at(manifest, "package.name")))
}
