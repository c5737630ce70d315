//! The options that name helper programs.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use judge::catalogue::Catalogue;
use judge::check::{Helper, Helpers};
use judge::program::compile;

#[derive(clap::Args)]
pub struct Files {
    /// Let this testlib interactor play against the program
    #[arg(long, value_name = "FILE", conflicts_with = "all")]
    interactor: Option<PathBuf>,
}

impl Files {
    pub fn build(&self, catalogue: &Catalogue) -> Result<Helpers> {
        let build = |role: &str, file: &PathBuf| -> Result<Helper> {
            let name = format!("the {role} {}", file.display());
            // The error is made anew, so that nobody takes it for a Compile Error of their program.
            let program = compile(catalogue, file)
                .map_err(|error| anyhow!("cannot build {name}: {error:#}"))?;
            Ok(Helper { name, program })
        };
        let interactor = self.interactor.as_ref().map(|file| build("interactor", file));
        Ok(Helpers { interactor: interactor.transpose()? })
    }

    /// The options without which a saved case would be judged differently.
    pub fn to_repeat(&self) -> impl Iterator<Item = (&str, &Path)> {
        self.interactor.as_deref().map(|file| ("interactor", file)).into_iter()
    }
}
