//! `cargo judge stress`: a check for a problem that exists only on the command line.

use std::env;
use std::num::NonZeroU32;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use catalogue::{Catalogue, Facts, Judge, Problem, workspace_root};
use judge::check::{Check, HelperFiles, Inputs, Options, Submission};
use judge::compile::Standard;
use judge::paths::shell_word;
use judge::runner::Runner;

use super::check::{Entry, RunArguments, check_alone};

#[derive(clap::Args)]
pub struct StressArguments {
    /// Your program: a source file or an executable
    #[arg(value_name = "FILE")]
    program: PathBuf,
    /// The program that prints a random input. It gets a seed as its first argument
    #[arg(long = "gen", value_name = "FILE", required_unless_present = "case")]
    generator: Option<PathBuf>,
    /// The slow but sure program that gives the right answers
    #[arg(long, value_name = "FILE", required_unless_present_any = ["case", "interactor"])]
    brute: Option<PathBuf>,
    /// A testlib checker, if several answers are right
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// A testlib interactor, if the problem is interactive
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
    /// Run only this NAME.in, such as a saved failure
    #[arg(long, value_name = "FILE", conflicts_with = "generator")]
    case: Option<PathBuf>,
    /// Build the program and compare its output as this judge does, such as luogu or codeforces
    #[arg(long, value_name = "NAME")]
    judge: Option<Judge>,
    /// The problem's time limit [default: 3, and the program is stopped at 6]
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    time_limit: Option<f64>,
    /// The problem's memory limit [default: 256]
    #[arg(long, value_name = "MB", value_parser = clap::value_parser!(u32).range(1..=16_384))]
    memory_limit: Option<u32>,
    /// The language standard, such as c++17 [default: the judge's own, or another that builds]
    #[arg(long = "std", value_name = "STANDARD")]
    standard: Option<Standard>,
    #[command(flatten)]
    run: RunArguments,
}

/// Outside a checkout, the one in which this executable was built lends its libraries and its
/// target folder.
pub fn catalogue() -> Result<Catalogue> {
    if workspace_root().is_ok() {
        return Catalogue::load();
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("tools/judge");
    Catalogue::at(root.to_owned()).with_context(|| {
        format!("{} is gone, so run the command inside a checkout", root.display())
    })
}

pub fn run(catalogue: &Catalogue, arguments: &StressArguments) -> Result<ExitCode> {
    // The folder is empty, so that only the helpers that the user has named take part.
    let folder = tempfile::tempdir()?;
    let problem = Problem {
        id: "stress".into(),
        description: String::new(),
        facts: arguments.facts(),
        folder: folder.path().into(),
        data_folder: folder.path().into(),
        referee_package: None,
    };
    let runner = Runner::new()?;
    let options = arguments.options();
    ensure!(options.seed_count > 0, "--seeds must be at least 1");
    let entry = Entry {
        problem: &problem,
        submission: Submission::File(arguments.program.clone()),
        options: &options,
        command: arguments.command()?,
    };
    check_alone(&entry, &Check::new(catalogue, &problem, &runner, &options))
}

impl StressArguments {
    fn facts(&self) -> Facts {
        let milliseconds = self.time_limit.map(|seconds| (seconds * 1000.0).round() as u32);
        Facts {
            judge: self.judge.unwrap_or_default(),
            time_limit_ms: milliseconds.and_then(NonZeroU32::new),
            memory_limit_kb: self.memory_limit.and_then(|limit| NonZeroU32::new(limit * 1024)),
            limits_confirmed: true,
            ..Facts::default()
        }
    }

    fn options(&self) -> Options {
        let inputs = match &self.case {
            Some(file) => Inputs::One(file.clone()),
            None => Inputs::GeneratorOnly,
        };
        let helpers = HelperFiles {
            generator: self.generator.clone(),
            brute: self.brute.clone(),
            checker: self.checker.clone(),
            interactor: self.interactor.clone(),
        };
        self.run.options(inputs, helpers, self.standard.clone())
    }

    /// The command, with the options that describe the problem.
    fn command(&self) -> Result<String> {
        // Cargo knows the alias `judge` only inside a checkout.
        let mut command = match workspace_root() {
            Ok(_) => "cargo judge stress".to_owned(),
            Err(_) => format!("{} stress", shell_word(&env::current_exe()?)),
        };
        if let Some(judge) = self.judge {
            command += &format!(" --judge {}", judge.profile().key);
        }
        if let Some(seconds) = self.time_limit {
            command += &format!(" --time-limit {seconds}");
        }
        if let Some(megabytes) = self.memory_limit {
            command += &format!(" --memory-limit {megabytes}");
        }
        Ok(command)
    }
}

fn parse_seconds(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.01..=60.0) => Ok(seconds),
        _ => Err("expected a number of seconds, from 0.01 to 60"),
    }
}
