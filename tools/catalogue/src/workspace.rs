//! Finding the checkout, and all of its problems.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use toml::de::DeValue;

use crate::Problem;
use crate::cargo::target_folder;
use crate::manifest::{read_manifest, value_at};

/// The root of the checkout that holds the current folder. It is found at run time, so that a
/// checkout can be moved together with its build.
pub fn workspace_root() -> Result<PathBuf> {
    let here = env::current_dir().context("cannot find the current folder")?;
    let is_root =
        |folder: &&Path| folder.join("problems").is_dir() && folder.join("Cargo.toml").is_file();
    let root = here.ancestors().find(is_root).context(
        "this needs a checkout of its workspace: clone that, and run the command inside it",
    )?;
    Ok(root.to_owned())
}

/// A checkout and its problems.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub root: PathBuf,
    /// In order of id.
    pub problems: Vec<Problem>,
    /// The folders whose manifests cannot be read, by name, each with its error.
    pub broken: BTreeMap<String, String>,
    /// The topics of the reference problems, in the order of the guide.
    pub topics: Vec<String>,
}

impl Catalogue {
    /// The checkout that holds the current folder.
    pub fn load() -> Result<Self> {
        Self::at(workspace_root()?)
    }

    /// The checkout whose root is `root`.
    pub fn at(root: PathBuf) -> Result<Self> {
        let mut problems = Vec::new();
        let mut broken = BTreeMap::new();
        for entry in fs::read_dir(root.join("problems")).context("cannot read `problems`")? {
            let entry = entry?;
            if !entry.path().join("Cargo.toml").is_file() {
                continue;
            }
            match Problem::load(&root, &entry.path()) {
                Ok(problem) => problems.push(problem),
                Err(error) => {
                    broken.insert(entry.file_name().display().to_string(), format!("{error:#}"));
                }
            }
        }
        problems.sort_by(|left, right| left.id.cmp(&right.id));
        let topics = read_manifest(&root.join("Cargo.toml"), |manifest| Ok(topics(manifest)))?;
        Ok(Self { root, problems, broken, topics })
    }

    /// Where cargo builds, and the tools keep their files. Each call runs cargo.
    pub fn target_folder(&self) -> PathBuf {
        target_folder(&self.root).unwrap_or_else(|| self.root.join("target"))
    }

    /// Finds a problem by its id, in upper or lower case. The error suggests an id that is near.
    pub fn find(&self, id: &str) -> Result<&Problem> {
        let wanted = id.to_lowercase();
        for (name, error) in &self.broken {
            ensure!(name.to_lowercase() != wanted, "{error}");
        }
        // A part of an id, such as its number, is nearer than any misspelling.
        let distance = |problem: &&Problem| {
            let id = problem.id.to_lowercase();
            (!id.contains(&wanted), strsim::damerau_levenshtein(&id, &wanted))
        };
        let is_near = |problem: &&Problem| {
            let (is_no_part, edits) = distance(problem);
            !is_no_part || edits <= wanted.len() / 3
        };
        match self.problems.iter().filter(is_near).min_by_key(distance) {
            Some(problem) if problem.id.to_lowercase() == wanted => Ok(problem),
            Some(nearest) => bail!("no problem `{id}`; did you mean `{}`?", nearest.id),
            None => bail!("no problem `{id}`; `cargo judge list` shows the ids"),
        }
    }

    /// A reference problem has a referee and a topic of the guide. The others are the user's own.
    pub fn is_reference(&self, problem: &Problem) -> bool {
        problem.has_referee() && self.topics.contains(&problem.facts.topic)
    }

    /// The reference problems, by topic and then from easy to hard.
    pub fn reference_problems(&self) -> Vec<&Problem> {
        let mut problems: Vec<&Problem> =
            self.problems.iter().filter(|problem| self.is_reference(problem)).collect();
        problems.sort_by_key(|problem| {
            let chapter = self.topics.iter().position(|topic| *topic == problem.facts.topic);
            (chapter, problem.facts.difficulty)
        });
        problems
    }

    /// What the user should be told about the manifests of all the problems.
    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.broken.values().cloned().chain(self.problems.iter().flat_map(Problem::warnings))
    }
}

fn topics(manifest: &DeValue) -> Vec<String> {
    let Some(DeValue::Array(topics)) = value_at(manifest, "workspace.metadata.topics") else {
        return Vec::new();
    };
    topics.iter().filter_map(|topic| topic.get_ref().as_str()).map(String::from).collect()
}
