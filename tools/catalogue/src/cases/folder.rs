//! The files of a folder on disk.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::Files;

pub struct Folder {
    place: PathBuf,
    /// Relative to `place`.
    files: Vec<PathBuf>,
}

impl Folder {
    pub fn with_subfolders(place: &Path) -> Result<Self> {
        Self::list(place, usize::MAX)
    }

    /// The files in the same folder as `file`.
    pub fn around(file: &Path) -> Result<Self> {
        let parent = file.parent().filter(|parent| *parent != Path::new(""));
        Self::list(parent.unwrap_or(Path::new(".")), 1)
    }

    fn list(place: &Path, depth: usize) -> Result<Self> {
        fs::read_dir(place)
            .with_context(|| format!("cannot read the folder {}", place.display()))?;
        let mut files = Vec::new();
        for entry in WalkDir::new(place).max_depth(depth).follow_links(true).sort_by_file_name() {
            let path = match &entry {
                Ok(entry) => entry.path(),
                // A broken link keeps its name, so that reading it fails if it is part of a case.
                Err(error) => error.path().unwrap_or(place),
            };
            if !path.is_dir() {
                files.push(path.strip_prefix(place)?.to_owned());
            }
        }
        Ok(Self { place: place.to_owned(), files })
    }
}

impl Files for Folder {
    fn place(&self) -> &Path {
        &self.place
    }

    fn names(&self) -> Vec<Vec<u8>> {
        self.files.iter().map(|file| file.as_os_str().as_encoded_bytes().to_vec()).collect()
    }

    fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        Ok(fs::read(self.place.join(&self.files[index]))?)
    }
}
