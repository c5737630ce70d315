//! `cargo judge list`

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use catalogue::{Catalogue, Problem};
use tabwriter::TabWriter;

use super::{all_problems, print};

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    let mut table = TabWriter::new(Vec::new());
    writeln!(table, "Id\tJudge\tTopic\tGame\tTitle\tDifficulty")?;
    for problem in all_problems(catalogue) {
        let cells = cells(problem).map(|cell| cell.replace('\t', " "));
        writeln!(table, "{}", cells.join("\t"))?;
    }
    for line in String::from_utf8(table.into_inner()?)?.lines() {
        print(&format!("{}\n", line.trim_end()))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn cells(problem: &Problem) -> [String; 6] {
    let facts = &problem.facts;
    let mark = if problem.has_referee() { "" } else { " (your own: no referee)" };
    [
        problem.id.clone(),
        facts.judge.to_string(),
        facts.topic.clone(),
        problem.description.clone(),
        format!("{}{mark}", facts.title),
        facts.difficulty.map(|level| level.to_string()).unwrap_or_default(),
    ]
}
