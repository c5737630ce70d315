//! `cargo game table`

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use clap::Args;
use lab::table::{Body, Table, svg, text};
use serde::Serialize;

use crate::failure::Failure;
use crate::lookup::find_game;
use crate::options::TableOptions;
use crate::style::coloured;

#[derive(Args)]
pub struct TableCommand {
    /// A game's name, or the id of one of its problems
    game: String,
    #[command(flatten)]
    table: TableOptions,
    /// Print one JSON object
    #[arg(long, help_heading = "Output")]
    json: bool,
    /// Draw the table into this file, in place of printing it as text
    #[arg(long, value_name = "FILE", help_heading = "Output")]
    svg: Option<PathBuf>,
    /// Replace FILE even if it is not a picture that this command drew
    #[arg(long, requires = "svg", help_heading = "Output")]
    force: bool,
}

impl TableCommand {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let game = find_game(&self.game)?;
        let table = game.table(self.table.into())?;
        if let Some(path) = &self.svg {
            save_picture(&table, path, self.force)?;
        }
        if self.json {
            writeln!(out, "{}", to_json(game.name, &table)?)?;
        } else if let Some(path) = &self.svg {
            writeln!(out, "Wrote {}", path.display())?;
        } else {
            write!(out, "{}", text::render(&table, coloured))?;
        }
        Ok(())
    }
}

fn save_picture(table: &Table, path: &Path, force: bool) -> anyhow::Result<()> {
    ensure!(
        force || may_replace(path),
        "{} exists, and is not a picture that `cargo game` drew; --force replaces it",
        path.display()
    );
    fs::write(path, svg::render(table)).with_context(|| format!("cannot write {}", path.display()))
}

/// Whether writing to `path` would lose nothing but an earlier picture.
fn may_replace(path: &Path) -> bool {
    if !path.is_file() {
        return true;
    }
    fs::read_to_string(path).is_ok_and(|file| file.is_empty() || svg::is_rendered_table(&file))
}

#[derive(Serialize)]
struct TableJson<'a> {
    game: &'a str,
    title: &'a str,
    period: Option<usize>,
    preperiod: Option<usize>,
    source: String,
    notes: &'a [String],
    #[serde(flatten)]
    body: &'a Body,
}

fn to_json(game: &str, table: &Table) -> io::Result<String> {
    let json = TableJson {
        game,
        title: &table.title,
        period: table.period.map(|proved| proved.period),
        preperiod: table.period.map(|proved| proved.preperiod),
        source: table.source.replace('\n', " "),
        notes: &table.notes,
        body: &table.body,
    };
    Ok(serde_json::to_string(&json)?)
}
