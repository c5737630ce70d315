//! `cargo judge list`

use std::io::{Write, stdout};
use std::process::ExitCode;

use anyhow::Result;
use judge::catalogue::{Catalogue, Problem};
use unicode_width::UnicodeWidthStr;

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    let mut rows = vec![["Id", "Judge", "Topic", "Game", "Title", "Difficulty"].map(String::from)];
    rows.extend(catalogue.all().into_iter().map(row));
    let width = |column: usize| rows.iter().map(|row| row[column].width()).max();
    let widths = [0, 1, 2, 3, 4, 5].map(|column| width(column).unwrap_or(0));
    for row in &rows {
        // A Chinese character is two columns wide, which `format!` does not know.
        let cells = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| cell.clone() + &" ".repeat(width + 2 - cell.width()));
        writeln!(stdout(), "{}", cells.collect::<String>().trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}

fn row(problem: &Problem) -> [String; 6] {
    let Problem { id, description, facts, .. } = problem;
    let mark = if problem.has_referee() { "" } else { " (your own: no referee)" };
    let title = format!("{}{mark}", facts.title);
    let difficulty = facts.difficulty.map(|level| level.to_string()).unwrap_or_default();
    [
        id.clone(),
        facts.judge.to_string(),
        facts.topic.clone(),
        description.clone(),
        title,
        difficulty,
    ]
}
