//! The tables of problems.

use anyhow::Result;
use catalogue::{Catalogue, Problem};

use super::markdown::{Table, escaped};
use crate::compile::build_referees;
use crate::referee::Referee;

/// `root` leads from the page to the root of the checkout.
pub fn facts(problems: &[&Problem], root: &str) -> Table {
    Table {
        headings: &["Topic", "Editorial", "Game", "Difficulty", "Statement"],
        rows: problems.iter().map(|problem| facts_row(problem, root)).collect(),
    }
}

fn facts_row(problem: &Problem, root: &str) -> Vec<String> {
    let Problem { id, description, facts, .. } = problem;
    let title = escaped(&facts.title);
    let statement = match &facts.url {
        Some(url) => format!("[{title}]({url})"),
        None => title,
    };
    vec![
        escaped(&facts.topic),
        format!("[{id}]({root}problems/{id}/README.md)"),
        escaped(description),
        facts.difficulty.map(|level| level.to_string()).unwrap_or_default(),
        format!("{}: {statement}", facts.judge),
    ]
}

/// The range that each referee's small files exhaust.
pub fn small_ranges(catalogue: &Catalogue, problems: &[&Problem]) -> Result<Table> {
    // One build is quicker than many. A referee that does not build is named when it is started.
    let _ = build_referees(catalogue, problems);
    let mut rows = Vec::new();
    for problem in problems {
        let range = Referee::start(catalogue, problem)?.exhausts()?;
        rows.push(vec![
            problem.id.clone(),
            escaped(&range.description),
            range.positions.to_string(),
        ]);
    }
    Ok(Table { headings: &["Problem", "Range", "Positions"], rows })
}
