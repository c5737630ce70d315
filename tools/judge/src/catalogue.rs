//! The workspace's problems, as their manifests describe them.

use cargo_metadata::{Metadata, MetadataCommand, Package};
pub use judging::Judge;

use crate::facts::Facts;
use crate::prelude::*;

/// One crate under `problems/`.
#[derive(Clone, Debug)]
pub struct Problem {
    pub id: String,
    /// The game's name in English.
    pub description: String,
    pub facts: Facts,
    pub folder: PathBuf,
    pub data_folder: PathBuf,
    /// The name of the package in the folder `referee`, if there is one.
    pub referee_package: Option<String>,
}

/// A checkout and its problems, in order of id.
#[derive(Clone, Debug)]
pub struct Catalogue {
    pub root: PathBuf,
    pub target_folder: PathBuf,
    pub problems: Vec<Problem>,
    /// The problems whose facts cannot be read, each with its error.
    pub broken: BTreeMap<String, String>,
    /// The topics of the reference problems, in the order of the guide.
    pub topics: Vec<String>,
}

impl Catalogue {
    /// The checkout that holds the current folder.
    pub fn load() -> Result<Self> {
        let here = std::env::current_dir().context("cannot find the current folder")?;
        let is_checkout = |folder: &&Path| {
            folder.join("problems").is_dir() && folder.join("Cargo.toml").is_file()
        };
        let root = here.ancestors().find(is_checkout).context(
            "the judge needs a checkout of its workspace: clone that, and run `cargo judge` inside",
        )?;
        let metadata = MetadataCommand::new().no_deps().current_dir(root).exec();
        let metadata = metadata.context("cannot read the workspace")?;
        let (mut problems, mut broken) = (Vec::new(), BTreeMap::new());
        for package in metadata.packages.iter().filter(|package| is_problem(package, &metadata)) {
            match Problem::new(package, &metadata) {
                Ok(problem) => problems.push(problem),
                Err(error) => drop(broken.insert(package.name.to_string(), format!("{error:#}"))),
            }
        }
        problems.sort_by(|left, right| left.id.cmp(&right.id));
        Ok(Self {
            topics: Vec::deserialize(&metadata.workspace_metadata["topics"]).unwrap_or_default(),
            root: metadata.workspace_root.into(),
            target_folder: metadata.target_directory.into(),
            problems,
            broken,
        })
    }

    /// Finds a problem whatever the case of `id`, or suggests the nearest.
    pub fn find(&self, id: &str) -> Result<&Problem> {
        let wanted = id.to_lowercase();
        for (id, error) in &self.broken {
            ensure!(id.to_lowercase() != wanted, "{error}");
        }
        // A part of an id, such as its number, is nearer than any misspelling.
        let distance = |problem: &&Problem| {
            let own = problem.id.to_lowercase();
            (!own.contains(&wanted), strsim::damerau_levenshtein(&own, &wanted))
        };
        match self.problems.iter().min_by_key(distance) {
            Some(problem) if distance(&problem) == (false, 0) => Ok(problem.warned()),
            Some(nearest) => bail!("no problem `{id}`; did you mean `{}`?", nearest.id),
            None => bail!("no problem `{id}`: this workspace has none"),
        }
    }

    /// Every problem that can be read, after warnings about the rest.
    pub fn all(&self) -> Vec<&Problem> {
        self.broken.values().for_each(|error| eprintln!("warning: {error}"));
        self.problems.iter().map(Problem::warned).collect()
    }

    /// The problems with a referee and a topic of the guide, by topic and then from easy to hard.
    /// The others are the user's own.
    pub fn reference_problems(&self) -> Vec<&Problem> {
        let of_topic = |topic: &String| {
            let is_wanted =
                |problem: &&Problem| problem.has_referee() && problem.facts.topic == *topic;
            let mut problems: Vec<_> = self.problems.iter().filter(is_wanted).collect();
            problems.sort_by_key(|problem| problem.facts.difficulty);
            problems
        };
        self.topics.iter().flat_map(of_topic).collect()
    }
}

fn is_problem(package: &Package, metadata: &Metadata) -> bool {
    package.manifest_path.ancestors().nth(2) == Some(&metadata.workspace_root.join("problems"))
}

impl Problem {
    pub fn has_referee(&self) -> bool {
        self.referee_package.is_some()
    }

    fn new(package: &Package, metadata: &Metadata) -> Result<Self> {
        let id = package.name.to_string();
        let manifest = &package.manifest_path;
        let facts = Option::<Facts>::deserialize(&package.metadata["problem"])
            .with_context(|| format!("bad [package.metadata.problem] in {manifest}"))?;
        let folder = manifest.parent().context("a manifest is in a folder")?;
        let is_referee =
            |other: &&Package| other.manifest_path == folder.join("referee/Cargo.toml");
        let referee = metadata.packages.iter().find(is_referee);
        Ok(Self {
            description: package.description.clone().unwrap_or_default(),
            facts: facts.unwrap_or_default(),
            folder: folder.into(),
            data_folder: metadata.workspace_root.join("judge-data").join(&id).into(),
            referee_package: referee.map(|package| package.name.to_string()),
            id,
        })
    }

    /// A key that is misspelt would otherwise be ignored in silence.
    fn warned(&self) -> &Self {
        for key in self.facts.unknown.keys() {
            eprintln!("warning: unknown key `{key}` in [package.metadata.problem] of {}", self.id);
        }
        self
    }
}
