//! Checking many programs, with one row for each.

use catalogue::sources_under;
use judge::program::{build_referees, build_solutions};
use serde_json::{Value, json};

use super::failure::{printable, shell_word};
use super::{Arguments, Entry, Finding, examine, print, progress_bar, report};
use judge::prelude::*;

pub fn of_solutions(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let problems = catalogue.problems.iter().collect_vec();
    let bar = progress_bar("all");
    // If one does not compile, each is built alone, so that only the guilty one is rejected.
    let mut built = build_solutions(catalogue, &problems).into_iter().flatten();
    let _ = build_referees(catalogue, &problems);
    drop(bar);
    let entry = |problem| Entry { problem, file: None, built: built.next(), number: None };
    table(catalogue, &problems.into_iter().map(entry).collect_vec(), arguments)
}

pub fn of_programs(
    catalogue: &Catalogue,
    problem: &Problem,
    arguments: &Arguments,
) -> Result<ExitCode> {
    let mut files = Vec::from_iter(arguments.programs.is_empty().then_some(None));
    for path in &arguments.programs {
        let found = if path.is_dir() { sources_under(path)? } else { vec![path.clone()] };
        ensure!(!found.is_empty(), "no source files in {}", path.display());
        files.extend(found.into_iter().map(Some));
    }
    let entries = files.iter().zip(1..).map(|(file, number)| Entry {
        problem,
        file: file.as_deref(),
        built: None,
        number: Some(number),
    });
    table(catalogue, &entries.collect_vec(), arguments)
}

/// A program that cannot be checked is reported, and does not stop the others.
fn table(catalogue: &Catalogue, entries: &[Entry], arguments: &Arguments) -> Result<ExitCode> {
    let name = |entry: &Entry| entry.file.map_or(entry.problem.id.clone(), shell_word);
    let width = entries.iter().map(|entry| name(entry).chars().count()).max().unwrap_or(0);
    let (mut accepted, mut unchecked) = (0, if arguments.all { catalogue.broken.len() } else { 0 });
    let (total, mut objects, mut panel) = (entries.len() + unchecked, Vec::new(), None);
    for entry in entries {
        panel.take_if(|_| arguments.all);
        let finding = examine(catalogue, entry, &mut panel, arguments);
        let row = match &finding {
            Ok(Finding { verdict: Verdict::Accepted, outcome, warnings, .. }) => {
                accepted += 1;
                let warning = warnings.first().map(|first| format!("warning: {first}"));
                let parts = [report::summary(entry.problem, outcome)].into_iter().chain(warning);
                format!("Accepted  {}", printable(&parts.format("; ").to_string()))
            }
            Ok(finding) if arguments.all => format!("{}\n{}", finding.verdict, finding.report()),
            Ok(Finding { verdict, saved: Some(input), .. }) => {
                format!("{verdict} on {}", shell_word(input))
            }
            Ok(Finding { verdict, .. }) => verdict.to_string(),
            Err(error) => {
                unchecked += 1;
                eprintln!("error: {error:#}");
                "not checked".into()
            }
        };
        if arguments.json {
            objects.push(object(entry, &finding));
        } else {
            print(&format!("{:width$}  {row}\n", printable(&name(entry))))?;
        }
    }
    let count = format!("{accepted} of {total} accepted\n");
    print(&if arguments.json { format!("{:#}\n", json!(objects)) } else { count })?;
    Ok(ExitCode::from(if unchecked > 0 { 2 } else { u8::from(accepted < total) }))
}

fn object(entry: &Entry, finding: &Result<Finding>) -> Value {
    let (problem, program) = (&entry.problem.id, entry.file.map(|file| file.to_string_lossy()));
    match finding {
        Err(error) => {
            json!({"problem": problem, "program": program, "error": format!("{error:#}")})
        }
        Ok(finding @ Finding { verdict, outcome, saved, warnings, .. }) => json!({
            "problem": problem, "program": program, "verdict": verdict.to_string(),
            "report": finding.report(), "warnings": warnings,
            "time_ms": outcome.usage.milliseconds(), "memory_kb": outcome.usage.peak_kb,
            "passed": outcome.files().0, "total": outcome.files().1,
            "input": saved.as_ref().map(|file| file.to_string_lossy()),
        }),
    }
}
