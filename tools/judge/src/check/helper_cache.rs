//! Keeping the executables of helpers, since one that uses testlib takes ten seconds to compile.

use std::collections::BTreeMap;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use catalogue::{Catalogue, Judge, lossy_text_of, read_bytes};
use tempfile::NamedTempFile;

use crate::compile::{Language, pattern};
use crate::program::Program;

/// The place for the executable of one helper, as its files are now.
pub struct CacheSlot {
    executable: PathBuf,
}

impl CacheSlot {
    /// A helper has no slot if it is quick to compile, or if we cannot tell when it has changed.
    pub fn of(catalogue: &Catalogue, judge: Judge, file: &Path) -> Result<Option<Self>> {
        let has_slot = match Language::of(file) {
            Some(Language::C | Language::Cpp) => true,
            Some(Language::Rust) => !may_use_other_rust_files(&read_bytes(file)?),
            _ => false,
        };
        if !has_slot {
            return Ok(None);
        }
        let mut hasher = DefaultHasher::new();
        (judge.profile().key, with_included_files(file)?).hash(&mut hasher);
        let name = format!("{:016x}{EXE_SUFFIX}", hasher.finish());
        Ok(Some(Self { executable: catalogue.target_folder().join("judge/helpers").join(name) }))
    }

    /// The executable that is kept here. If there is none yet, `compile` makes it.
    pub fn get_or_compile(&self, compile: impl FnOnce() -> Result<Program>) -> Result<Program> {
        if self.executable.is_file() {
            return Ok(Program::executable(&self.executable));
        }
        let program = compile()?;
        self.keep(&program)?;
        Ok(program)
    }

    fn keep(&self, program: &Program) -> Result<()> {
        let folder = self.executable.parent().expect("it is in a folder");
        let copy = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            // A check that runs meanwhile must not find half of a file.
            let whole = NamedTempFile::new_in(folder)?.into_temp_path();
            fs::copy(&program.path, &whole)?;
            Ok(whole.persist(&self.executable)?)
        };
        copy().with_context(|| format!("cannot write to {}", folder.display()))
    }
}

fn may_use_other_rust_files(source: &[u8]) -> bool {
    let signs = pattern(r"\bcommon\b|\bmod\s+\w+\s*;|\binclude\w*!");
    signs.is_match(&lossy_text_of(source))
}

/// The contents of a file, and of the user's headers that it includes, however indirectly.
fn with_included_files(file: &Path) -> Result<BTreeMap<PathBuf, Vec<u8>>> {
    let includes = pattern(r#"#\s*include\s*["<]([^">\n]+)"#);
    let mut contents = BTreeMap::new();
    let mut waiting = vec![file.to_owned()];
    while let Some(file) = waiting.pop() {
        let source = read_bytes(&file)?;
        let text = lossy_text_of(&source);
        let is_new = contents.insert(file.canonicalize()?, source).is_none();
        if is_new {
            let headers = includes.captures_iter(&text).map(|name| file.with_file_name(&name[1]));
            waiting.extend(headers.filter(|header| header.is_file()));
        }
    }
    Ok(contents)
}
