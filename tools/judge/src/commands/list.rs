//! `cargo judge list`

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use judge::catalogue::{Catalogue, Problem};

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    let mut rows = vec![["Id", "Judge", "Topic", "Game", "Title"].map(String::from)];
    rows.extend(catalogue.all().into_iter().map(row));
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths = [0, 1, 2, 3, 4].map(|column| width(column).unwrap_or(0));
    for row in &rows {
        // Titles come last, since Chinese characters are wider than padding reckons.
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        writeln!(stdout(), "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn row(problem: &Problem) -> [String; 5] {
    let Problem { id, description, facts, .. } = problem;
    let mark = if problem.has_referee() { "" } else { " (your own: no referee)" };
    let title = format!("{}{mark}", facts.title);
    [id.clone(), facts.judge.to_string(), facts.topic.clone(), description.clone(), title]
}
