//! Writing to a file without destroying anybody's work.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

/// Keeps a copy of each file that it writes, so that it can tell its own unedited output.
pub struct Outputs {
    pub copies_folder: PathBuf,
}

impl Outputs {
    /// Whether writing `text` to `file` would lose something that is not our own earlier output.
    pub fn would_destroy(&self, file: &Path, text: &str) -> io::Result<bool> {
        if !file.is_file() {
            return Ok(false);
        }
        let old = fs::read(file)?;
        Ok(!old.is_empty() && old != text.as_bytes() && !self.is_ours(file)?)
    }

    /// Whether `file` is our own earlier output, and has not been edited.
    pub fn is_ours(&self, file: &Path) -> io::Result<bool> {
        if !file.is_file() {
            return Ok(false);
        }
        let old = fs::read(file)?;
        Ok(fs::read(self.copy_of(file)?).is_ok_and(|copy| copy == old))
    }

    pub fn write(&self, file: &Path, text: &str) -> io::Result<()> {
        // A user's file that needs no bundling does not become ours.
        if file.is_file() && fs::read(file).is_ok_and(|old| old == text.as_bytes()) {
            return Ok(());
        }
        fs::write(file, text)?;
        if file.is_file() {
            fs::create_dir_all(&self.copies_folder)?;
            fs::write(self.copy_of(file)?, text)?;
        }
        Ok(())
    }

    fn copy_of(&self, file: &Path) -> io::Result<PathBuf> {
        let mut hasher = DefaultHasher::new();
        file.canonicalize()?.hash(&mut hasher);
        Ok(self.copies_folder.join(format!("{:016x}", hasher.finish())))
    }
}
