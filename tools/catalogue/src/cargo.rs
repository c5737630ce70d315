//! The one way to call cargo.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use regex_lite::Regex;
use toml::de::DeValue;

/// The cargo that started this program, or else the one on the path, ready to run in `folder`.
pub fn cargo(folder: &Path) -> Command {
    let mut command = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    command.current_dir(folder);
    command
}

/// Where cargo builds the workspace at `root`, or `None` if cargo cannot read the workspace.
pub(crate) fn target_folder(root: &Path) -> Option<PathBuf> {
    let output = cargo(root).args(["metadata", "--no-deps", "--format-version=1"]).output().ok()?;
    let json = String::from_utf8(output.stdout).ok()?;
    // One string is not worth the build of a JSON parser, and TOML writes strings in the same way.
    let field = Regex::new(r#""target_directory":("(?:[^"\\]|\\.)*")"#).expect("a valid pattern");
    let quoted = field.captures_iter(&json).last()?.get(1)?.as_str();
    let folder = DeValue::parse(quoted).ok()?;
    folder.get_ref().as_str().map(PathBuf::from)
}
