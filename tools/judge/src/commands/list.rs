//! `cargo judge list`

use judge::prelude::*;
use tabwriter::TabWriter;

pub fn run(catalogue: &Catalogue) -> Result<ExitCode> {
    let mut table = TabWriter::new(Vec::new());
    writeln!(table, "Id\tJudge\tTopic\tGame\tTitle\tDifficulty")?;
    for problem @ Problem { id, description, facts, .. } in catalogue.problems.iter().collect_vec()
    {
        let mark = if problem.has_referee() { "" } else { " (your own: no referee)" };
        let (title, level) = (facts.title.clone() + mark, facts.difficulty.iter().join(""));
        let cells = [id, &facts.judge.to_string(), &facts.topic, description, &title, &level];
        writeln!(table, "{}", cells.map(|cell| cell.replace('\t', " ")).join("\t"))?;
    }
    for line in String::from_utf8(table.into_inner()?)?.lines() {
        writeln!(stdout(), "{}", line.trim_end())?;
    }
    Ok(ExitCode::SUCCESS)
}
