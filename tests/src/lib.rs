//! The harness that each problem's `tests/cases.rs` calls. Those files live in the problems' own
//! packages because cargo builds a binary only for the integration tests of its own package.

mod bad_input;
mod binary;
mod messy_input;
mod oracle;
mod stored;
mod streams;

use std::path::PathBuf;
use std::process::ExitCode;

use judge::referee::{self, Kind};
use libtest_mimic::{Arguments, Trial};
use predicates::str::diff;

use binary::Binary;
pub use stored::first_sample;
use stored::{StoredCase, stored_cases};

/// How a judge puts cases into a file.
#[derive(Clone, Copy, PartialEq)]
pub enum Framing {
    Single,
    Counted,
    UntilZero,
    UntilEnd,
}

/// The tests of one solution.
pub struct Solution {
    id: &'static str,
    binary: Binary,
    trials: Vec<Trial>,
}

impl Solution {
    /// Starts with one test for each pair of files in `judge-data/<id>`, and, if the problem has
    /// a referee, one for each kind of input that it generates.
    pub fn new(id: &'static str, binary: &'static str) -> Self {
        let mut solution = Self { id, binary: Binary(binary), trials: Vec::new() };
        solution.add("has a sample and readable cases", move |_| drop(first_sample(id)));
        for case in stored_cases(id).unwrap_or_default() {
            solution.add(&case.name.clone(), move |binary| case.check(id, binary));
        }
        if let Some(referee) = referee::find(id) {
            solution.add("referee agrees with stored cases", move |_| {
                oracle::check_stored(id, referee)
            });
            for kind in Kind::LEGAL {
                let check = move |binary| oracle::check_generated(binary, id, referee, kind);
                solution.add(&format!("referee {kind:?}").to_lowercase(), check);
            }
        }
        solution
    }

    /// Adds the tests of all that `common::io` promises, on variations of the first sample.
    pub fn reads(mut self, framing: Framing) -> Self {
        let id = self.id;
        let checks = messy_input::CHECKS.iter().chain(bad_input::CHECKS).chain(streams::CHECKS);
        for &(name, check) in checks {
            self.add(name, move |binary| {
                let StoredCase { input, output, .. } = first_sample(id);
                check(binary, &Sample { input, output, framing });
            });
        }
        self
    }

    /// Adds a test that `input` gives `output`: for input beyond the judge's bounds.
    pub fn answers(mut self, name: &str, input: impl Into<String>, output: &'static str) -> Self {
        let input = input.into();
        self.add(&format!("answers {name}"), move |binary| {
            binary.run(input).success().stdout(diff(output)).stderr("");
        });
        self
    }

    /// Adds a test that `input` gives the `earlier` answers, then `error` and exit status 2.
    pub fn refuses(
        mut self,
        name: &str,
        input: &'static str,
        earlier: &'static str,
        error: &'static str,
    ) -> Self {
        self.add(&format!("refuses {name}"), move |binary| {
            binary.run(input).code(2).stdout(earlier).stderr(diff(format!("error: {error}\n")));
        });
        self
    }

    /// Runs the tests that the command line selects.
    pub fn test(self) -> ExitCode {
        libtest_mimic::run(&Arguments::from_args(), self.trials).exit_code()
    }

    fn add(&mut self, name: &str, check: impl FnOnce(Binary) + Send + 'static) {
        let binary = self.binary;
        self.trials.push(Trial::test(format!("{} {name}", self.id), move || {
            check(binary);
            Ok(())
        }));
    }
}

/// A sample, for the checks that vary it.
struct Sample {
    input: String,
    output: String,
    framing: Framing,
}

type Check = (&'static str, fn(Binary, &Sample));

/// The root of the checkout. Found at run time, so that a checkout can be moved with its build.
pub fn workspace_root() -> PathBuf {
    let package = std::env::current_dir().expect("cargo starts a test in its package's folder");
    let root = package.ancestors().find(|folder| folder.join("judge-data").is_dir());
    root.expect("a folder above the package holds judge-data").to_owned()
}
