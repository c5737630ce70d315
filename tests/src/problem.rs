//! What the harness needs to know from a problem's folder.

use std::path::PathBuf;

use judging::Judge;
use toml::de::DeTable;

/// The root of the checkout. Found at run time, so that a checkout can be moved with its build.
pub fn workspace_root() -> PathBuf {
    let package = std::env::current_dir().expect("cargo starts a test in its package's folder");
    let root = package.ancestors().find(|folder| folder.join("judge-data").is_dir());
    root.expect("a folder above the package holds judge-data").to_owned()
}

/// A crate's folder is nearly always named by its id. If not, it is the folder that the test runs in.
fn folder(id: &str) -> PathBuf {
    let named = workspace_root().join("problems").join(id);
    if named.is_dir() { named } else { PathBuf::from(".") }
}

pub fn has_referee(id: &str) -> bool {
    folder(id).join("referee/Cargo.toml").is_file()
}

/// The `judge` of the problem's manifest.
pub fn judge(id: &str) -> Judge {
    let text = std::fs::read_to_string(folder(id).join("Cargo.toml")).expect("a readable manifest");
    let manifest = DeTable::parse(&text).expect("cargo has read this manifest");
    let path = ["metadata", "problem", "judge"];
    let package = manifest.get_ref().get("package");
    let value = path.into_iter().fold(package, |table, key| table?.get_ref().get(key));
    let Some(value) = value else { return Judge::Other };
    let key = value.get_ref().as_str().unwrap_or_default();
    key.parse().unwrap_or_else(|error| panic!("the manifest of {id}: {error}"))
}
