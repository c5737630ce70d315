//! `cargo judge new`

use std::io;

use catalogue::{judge_of_id, problem_at};
use judge::prelude::*;

const CRATE_FILES: [(&str, &str); 4] = [
    ("Cargo.toml", include_str!("../../template/manifest.toml")),
    ("README.md", include_str!("../../template/editorial.md")),
    ("src/main.rs", include_str!("../../template/main.rs")),
    ("tests/cases.rs", include_str!("../../template/cases.rs")),
];

const DATA_FILES: [(&str, &str); 2] =
    [("sample-1.in", "2\n2\n5 5\n3\n1 2 4\n"), ("sample-1.out", "second\nfirst\n")];

/// Names that cargo, Rust, Windows or the workspace's own targets have taken.
const RESERVED: &str = "build deps examples incremental \
    alloc core crate proc-macro self std super test aux con nul prn common game games judge judging launch literal referee";

#[derive(clap::Args)]
pub struct Arguments {
    /// A name for the problem, such as p1288 or hdu1847, or the address of its statement
    #[arg(value_name = "ID|ADDRESS")]
    id: String,
}

pub fn run(catalogue: &Catalogue, arguments: &Arguments) -> Result<ExitCode> {
    let given = arguments.id.trim();
    let (id, judge, url) = if let Some((id, judge)) = problem_at(given) {
        let scheme = if given.contains("://") { "" } else { "https://" };
        // A string of JSON is also one of TOML.
        let address = format!("{scheme}{}", given.replace(char::is_control, ""));
        (id, judge, format!("url = {}", serde_json::to_string(&address)?))
    } else {
        ensure!(!given.contains("://"), "this address is of no known form: give an id, as `p1288`");
        let id = given.to_ascii_lowercase();
        (id.clone(), judge_of_id(&id), "# url = \"the statement's address\"".into())
    };
    let complete = |text: &str| {
        text.replace("{id}", &id).replace("{judge}", judge.profile().key).replace("{url}", &url)
    };
    validate(catalogue, &id)?;
    let folders = ["problems", "judge-data"].map(|parent| catalogue.root.join(parent).join(&id));
    for folder in &folders {
        ensure!(folder.symlink_metadata().is_err(), "{} already exists", folder.display());
    }
    let [crate_folder, data_folder] = &folders;
    // The crate comes last and goes again on an error, since half of one breaks the workspace.
    fill(data_folder, &DATA_FILES, complete)?;
    fill(crate_folder, &CRATE_FILES, complete)
        .inspect_err(|_| drop(fs::remove_dir_all(data_folder)))?;
    update_lock_file(&catalogue.root);

    let steps = include_str!("../../template/next-steps.txt");
    write!(stdout(), "{}", complete(steps))?;
    Ok(ExitCode::SUCCESS)
}

fn validate(catalogue: &Catalogue, id: &str) -> Result<()> {
    let is_allowed = |character| matches!(character, 'a'..='z' | '0'..='9' | '-' | '_');
    ensure!(
        id.starts_with(char::is_alphabetic) && id.chars().all(is_allowed) && id.len() <= 40,
        "`{id}` is no id: use a letter, then up to 39 letters, digits, `-` or `_`, as in `p1288`"
    );
    ensure!(catalogue.find(id).is_err(), "the problem `{id}` already exists");
    // Cargo writes `-` as `_` in a crate's name, so ids that differ only there would clash.
    let lock = fs::read_to_string(catalogue.root.join("Cargo.lock")).unwrap_or_default();
    let (lock, name) = (lock.replace('_', "-"), id.replace('_', "-"));
    let is_device = matches!(
        name.as_bytes(),
        [b'c', b'o', b'm', b'1'..=b'9'] | [b'l', b'p', b't', b'1'..=b'9']
    );
    let is_reserved = is_device || RESERVED.split(' ').any(|reserved| reserved == name);
    let is_free = !is_reserved && !lock.contains(&format!("name = \"{name}\""));
    ensure!(is_free, "the name `{id}` is reserved, or is that of another crate: choose another");
    Ok(())
}

/// Makes `folder`, which must be new, with all of `files` or none.
fn fill(folder: &Path, files: &[(&str, &str)], complete: impl Fn(&str) -> String) -> Result<()> {
    let context = || format!("cannot make {}", folder.display());
    fs::create_dir(folder).with_context(context)?;
    let write = |&(name, text): &(&str, &str)| -> io::Result<()> {
        let file = folder.join(name);
        fs::create_dir_all(file.parent().unwrap_or(folder))?;
        fs::write(file, complete(text))
    };
    let written = files.iter().try_for_each(write);
    written.inspect_err(|_| drop(fs::remove_dir_all(folder))).with_context(context)
}

/// Failing does no harm: the next build without `--locked` adds the crate too.
fn update_lock_file(root: &Path) {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    let _ = cargo.args(["update", "--workspace", "--offline"]).current_dir(root).output();
}
