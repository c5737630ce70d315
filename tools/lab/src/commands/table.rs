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
    force: bool,
) -> Result<()> {
    let table = game.table(request)?;
    if let Some(path) = svg {
        ensure!(
            force || may_replace(path),
            "{} exists, and is not a picture that `cargo game` drew; --force replaces it",
            path.display()
        );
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

/// Whether writing to `path` would lose nothing but an earlier picture.
fn may_replace(path: &Path) -> bool {
    let is_expendable = |text: String| text.is_empty() || lab::table::is_own_picture(&text);
    !path.is_file() || std::fs::read_to_string(path).is_ok_and(is_expendable)
}
