//! The harness that each problem's `tests/cases.rs` calls. Those files live in the problems' own
//! packages because cargo builds a binary only for the integration tests of its own package.

mod bad_input;
mod binary;
mod helpers;
mod messy_input;
mod problem;
mod script;
mod stored;
mod streams;

use std::process::ExitCode;

pub use judging::Framing;
use libtest_mimic::{Arguments, Trial};
use predicates::str::diff;

use binary::Binary;
pub use binary::relocated;
pub use problem::workspace_root;
use script::Script;
pub use stored::first_sample;
use stored::{named_case, stored_cases};

/// Judges an `output`, given the `input` and one right answer. An error says what is wrong.
pub type Accepts = fn(input: &str, expected: &str, output: &str) -> Result<(), String>;

/// The tests of one solution.
pub struct Solution {
    id: &'static str,
    binary: Binary,
    accepts: Option<Accepts>,
    framing: Option<Framing>,
    varied: Option<&'static str>,
    allowed: &'static [&'static str],
    /// The first game of an interactive solution.
    script: Option<Script>,
    trials: Vec<Trial>,
}

impl Solution {
    /// Starts with one test for each pair of files in `judge-data/<id>`.
    pub fn new(id: &'static str, binary: &'static str) -> Self {
        let binary = Binary(relocated(binary));
        Self {
            id,
            binary,
            accepts: None,
            framing: None,
            varied: None,
            allowed: &[],
            script: None,
            trials: Vec::new(),
        }
    }

    /// For a problem with several right answers. Pass the function that its referee uses.
    pub fn accepts(self, accepts: Accepts) -> Self {
        Self { accepts: Some(accepts), ..self }
    }

    /// Adds the tests of all that `common::io` promises, on variations of the first sample.
    pub fn reads(self, framing: Framing) -> Self {
        Self { framing: Some(framing), ..self }
    }

    /// Makes `reads` vary this stored case instead, where the first sample is slow or too plain.
    pub fn varies(self, name: &'static str) -> Self {
        Self { varied: Some(name), ..self }
    }

    /// `reads` expects `-1` and `1000000000000000001` to be refused everywhere. This names those
    /// of them that are legal in some field.
    pub fn allows(self, allowed: &'static [&'static str]) -> Self {
        Self { allowed, ..self }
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

    /// For an interactive problem: adds a game over open pipes, whose lines start with `judge:` or
    /// `program:`. `reads` then varies the first game. The stored cases are the referee's to play,
    /// so here only the side that the program chooses is compared.
    pub fn plays(mut self, name: &str, script: &'static str) -> Self {
        self.script.get_or_insert(Script(script));
        self.add(&format!("plays {name}"), move |binary| Script(script).play(binary));
        self
    }

    /// Runs the tests that the command line selects.
    pub fn test(mut self) -> ExitCode {
        binary::give_stack(problem::stack_kb(self.id));
        self.add_stored_cases();
        if let Some(framing) = self.framing {
            self.add_variations(framing);
        }
        libtest_mimic::run(&Arguments::from_args(), self.trials).exit_code()
    }

    fn add_stored_cases(&mut self) {
        let (id, accepts) = (self.id, self.accepts);
        self.add("has a sample and readable cases", move |_| drop(first_sample(id)));
        if helpers::is_judged_by_a_program(id) {
            let check = move |binary| helpers::check_stored_cases(id, binary);
            return self.add("passes its stored cases in `cargo judge check`", check);
        }
        for case in stored_cases(id).unwrap_or_default() {
            let is_game = self.script.is_some();
            self.add(&case.name.clone(), move |binary| match is_game {
                true => case.check_first_line(binary),
                false => drop(case.check(id, binary, accepts)),
            });
        }
    }

    fn add_variations(&mut self, framing: Framing) {
        let Self { id, accepts, varied, allowed, script, .. } = *self;
        let checks = messy_input::CHECKS.iter().chain(bad_input::CHECKS).chain(streams::CHECKS);
        for &(name, check) in checks {
            self.add(name, move |binary| {
                if let Some(script) = script {
                    let [input, output] = ["judge", "program"].map(|side| script.said_by(side));
                    return check(binary, &Sample { input, output, framing, allowed });
                }
                let case = varied.map_or_else(|| first_sample(id), |name| named_case(id, name));
                // Of several right answers, every variation must give the clean file's.
                let is_free = helpers::is_judged_by_a_program(id);
                let accepts = if is_free { Some((|_, _, _| Ok(())) as Accepts) } else { accepts };
                let own = accepts.map(|_| case.check(id, binary, accepts));
                let output = own.unwrap_or(case.output);
                check(binary, &Sample { input: case.input, output, framing, allowed });
            });
        }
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
    allowed: &'static [&'static str],
}

type Check = (&'static str, fn(Binary, &Sample));
