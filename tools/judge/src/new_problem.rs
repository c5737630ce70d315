//! Starting a crate and a data folder for a problem of the user's own. No file is ever replaced.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, Result, bail, ensure};
use catalogue::{Catalogue, Judge, Problem, cargo, judge_of_id, problem_at};

/// A file to make. In its text, `{id}`, `{judge}` and `{url}` are filled in.
struct Template {
    name: &'static str,
    text: &'static str,
}

const CRATE_FILES: [Template; 5] = [
    Template { name: "Cargo.toml", text: include_str!("../template/manifest.toml") },
    Template { name: "README.md", text: include_str!("../template/statement.md") },
    Template { name: "editorial.md", text: include_str!("../template/editorial.md") },
    Template { name: "src/main.rs", text: include_str!("../template/main.rs") },
    Template { name: "tests/cases.rs", text: include_str!("../template/cases.rs") },
];

const DATA_FILES: [Template; 2] = [
    Template { name: "sample-1.in", text: "2\n2\n5 5\n3\n1 2 4\n" },
    Template { name: "sample-1.out", text: "second\nfirst\n" },
];

/// Names that cargo, Rust, Windows or the workspace's own targets have taken.
const RESERVED: &str = "build deps examples incremental \
    alloc core crate proc-macro self std super test \
    aux con nul prn \
    book catalogue common game judge lab launch referee rules";

pub struct NewProblem {
    pub id: String,
    pub judge: Judge,
    pub url: Option<String>,
}

impl NewProblem {
    /// Takes an id, or the address of a statement.
    pub fn parse(given: &str) -> Result<Self> {
        let given = given.trim();
        let has_scheme = given.contains("://");
        if let Some((id, judge)) = problem_at(given) {
            let scheme = if has_scheme { "" } else { "https://" };
            let url = format!("{scheme}{}", given.replace(char::is_control, ""));
            return Ok(Self { id, judge, url: Some(url) });
        }
        let is_address = has_scheme || given.split_once('/').is_some_and(|(host, _)| is_host(host));
        ensure!(
            !is_address,
            "this address is of no known form, or lacks the problem's number: give an id, as `p1288`"
        );
        let id = given.to_ascii_lowercase();
        Ok(Self { judge: judge_of_id(&id), id, url: None })
    }

    /// Makes both folders, or neither.
    pub fn create(&self, catalogue: &Catalogue) -> Result<()> {
        ensure_is_free(catalogue, &self.id)?;
        let crate_folder = catalogue.root.join("problems").join(&self.id);
        let data_folder = catalogue.root.join("judge-data").join(&self.id);
        for folder in [&crate_folder, &data_folder] {
            ensure!(folder.symlink_metadata().is_err(), "{} already exists", folder.display());
        }
        // The crate comes last, since half of one breaks the workspace.
        self.create_folder(&data_folder, &DATA_FILES)?;
        if let Err(error) = self.create_folder(&crate_folder, &CRATE_FILES) {
            let _ = fs::remove_dir_all(&data_folder);
            return Err(error);
        }
        // If this fails, the next build without `--locked` adds the crate to the lock file.
        let _ = cargo(&catalogue.root).args(["update", "--workspace", "--offline"]).output();
        Ok(())
    }

    /// What the user should do with the new folders.
    pub fn next_steps(&self) -> String {
        self.fill_in(include_str!("../template/next-steps.txt"))
    }

    /// Makes `folder`, which must be new, with all of its files or none.
    fn create_folder(&self, folder: &Path, templates: &[Template]) -> Result<()> {
        let context = || format!("cannot make {}", folder.display());
        fs::create_dir(folder).with_context(context)?;
        let written = templates.iter().try_for_each(|template| self.write(folder, template));
        if written.is_err() {
            let _ = fs::remove_dir_all(folder);
        }
        written.with_context(context)
    }

    fn write(&self, folder: &Path, template: &Template) -> io::Result<()> {
        let file = folder.join(template.name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, self.fill_in(template.text))
    }

    fn fill_in(&self, text: &str) -> String {
        let url_line = match &self.url {
            // A string of JSON is also one of TOML.
            Some(url) => format!("url = {}", serde_json::Value::from(url.as_str())),
            None => "# url = \"the statement's address\"".to_owned(),
        };
        // The address comes last, so that nothing is filled in inside it.
        text.replace("{id}", &self.id)
            .replace("{judge}", self.judge.profile().key)
            .replace("{url}", &url_line)
    }
}

fn is_host(text: &str) -> bool {
    text.trim_matches('.').contains('.')
}

fn ensure_is_free(catalogue: &Catalogue, id: &str) -> Result<()> {
    let is_allowed = |character| matches!(character, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.starts_with(char::is_alphabetic) && id.chars().all(is_allowed) && id.len() <= 40,
        "`{id}` is no id: use a letter, then up to 39 letters, digits, `-` or `_`, as in `p1288`"
    );
    if let Some(Problem { id: here, .. }) =
        catalogue.problems.iter().find(|problem| problem.is_known_as(id))
    {
        bail!(
            "this problem already exists, as `{here}`\n\
             To judge your own program for it: cargo judge check {here} FILE\n\
             To start a second crate for it: cargo judge new my-{here}"
        );
    }

    // Cargo writes `-` as `_` in a crate's name, so ids that differ only there would clash.
    let name = id.replace('_', "-");
    let lock_file = fs::read_to_string(catalogue.root.join("Cargo.lock")).unwrap_or_default();
    let is_a_crate = lock_file.replace('_', "-").contains(&format!("name = \"{name}\""));
    ensure!(
        !is_a_crate && !is_reserved(&name),
        "the name `{id}` is reserved, or is that of another crate: choose another"
    );
    Ok(())
}

fn is_reserved(name: &str) -> bool {
    let port_number = name.strip_prefix("com").or(name.strip_prefix("lpt"));
    let is_windows_device = matches!(port_number.map(str::as_bytes), Some([b'1'..=b'9']));
    is_windows_device || RESERVED.split(' ').any(|reserved| reserved == name)
}
