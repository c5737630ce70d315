//! `cargo game table`

use std::io::Write;
use std::path::Path;

use lab::prelude::*;
use serde::Serialize;

#[derive(Serialize)]
struct Json<'a> {
    game: &'a str,
    title: &'a str,
    period: Option<usize>,
    preperiod: Option<usize>,
    source: String,
    notes: &'a [String],
    #[serde(flatten)]
    body: &'a Body,
}

pub fn run(
    out: &mut impl Write,
    game: &Entry,
    request: TableRequest,
    as_json: bool,
    svg: Option<&Path>,
) -> Result<()> {
    let table = game.table(request)?;
    if let Some(path) = svg {
        let failure = || format!("cannot write {}", path.display());
        std::fs::write(path, table.svg()).with_context(failure)?;
    }
    if as_json {
        let json = Json {
            game: game.name,
            title: &table.title,
            period: table.period.map(|proved| proved.period),
            preperiod: table.period.map(|proved| proved.preperiod),
            source: table.source.replace('\n', " "),
            notes: &table.notes,
            body: &table.body,
        };
        writeln!(out, "{}", serde_json::to_string(&json)?)?;
    } else if let Some(path) = svg {
        writeln!(out, "Wrote {}", path.display())?;
    } else {
        out.write_all(table.text().as_bytes())?;
    }
    Ok(())
}
