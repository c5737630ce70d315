//! The tables of problems.

use anyhow::Result;
use catalogue::{Catalogue, Problem};

use super::edition::{Edition, Listing};
use super::markdown::{Table, escaped};
use crate::compile::build_referees;
use crate::referee::Referee;

/// `root` leads from the page to the root of the checkout.
pub fn facts(catalogue: &Catalogue, problems: &[&Problem], edition: Edition, root: &str) -> Table {
    let row = |problem: &&Problem| facts_row(problem, edition.listing(catalogue, problem), root);
    Table { headings: edition.headings(), rows: problems.iter().map(row).collect() }
}

fn facts_row(problem: &Problem, listing: Listing, root: &str) -> Vec<String> {
    let Problem { id, facts, .. } = problem;
    let title = escaped(&facts.title);
    let statement = match &facts.url {
        Some(url) => format!("[{title}]({url})"),
        None => title,
    };
    vec![
        escaped(&listing.topic),
        format!("[{id}]({root}problems/{id}/{})", listing.page),
        escaped(&listing.name),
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
