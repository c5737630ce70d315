//! The workspace's problems, as their manifests describe them.

use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use cargo_metadata::{MetadataCommand, Package};
pub use judging::Judge;
use serde::{Deserialize, Deserializer, de};

use crate::referee::{self, Referee};

/// `[package.metadata.problem]`. Users store these, so every key is optional and none may be renamed.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Facts {
    pub title: String,
    #[serde(deserialize_with = "judge_by_key")]
    pub judge: Judge,
    pub url: Option<String>,
    /// The same problem on Luogu, which takes Rust.
    pub luogu_mirror: Option<String>,
    pub topic: String,
    pub time_limit_ms: Option<NonZeroU32>,
    pub memory_limit_kb: Option<NonZeroU32>,
    /// Whether the limits were seen in the judge's own statement.
    pub limits_confirmed: bool,
    /// The most CPU time that the heavy input should take, as a multiple of only reading it.
    pub speed_target: Option<f64>,
}

fn judge_by_key<'de, D: Deserializer<'de>>(key: D) -> Result<Judge, D::Error> {
    String::deserialize(key)?.parse().map_err(de::Error::custom)
}

impl Facts {
    /// The judge's time limit, or three seconds where it states none.
    pub fn time_limit(&self) -> Duration {
        Duration::from_millis(self.time_limit_ms.map_or(3000, |limit| limit.get().into()))
    }

    /// The judge's memory limit, or 256 MB where it states none.
    pub fn memory_kb(&self) -> u64 {
        self.memory_limit_kb.map_or(256 << 10, |limit| limit.get().into())
    }
}

/// One crate under `problems/`.
#[derive(Clone, Debug)]
pub struct Problem {
    pub id: String,
    /// The game's name in English.
    pub description: String,
    pub facts: Facts,
    pub folder: PathBuf,
    pub data_folder: PathBuf,
}

/// A checkout and its problems, in order of id.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub root: PathBuf,
    pub target_folder: PathBuf,
    pub problems: Vec<Problem>,
}

impl Catalogue {
    /// The checkout that holds the current folder.
    pub fn load() -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let root = metadata.workspace_root.into_std_path_buf();
        let is_problem =
            |package: &&Package| package.manifest_path.starts_with(root.join("problems"));
        let packages = metadata.packages.iter().filter(is_problem);
        let mut problems =
            packages.map(|package| Problem::new(package, &root)).collect::<Result<Vec<_>>>()?;
        problems.sort_by(|left, right| left.id.cmp(&right.id));
        Ok(Self { root, target_folder: metadata.target_directory.into(), problems })
    }

    /// Finds a problem whatever the case of `id`, or suggests the nearest.
    pub fn find(&self, id: &str) -> Result<&Problem> {
        let wanted = id.to_lowercase();
        // A part of an id, such as its number, is nearer than any misspelling.
        let distance = |problem: &&Problem| {
            let own = problem.id.to_lowercase();
            (!own.contains(&wanted), strsim::damerau_levenshtein(&own, &wanted))
        };
        match self.problems.iter().min_by_key(distance) {
            Some(problem) if distance(&problem) == (false, 0) => Ok(problem),
            Some(nearest) => bail!("no problem `{id}`; did you mean `{}`?", nearest.id),
            None => bail!("no problem `{id}`: this workspace has none"),
        }
    }
}

impl Problem {
    /// `None` marks a user's own problem: every problem that comes with the workspace has a referee.
    pub fn referee(&self) -> Option<&'static dyn Referee> {
        referee::find(&self.id)
    }

    fn new(package: &Package, root: &Path) -> Result<Self> {
        let id = package.name.to_string();
        let manifest = &package.manifest_path;
        let facts = Option::<Facts>::deserialize(&package.metadata["problem"])
            .with_context(|| format!("bad [package.metadata.problem] in {manifest}"))?;
        Ok(Self {
            description: package.description.clone().unwrap_or_default(),
            facts: facts.unwrap_or_default(),
            folder: manifest.parent().context("a manifest is in a folder")?.into(),
            data_folder: root.join("judge-data").join(&id),
            id,
        })
    }
}
