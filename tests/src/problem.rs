//! What the harness needs to know from a problem's folder.

use std::path::PathBuf;

use judging::{DEFAULT_MEMORY_KB, Judge};
use toml::de::{DeTable, DeValue};

/// The root of the checkout. Found at run time, so that a checkout can be moved with its build.
pub fn workspace_root() -> PathBuf {
    let package = std::env::current_dir().expect("cargo starts a test in its package's folder");
    let root = package.ancestors().find(|folder| folder.join("judge-data").is_dir());
    root.expect("a folder above the package holds judge-data").to_owned()
}

/// A crate's folder is nearly always named by its id. If not, it is the folder that the test runs in.
pub fn folder(id: &str) -> PathBuf {
    let named = workspace_root().join("problems").join(id);
    if named.is_dir() { named } else { PathBuf::from(".") }
}

pub fn has_referee(id: &str) -> bool {
    folder(id).join("referee/Cargo.toml").is_file()
}

/// The `judge` of the problem's manifest.
pub fn judge(id: &str) -> Judge {
    let key = fact(id, "judge", |value| Some(value.as_str().unwrap_or_default().parse()));
    key.unwrap_or(Ok(Judge::Other)).unwrap_or_else(|error| panic!("the manifest of {id}: {error}"))
}

/// The stack that `cargo judge check` gives the problem's programs.
pub fn stack_kb(id: &str) -> u64 {
    let memory = fact(id, "memory-limit-kb", |value| {
        value.as_integer().and_then(|own| u64::from_str_radix(own.as_str(), own.radix()).ok())
    });
    judge(id).profile().stack_kb.or(memory).unwrap_or(DEFAULT_MEMORY_KB)
}

fn fact<T>(id: &str, key: &str, read: impl Fn(&DeValue) -> Option<T>) -> Option<T> {
    let text = std::fs::read_to_string(folder(id).join("Cargo.toml")).expect("a readable manifest");
    let manifest = DeTable::parse(&text).expect("cargo has read this manifest");
    let package = manifest.get_ref().get("package");
    let path = ["metadata", "problem", key];
    read(path.into_iter().fold(package, |table, key| table?.get_ref().get(key))?.get_ref())
}
