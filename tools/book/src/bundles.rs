//! Each problem's Rust programs as single files, made by `cargo judge bundle`.
//!
//! That command compiles every file that it makes, so its results are kept between runs.

use std::collections::HashMap;
use std::env;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use catalogue::{read_bytes, sources_under};

use crate::contents::{Contents, PageKind};
use crate::files::{self, files_in, has_extension};

/// The code that goes into every bundle, or that decides its form.
const SHARED_SOURCES: [&str; 2] = ["common/src", "tools/judge/src/bundle"];

pub struct Bundles {
    by_program: HashMap<PathBuf, String>,
}

struct Job<'a> {
    id: &'a str,
    program: PathBuf,
    /// Its name changes whenever one of the bundle's sources does.
    cached: PathBuf,
}

impl Bundles {
    /// A program that cannot be bundled is probably a user's attempt, so it only gets a warning.
    pub fn make(contents: &Contents, cache: &Path) -> Result<Self> {
        let jobs = jobs(contents, cache)?;
        let missing: Vec<&Job> = jobs.iter().filter(|job| !job.cached.is_file()).collect();
        if !missing.is_empty() {
            eprintln!("Bundling {} of {} programs", missing.len(), jobs.len());
            let judge = build_judge()?;
            for job in missing {
                job.run(&judge)?;
            }
        }
        let mut by_program = HashMap::new();
        for job in jobs.into_iter().filter(|job| job.cached.is_file()) {
            by_program.insert(job.program, files::read_lossy(&job.cached)?);
        }
        Ok(Self { by_program })
    }

    pub fn of(&self, program: &Path) -> Option<&str> {
        self.by_program.get(program).map(String::as_str)
    }
}

impl Job<'_> {
    fn run(&self, judge: &Path) -> Result<()> {
        let mut command = Command::new(judge);
        command.args(["bundle", "--", self.id]).arg(&self.program);
        let output = command.output().context("cannot run the judge")?;
        if output.status.success() {
            return files::write(&self.cached, output.stdout);
        }
        let program = self.program.display();
        eprintln!(
            "warning: no bundle of {program}: see `cargo judge bundle {} {program}`",
            self.id
        );
        Ok(())
    }
}

/// The solution and the examples of every problem that has an editorial.
fn jobs<'a>(contents: &Contents<'a>, cache: &Path) -> Result<Vec<Job<'a>>> {
    let mut shared = DefaultHasher::new();
    for folder in SHARED_SOURCES {
        hash_files(&sources_under(Path::new(folder))?, &mut shared)?;
    }
    let mut jobs = Vec::new();
    for page in &contents.pages {
        let PageKind::Editorial(problem) = page.kind else { continue };
        let mut programs = files_in(&page.folder().join("examples"));
        programs.push(page.folder().join("src/main.rs"));
        programs.retain(|program| program.is_file() && has_extension(program, "rs"));

        let mut sources = sources_under(page.folder())?;
        sources.retain(|file| {
            ["src", "examples"].iter().any(|folder| file.starts_with(page.folder().join(folder)))
        });
        sources.push(page.folder().join("Cargo.toml"));
        for program in programs {
            let mut hasher = shared.clone();
            program.hash(&mut hasher);
            hash_files(&sources, &mut hasher)?;
            let cached = cache.join(format!("{:016x}.rs", hasher.finish()));
            jobs.push(Job { id: &problem.id, program, cached });
        }
    }
    Ok(jobs)
}

fn hash_files(sources: &[PathBuf], hasher: &mut DefaultHasher) -> Result<()> {
    for source in sources {
        (source, read_bytes(source)?).hash(hasher);
    }
    Ok(())
}

/// Cargo puts the judge beside this program.
fn build_judge() -> Result<PathBuf> {
    let mut cargo = catalogue::cargo(Path::new("."));
    cargo.args(["build", "--package", "impartial-games-judge"]);
    ensure!(cargo.status().context("cannot run cargo")?.success(), "the judge does not build");
    Ok(env::current_exe()?.with_file_name("judge"))
}
