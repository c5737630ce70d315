//! `cargo judge bundle`

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use catalogue::{Catalogue, Judge, Problem};
use judge::bundle::{Request, bundle, port, port_path};
use judge::outputs::Outputs;
use judge::paths::shell_word;

use super::{find_problem, print, warn};

#[derive(clap::Args)]
pub struct BundleArguments {
    /// The problem
    id: String,
    /// A Rust file to bundle [default: the problem's solution]
    file: Option<PathBuf>,
    /// The language [default: the one that the problem's judge takes]
    #[arg(long)]
    lang: Option<SubmissionLanguage>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace the output file even if this command did not write it, or you have edited it
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SubmissionLanguage {
    Rust,
    C,
}

use SubmissionLanguage::{C, Rust};

struct FileToSubmit {
    text: String,
    warnings: Vec<String>,
    sources: Vec<PathBuf>,
}

pub fn run(catalogue: &Catalogue, arguments: &BundleArguments) -> Result<ExitCode> {
    let problem = find_problem(catalogue, &arguments.id)?;
    let takes_rust = problem.facts.judge.profile().rust.is_some();
    let usual = if takes_rust || arguments.file.is_some() { Rust } else { C };
    let language = arguments.lang.unwrap_or(usual);

    let mut request = Request::new(catalogue, problem);
    if let Some(file) = &arguments.file {
        let name = file.display();
        ensure!(is_rust(file) && language == Rust, "only Rust is bundled: submit {name} as it is");
        request.main = file.clone();
    }
    let submission = match language {
        Rust => {
            let bundle = bundle(&request)?;
            FileToSubmit { text: bundle.text, warnings: bundle.warnings, sources: bundle.sources }
        }
        C => FileToSubmit {
            text: port(problem)?,
            warnings: vec![],
            sources: vec![port_path(problem)],
        },
    };

    match &arguments.output {
        Some(file) => save(catalogue, arguments, &submission, file)?,
        None => print(&submission.text)?,
    }
    warn(submission.warnings);
    for line in advice(problem, language, submission.text.len()) {
        eprintln!("{line}");
    }
    Ok(ExitCode::SUCCESS)
}

fn save(
    catalogue: &Catalogue,
    arguments: &BundleArguments,
    submission: &FileToSubmit,
    file: &Path,
) -> Result<()> {
    let name = file.display();
    if let Ok(file) = file.canonicalize() {
        let mut sources = submission.sources.iter().flat_map(|source| source.canonicalize());
        let is_source = sources.any(|source| source == file);
        ensure!(!is_source, "{name} is a source of this submission: choose another file");
    }
    let outputs = Outputs { copies_folder: catalogue.target_folder().join("judge-bundles") };
    let cannot_write = || format!("cannot write {name}");
    if !arguments.force
        && outputs.would_destroy(file, &submission.text).with_context(cannot_write)?
    {
        let advice = if is_rust(file) {
            let command = format!("cargo judge bundle {} {}", arguments.id, shell_word(file));
            format!("To bundle that file, leave out `-o`: {command}")
        } else {
            "To keep it, choose another name.".to_owned()
        };
        bail!(
            "{name} exists, and is not an unedited output of this command\n\
             {advice}\n\
             To replace it, add `--force`."
        );
    }
    outputs.write(file, &submission.text).with_context(cannot_write)
}

fn is_rust(file: &Path) -> bool {
    file.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"))
}

/// Where to submit the file, and which language to pick there.
fn advice(problem: &Problem, language: SubmissionLanguage, bytes: usize) -> Vec<String> {
    let Problem { id, facts, .. } = problem;
    let judge = facts.judge;
    let page = facts.url.as_deref().unwrap_or("the problem's page");
    let mut lines = vec![match language {
        Rust => format!("{id}: {bytes} bytes of Rust."),
        C => format!(
            "{id}: {bytes} bytes of C. This is port.c, which is not made from src/main.rs: if you \
             have changed the Rust, change the port too."
        ),
    }];
    lines.push(match (judge, language) {
        (Judge::Ipsc, _) => format!(
            "IPSC takes an output file, not a program. Download an input from {page}, then:\n    \
             cargo run -q --release -p {id} < INPUT > OUTPUT"
        ),
        (Judge::Hdu | Judge::Poj, C) => format!("Submit it at {page} as G++ or GCC."),
        (Judge::Uva, C) => format!("Submit it at {page} as ANSI C or C++."),
        (_, C) => format!("Submit it at {page} as C or C++."),
        (Judge::Hdu | Judge::Poj | Judge::Uva, Rust) => {
            format!("{judge} takes no Rust: `cargo judge bundle {id}` gives the C port.")
        }
        (Judge::Spoj, Rust) => {
            format!("Submit it at {page} as Rust. SPOJ's rustc may be older than this needs.")
        }
        (_, Rust) => format!("Submit it at {page} as {}.", rust_choice(judge)),
    });
    if let Some(mirror) = &facts.luogu_mirror {
        lines.push(match language {
            Rust => format!("Submit it at {mirror} as {}.", rust_choice(Judge::Luogu)),
            C => format!("Luogu's mirror takes the Rust (`--lang rust`): {mirror}"),
        });
    }
    if judge == Judge::Luogu || page.contains("luogu") || facts.luogu_mirror.is_some() {
        lines.push("Luogu penalises copied or AI-generated code: see docs/submitting.md.".into());
    }
    lines
}

fn rust_choice(judge: Judge) -> String {
    let Some(rust) = judge.profile().rust else { return "Rust".into() };
    let option = if judge == Judge::Luogu { ", with O2 on" } else { "" };
    format!("Rust {}, edition {}{option}", rust.version, rust.editions[0])
}
