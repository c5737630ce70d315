//! Reading a `Cargo.toml`. This does without serde, which would double the time of a first test.

use std::path::Path;

use anyhow::{Context, Result};
use toml::de::{DeTable, DeValue};

use crate::read_text;

/// Parses `file`, and gives its top table to `read`.
pub fn read_manifest<T>(file: &Path, read: impl FnOnce(&DeValue) -> Result<T>) -> Result<T> {
    let text = read_text(file)?;
    let table = DeTable::parse(&text).with_context(|| format!("cannot read {}", file.display()))?;
    read(&DeValue::Table(table.into_inner()))
}

/// The value at a dotted path, such as `package.name`.
pub fn value_at<'a, 'text>(table: &'a DeValue<'text>, path: &str) -> Option<&'a DeValue<'text>> {
    path.split('.').try_fold(table, |table, key| Some(table.get(key)?.get_ref()))
}

/// The text at a dotted path, if there is text there.
pub fn text_at(table: &DeValue, path: &str) -> Option<String> {
    value_at(table, path)?.as_str().map(String::from)
}
