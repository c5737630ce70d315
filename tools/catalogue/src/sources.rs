//! Finding programs in a folder.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

const EXTENSIONS: [&str; 8] = ["rs", "c", "cpp", "cc", "cxx", "py", "java", "pas"];

/// The source files of a folder and of its subfolders, in order of name.
pub fn sources_under(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut sources = Vec::new();
    for path in entries(folder)? {
        if path.is_dir() && !path.is_symlink() {
            sources.extend(sources_under(&path)?);
        } else if is_source(&path) {
            sources.push(path);
        }
    }
    Ok(sources)
}

/// The program that a problem's folder keeps under this name, such as `checker.cpp` for `checker`.
pub fn kept_program(folder: &Path, name: &str) -> Result<Option<PathBuf>> {
    let mut files = entries(folder)?;
    files.retain(|file| {
        is_source(file) && file.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case(name))
    });
    if let [one, other, ..] = &files[..] {
        bail!("both {} and {} exist: keep one", one.display(), other.display());
    }
    Ok(files.pop())
}

fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let shown =
        entries.flatten().filter(|own| !own.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths: Vec<_> = shown.map(|entry| entry.path()).collect();
    paths.sort();
    Ok(paths)
}

fn is_source(file: &Path) -> bool {
    file.extension()
        .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)))
}
