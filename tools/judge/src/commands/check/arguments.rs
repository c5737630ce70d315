//! The arguments of `cargo judge check`.

use std::path::PathBuf;
use std::time::Duration;

use judge::check::{HelperFiles, Inputs, Options};
use judge::compile::Standard;
use judge::judging::Factors;

#[derive(clap::Args)]
pub struct CheckArguments {
    /// The problem, as `cargo judge list` names it
    #[arg(required_unless_present = "all")]
    pub id: Option<String>,
    /// Source files, executables, or folders of source files [default: the workspace's solution]
    #[arg(value_name = "PROGRAM")]
    pub programs: Vec<PathBuf>,
    /// Check the workspace's solution of every problem
    #[arg(long, conflicts_with_all = ["id", "data", "case"])]
    all: bool,
    /// Also run the cases in this folder or zip file, such as pairs of NAME.in and NAME.out
    #[arg(long, value_name = "DIR")]
    data: Vec<PathBuf>,
    /// Run only this NAME.in, and do not shrink it
    #[arg(long, value_name = "FILE", conflicts_with = "data")]
    case: Option<PathBuf>,
    /// Print the verdicts as JSON
    #[arg(long)]
    pub json: bool,
    /// The language standard, such as c++17 [default: the judge's own, or another that builds]
    #[arg(long = "std", value_name = "STANDARD", requires = "programs")]
    standard: Option<Standard>,
    #[command(flatten)]
    run: RunArguments,
    #[command(flatten)]
    helpers: HelperArguments,
}

// What `check` and `stress` share. A doc comment here would replace their help.
#[derive(clap::Args)]
pub struct RunArguments {
    /// The seed of the generated inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many seeds the generator gets, counting up from --seed
    #[arg(long, value_name = "COUNT", default_value_t = 300)]
    seeds: u32,
    /// Multiply the time limit, for a slow language or machine
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = parse_factor)]
    time_factor: f64,
    /// Multiply the memory limit
    #[arg(long, value_name = "FACTOR", default_value_t = 1.0, value_parser = parse_factor)]
    memory_factor: f64,
    /// Stop after about this long. If files are left, the verdict is Incomplete
    #[arg(long, value_name = "SECONDS", default_value_t = 60)]
    budget: u32,
    /// Run every file, however long that takes
    #[arg(long)]
    full: bool,
}

#[derive(clap::Args)]
#[group(conflicts_with = "all")]
struct HelperArguments {
    /// Also run the inputs that this program prints. It gets a seed as its first argument
    #[arg(long = "gen", value_name = "FILE", conflicts_with = "case")]
    generator: Option<PathBuf>,
    /// Take the answers to the generator's inputs from this program
    #[arg(long, value_name = "FILE")]
    brute: Option<PathBuf>,
    /// Let this testlib checker judge the output
    #[arg(long, value_name = "FILE")]
    checker: Option<PathBuf>,
    /// Let this testlib interactor play against the program
    #[arg(long, value_name = "FILE")]
    interactor: Option<PathBuf>,
}

impl CheckArguments {
    pub fn options(&self) -> Options {
        let inputs = match &self.case {
            Some(file) => Inputs::One(file.clone()),
            None => Inputs::All { added: self.data.clone() },
        };
        let helpers = HelperFiles {
            generator: self.helpers.generator.clone(),
            brute: self.helpers.brute.clone(),
            checker: self.helpers.checker.clone(),
            interactor: self.helpers.interactor.clone(),
        };
        self.run.options(inputs, helpers, self.standard.clone())
    }
}

impl RunArguments {
    pub fn options(
        &self,
        inputs: Inputs,
        helpers: HelperFiles,
        standard: Option<Standard>,
    ) -> Options {
        Options {
            inputs,
            seed: self.seed,
            seed_count: self.seeds,
            factors: Factors { time: self.time_factor, memory: self.memory_factor },
            standard,
            budget: if self.full { None } else { Some(Duration::from_secs(self.budget.into())) },
            helpers,
        }
    }
}

fn parse_factor(text: &str) -> Result<f64, &'static str> {
    match text.parse() {
        Ok(factor @ 0.01..=1000.0) => Ok(factor),
        _ => Err("expected a number from 0.01 to 1000"),
    }
}
