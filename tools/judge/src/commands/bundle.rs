//! `cargo judge bundle`

use std::io::stderr;

use anyhow::{Context, Result, ensure};
use catalogue::Judge;
use catalogue::{Catalogue, Problem};
use judge::bundle::{Language, Trial, bundle, port, port_path, request};
use std::fs;
use std::io::{Write, stdout};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(clap::Args)]
pub struct Arguments {
    /// The problem
    id: String,
    /// A Rust file to bundle [default: the problem's solution]
    file: Option<PathBuf>,
    /// The language [default: the one that the problem's judge takes]
    #[arg(long)]
    lang: Option<Language>,
    /// Write to this file instead of standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let problem = catalogue.find(&arguments.id)?;
    let usual =
        arguments.file.as_ref().map_or(Language::of(problem.facts.judge), |_| Language::Rust);
    let language = arguments.lang.unwrap_or(usual);
    let mut request = request(catalogue, problem);
    if let Some(file) = &arguments.file {
        let is_rust = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs"));
        let name = file.display();
        ensure!(is_rust && language == usual, "only Rust is bundled: submit {name} as it is");
        request.main = file.clone();
    }
    let (text, warnings) = match language {
        Language::C => (port(problem)?, Vec::new()),
        Language::Rust => {
            let bundle = bundle(&request, Trial::Full)?;
            (bundle.text, bundle.warnings)
        }
    };
    if let Some(file) = &arguments.output {
        let name = file.display();
        let sources = [problem.folder.join("src"), port_path(problem), request.main];
        let mut sources = sources.iter().filter_map(|source| source.canonicalize().ok());
        let is_source =
            file.canonicalize().is_ok_and(|file| sources.any(|own| file.starts_with(own)));
        ensure!(!is_source, "{name} is the solution's own source: choose another file");
        fs::write(file, &text).with_context(|| format!("cannot write {name}"))?;
    } else {
        stdout().write_all(text.as_bytes())?;
    }
    let warnings = warnings.iter().map(|warning| format!("warning: {warning}"));
    for line in warnings.chain(advice(problem, language, text.len())) {
        writeln!(stderr(), "{line}")?;
    }
    Ok(ExitCode::SUCCESS)
}

/// Where to submit the file, and which language to pick there.
fn advice(Problem { id, facts, .. }: &Problem, language: Language, bytes: usize) -> Vec<String> {
    let judge = facts.judge;
    let place = facts.url.as_deref().unwrap_or("the problem's page");
    let submit = |place: &str, choice: &str| format!("Submit it at {place} as {choice}.");
    let rust = |judge: Judge| {
        let name = judge
            .profile()
            .rust
            .map(|rust| format!("Rust {}, edition {}", rust.version, rust.editions[0]));
        name.unwrap_or_default() + if judge == Judge::Luogu { ", with O2 on" } else { "" }
    };
    let mirror = facts.luogu_mirror.as_deref();
    let name = if language == Language::C { "C" } else { "Rust" };
    let mut lines = vec![format!("{id}: {bytes} bytes of {name}.")];
    lines.push(match (judge, language) {
        (Judge::Ipsc, _) => format!(
            "IPSC takes an output file, not a program. Download an input from {place}, then:\n    \
             cargo run -q --release -p {id} < INPUT > OUTPUT"
        ),
        (Judge::Hdu | Judge::Poj, Language::C) => submit(place, "G++ or GCC"),
        (Judge::Uva, Language::C) => submit(place, "ANSI C or C++"),
        (_, Language::C) => submit(place, "C or C++"),
        (Judge::Hdu | Judge::Poj | Judge::Uva, Language::Rust) => {
            format!("{judge} takes no Rust: `cargo judge bundle {id}` gives the C port.")
        }
        (Judge::Spoj, Language::Rust) => {
            submit(place, "Rust") + " SPOJ's rustc may be older than this needs."
        }
        (_, Language::Rust) => submit(place, &rust(judge)),
    });
    lines.extend(mirror.map(|mirror| match language {
        Language::Rust => submit(mirror, &rust(Judge::Luogu)),
        Language::C => format!("Luogu's mirror takes the Rust (`--lang rust`): {mirror}"),
    }));
    if judge == Judge::Luogu || place.contains("luogu") || mirror.is_some() {
        lines.push("Luogu penalises copied or AI-generated code: see docs/submitting.md.".into());
    }
    lines
}
