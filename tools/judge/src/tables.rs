//! The tables of the README and the docs that are made from the problems' own folders.

use crate::prelude::*;
use crate::program::build_referees;

/// A table stands between this and the next blank line.
const START: &str = "<!-- `cargo judge tables` writes this table. -->\n\n";

const FACTS: [&str; 5] = ["Topic", "Editorial", "Game", "Difficulty", "Statement"];

/// `root` leads from the page to the root of the checkout.
fn facts_row(Problem { id, description, facts, .. }: &Problem, root: &str) -> Vec<String> {
    let title = as_text(&facts.title);
    let link = facts.url.as_ref().map(|url| format!("[{title}]({url})"));
    vec![
        as_text(&facts.topic),
        format!("[{id}]({root}problems/{id}/README.md)"),
        as_text(description),
        facts.difficulty.map(|level| level.to_string()).unwrap_or_default(),
        format!("{}: {}", facts.judge, link.unwrap_or(title)),
    ]
}

/// Keeps Markdown from reading anything into a cell's text.
fn as_text(text: &str) -> String {
    let escape = |letter| "\\|[]<*_`".contains(letter).then_some('\\').into_iter().chain([letter]);
    text.replace('\n', " ").chars().flat_map(escape).collect()
}

/// Each page whose table is out of date, with the text that it should have.
pub fn stale_pages(catalogue: &Catalogue) -> Result<Vec<(PathBuf, String)>> {
    let problems = catalogue.reference_problems();
    // One build is quicker than many. A referee that does not build is named when it is started.
    let _ = build_referees(catalogue, &problems);
    let small_row = |problem: &&Problem| -> Result<Vec<String>> {
        let range = Referee::start(catalogue, problem)?.exhausts()?;
        Ok(vec![problem.id.clone(), as_text(&range.description), range.positions.to_string()])
    };
    let small_rows = problems.iter().map(small_row).try_collect()?;
    let in_article = problems.iter().filter(|problem| problem.facts.in_article);
    let all_rows = problems.iter().map(|problem| facts_row(problem, "../../")).collect_vec();
    let mut stale = Vec::new();
    for (page, headings, rows) in [
        ("README.md", &FACTS[..], in_article.map(|problem| facts_row(problem, "")).collect()),
        ("docs/guide/problems.md", &FACTS, all_rows),
        ("docs/small-ranges.md", &["Problem", "Range", "Positions"], small_rows),
    ] {
        let mut table = format!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
        table.extend(rows.iter().map(|row| format!("\n| {} |", row.join(" | "))));
        let path = catalogue.root.join(page);
        let text = fs::read_to_string(&path).with_context(|| format!("cannot read {page}"))?;
        let (before, rest) =
            text.split_once(START).with_context(|| format!("{page} lacks {START}"))?;
        let (written, after) = rest.split_at(rest.find("\n\n").unwrap_or(rest.trim_end().len()));
        if written != table {
            stale.push((path, format!("{before}{START}{table}{after}")));
        }
    }
    Ok(stale)
}
