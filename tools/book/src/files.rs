//! Reading and writing files, with errors that name them.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::{lossy_text_of, read_bytes};

/// The files directly in a folder, in order of name. A missing folder has none.
pub fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
    files.sort();
    files
}

pub fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// The text of a source file or a case, whatever its encoding.
pub fn read_lossy(file: &Path) -> Result<String> {
    Ok(lossy_text_of(&read_bytes(file)?))
}

/// Also makes the folder.
pub fn write(file: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let cannot_write = || format!("cannot write {}", file.display());
    if let Some(folder) = file.parent() {
        fs::create_dir_all(folder).with_context(cannot_write)?;
    }
    fs::write(file, contents).with_context(cannot_write)
}
