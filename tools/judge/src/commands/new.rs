//! `cargo judge new`

use std::process::ExitCode;

use anyhow::Result;
use catalogue::Catalogue;
use judge::new_problem::NewProblem;

use super::print;

#[derive(clap::Args)]
pub struct NewArguments {
    /// A name for the problem, such as p1288 or hdu1847, or the address of its statement
    #[arg(value_name = "ID|ADDRESS")]
    id: String,
}

pub fn run(catalogue: &Catalogue, arguments: &NewArguments) -> Result<ExitCode> {
    let problem = NewProblem::parse(&arguments.id)?;
    problem.create(catalogue)?;
    print(&problem.next_steps())?;
    Ok(ExitCode::SUCCESS)
}
