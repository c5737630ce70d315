//! The tables of the README and the docs that are made from the problems' own folders.

use crate::prelude::*;
use crate::program::build_referees;

const START: &str = "<!-- `cargo judge tables` writes this table. -->\n\n";

/// A page with one such table, which stands between `START` and the next blank line.
struct Table {
    page: &'static str,
    headings: &'static [&'static str],
    lists: fn(&Problem) -> bool,
    row: fn(&Catalogue, &Problem) -> Result<Vec<String>>,
}

const FACTS: &[&str] = &["Topic", "Editorial", "Game", "Difficulty", "Statement"];

const TABLES: [Table; 3] = [
    Table {
        page: "README.md",
        headings: FACTS,
        lists: |problem| problem.facts.in_article,
        row: |_, problem| Ok(facts_row(problem, "")),
    },
    Table {
        page: "docs/guide/problems.md",
        headings: FACTS,
        lists: |_| true,
        row: |_, problem| Ok(facts_row(problem, "../../")),
    },
    Table {
        page: "docs/referees.md",
        headings: &["Problem", "Range", "Positions"],
        lists: |_| true,
        row: |catalogue, problem| {
            let (words, count) = Referee::start(catalogue, problem)?.exhausts()?;
            Ok(vec![problem.id.clone(), as_text(&words), count.to_string()])
        },
    },
];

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
    let mut stale = Vec::new();
    for Table { page, headings, lists, row } in TABLES {
        let mut table = format!("| {} |\n|{}", headings.join(" | "), "---|".repeat(headings.len()));
        for problem in problems.iter().filter(|problem| lists(problem)) {
            table += &format!("\n| {} |", row(catalogue, problem)?.join(" | "));
        }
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
