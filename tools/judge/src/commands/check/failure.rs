//! Showing a failure, and saving it so that it can be repeated.

use judge::check::{Origin, Shrunk, Trial, clip};

use super::report::row;
use super::{Arguments, Entry, hints};
use judge::prelude::*;

const SHOWN_LINES: usize = 20;

/// `first` is the failure as it was found, in `stage`.
pub fn describe(marker: Marker, stage: &str, first: &Trial, shrunk: &Shrunk) -> Result<String> {
    let Trial { case, cause, .. } = &shrunk.trial;
    let mut failed = format!("{stage} file `{}`", case.name);
    let (before, after) = (first.case.input.len(), case.input.len());
    if after < before {
        failed += &format!(", shrunk from {before} to {after} bytes");
    } else if case.input != first.case.input {
        failed += ", simplified";
    }
    if shrunk.cut_short {
        failed += "; shrinking ran out of time";
    }
    let mut text = row("failed", failed) + &row("cause", printable(cause));
    text.extend(doubt(marker, &first.case)?.map(|doubt| row("note", doubt)));
    if first.case.origin == Origin::File && stage != "added" {
        text.extend(hints::trap(marker.problem, &first.case.name).map(|trap| row("trap", trap)));
    }
    Ok(text)
}

/// The input, and what was expected and printed.
pub fn show(Trial { case, run, exchange, .. }: &Trial) -> String {
    let mut text = block("Input", &case.input);
    if let Some(exchange) = exchange {
        let skipped = exchange.lines().count().saturating_sub(SHOWN_LINES);
        let title = if skipped == 0 { "Exchange" } else { "The end of the exchange" };
        text += &block(title, &exchange.lines().skip(skipped).join("\n"));
    } else {
        text += &block(&format!("Expected, from {}", case.origin), &case.answer);
        text += &block("Actual", &String::from_utf8_lossy(&run.output));
    }
    if !run.errors.is_empty() {
        text += &block("Standard error", &run.errors);
    }
    text
}

/// Says so if the fault may lie in a stored case, and not in the program.
fn doubt(marker: Marker, Case { name, input, answer, origin }: &Case) -> Result<Option<String>> {
    let Some(referee) = marker.referee.filter(|_| *origin == Origin::File) else { return Ok(None) };
    if let Some(fault) = referee.fault(input)? {
        return Ok(Some(format!("{name}.in breaks the statement: {fault}")));
    }
    if marker.interactor().is_some() {
        return Ok(None);
    }
    let own = Case::refereed(referee, name.clone(), input.clone())?;
    let differs = marker.mark(input, &own.answer, answer)?.verdict != Verdict::Accepted;
    Ok(differs.then(|| format!("the stored answer of {name} differs from {}'s", own.origin)))
}

fn block(title: &str, text: &str) -> String {
    let mut lines = text.lines().take(SHOWN_LINES).map(|line| printable(&clip(line))).collect_vec();
    match text.lines().count() {
        0 => lines.push("(nothing)".into()),
        count if count > SHOWN_LINES => lines.push(format!("... ({count} lines in all)")),
        _ => {}
    }
    format!("\n{title}:\n  {}\n", lines.join("\n  "))
}

/// Keeps a program's control characters from the terminal.
pub fn printable(line: &str) -> String {
    line.replace(|character: char| character.is_control() && character != '\t', "\u{fffd}")
}

/// Writes the failure's files, and gives the path of its input.
pub fn save(catalogue: &Catalogue, entry: &Entry, trial: &Trial) -> Result<PathBuf> {
    let folder = judge::target_folder(catalogue).join("judge/failures").join(&entry.problem.id);
    let name = entry.file.and_then(Path::file_name).unwrap_or("solution".as_ref()).display();
    let name = entry.number.map_or(name.to_string(), |number| format!("{number}-{name}"));
    let file = |extension| folder.join(format!("{name}.{extension}"));
    let write = || {
        fs::create_dir_all(&folder)?;
        fs::write(file("in"), &trial.case.input)?;
        let exchange = trial.exchange.as_ref().map(String::as_bytes);
        fs::write(file("actual"), exchange.unwrap_or(&trial.run.output))?;
        fs::write(file("out"), &trial.case.answer)
    };
    write().with_context(|| format!("cannot save the failure in {}", folder.display()))?;
    Ok(file("in"))
}

pub fn how_to_repeat(entry: &Entry, input: &Path, arguments: &Arguments) -> String {
    let mut command = format!("cargo judge check {}", entry.problem.id);
    command.extend(entry.file.map(|file| format!(" {}", shell_word(file))));
    command += &format!(" --case {}", shell_word(input));
    for (option, file) in arguments.helpers.to_repeat() {
        command += &format!(" --{option} {}", shell_word(file));
    }
    for (limit, factor) in [("time", arguments.time_factor), ("memory", arguments.memory_factor)] {
        command.extend((factor != 1.0).then(|| format!(" --{limit}-factor {factor}")));
    }
    command.extend(arguments.standard.as_ref().map(|standard| format!(" --std {standard}")));
    let folder = shell_word(input.parent().unwrap_or(input));
    format!("\nThe files are in {folder}. To repeat:\n  {command}\n")
}

/// The path, from the current folder if it is inside that, and quoted if a shell needs it.
pub fn shell_word(path: &Path) -> String {
    let path = judge::bundle::from_here(path).to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    if path.chars().all(|character| character.is_alphanumeric() || "/._-+:".contains(character)) {
        path
    } else if cfg!(windows) {
        format!("\"{path}\"")
    } else {
        format!("'{}'", path.replace('\'', r"'\''"))
    }
}
