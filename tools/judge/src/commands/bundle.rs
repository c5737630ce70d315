//! `cargo judge bundle`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use catalogue::Catalogue;
use judge::bundle::{FileToSubmit, SubmissionLanguage, advice};

use super::{find_problem, print, warn};

#[derive(clap::Args)]
pub struct BundleArguments {
    /// The problem
    id: String,
    /// A Rust file to bundle [default: the problem's solution]
    file: Option<PathBuf>,
    /// The language [default: the one that the problem's judge takes]
    #[arg(long)]
    lang: Option<LanguageName>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file even if this command did not write it, or you have edited it
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum LanguageName {
    Rust,
    C,
}

pub fn run(catalogue: &Catalogue, arguments: &BundleArguments) -> Result<ExitCode> {
    let problem = find_problem(catalogue, &arguments.id)?;
    let language = arguments.lang.map(|name| match name {
        LanguageName::Rust => SubmissionLanguage::Rust,
        LanguageName::C => SubmissionLanguage::C,
    });
    let submission = FileToSubmit::make(catalogue, problem, arguments.file.as_deref(), language)?;

    match &arguments.output {
        Some(file) => {
            submission.save(catalogue, file, arguments.force)?;
            warn(submission.misleading_name(file));
        }
        None => print(&submission.text)?,
    }
    warn(submission.warnings);
    for line in advice(problem, submission.language, submission.text.len()) {
        eprintln!("{line}");
    }
    Ok(ExitCode::SUCCESS)
}
