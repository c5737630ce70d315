//! Finding the files of `common` that a solution uses, other than its input and output.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::files::read_lossy;

const FOLDER: &str = "common/src";

pub struct CommonFiles {
    file_by_name: HashMap<String, PathBuf>,
}

impl CommonFiles {
    /// Reads the lines `pub use MODULE::NAMES;` of the crate's root.
    pub fn read() -> Result<Self> {
        let root = read_lossy(&Path::new(FOLDER).join("lib.rs"))?;
        let mut file_by_name = HashMap::new();
        for export in paths_after("pub use ", &root) {
            let Some((module, names)) = export.rsplit_once("::") else { continue };
            let file = Path::new(FOLDER).join(module.replace("::", "/")).with_extension("rs");
            file_by_name.extend(words(names).map(|name| (name.to_owned(), file.clone())));
        }
        Ok(Self { file_by_name })
    }

    /// The files that the code names, and then those that they name in turn.
    pub fn used_by(&self, code: &str) -> Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        self.add_named("common::", code, &mut files);
        let mut read = 0;
        while let Some(file) = files.get(read) {
            self.add_named("crate::", &read_lossy(file)?, &mut files);
            read += 1;
        }
        Ok(files)
    }

    fn add_named(&self, prefix: &str, code: &str, files: &mut Vec<PathBuf>) {
        for name in paths_after(prefix, code).flat_map(words) {
            if let Some(file) = self.file_by_name.get(name).filter(|file| !files.contains(file)) {
                files.push(file.clone());
            }
        }
    }
}

/// What follows each `prefix`, up to the end of the import or the start of the arguments.
fn paths_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(prefix).skip(1).filter_map(|rest| rest.split([';', '(']).next())
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}
