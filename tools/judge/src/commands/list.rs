//! `cargo judge list`

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use judge::catalogue::{Catalogue, Problem};

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    for Problem { id, description, facts, .. } in &catalogue.problems {
        let (judge, topic, title) = (facts.judge, &facts.topic, &facts.title);
        writeln!(stdout(), "{id:10} {judge:6} {topic:24} {title} ({description})")?;
    }
    Ok(ExitCode::SUCCESS)
}
