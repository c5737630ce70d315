//! Test data as judges ship it: in a folder or a zip file.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use catalogue::cases::{Files, Found, find, find_in_folder};
use zip::ZipArchive;

/// The most that a zip file may hold, packed or unpacked.
const ZIP_MEGABYTES: u64 = 512;

/// All the cases in a folder and its subfolders, or in a zip file.
pub fn find_in_folder_or_zip(place: &Path) -> Result<Found> {
    if place.is_file() { find(&mut Zip::open(place)?) } else { find_in_folder(place) }
}

struct Zip {
    place: PathBuf,
    archive: ZipArchive<File>,
    /// The name of each file, and its index in the archive.
    files: Vec<(Vec<u8>, usize)>,
}

impl Zip {
    fn open(place: &Path) -> Result<Self> {
        let name = place.display();
        let too_large = format!("{name} holds more than {ZIP_MEGABYTES} MB: unpack it yourself");
        ensure!(place.metadata()?.len() <= ZIP_MEGABYTES << 20, too_large);
        let mut archive = ZipArchive::new(File::open(place)?)
            .with_context(|| format!("{name} is neither a folder nor a zip file"))?;
        let mut files = Vec::new();
        let mut bytes = 0_u64;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            bytes = bytes.saturating_add(entry.size());
            if entry.is_file() {
                files.push((entry.name_raw().to_vec(), index));
            }
        }
        ensure!(bytes <= ZIP_MEGABYTES << 20, too_large);
        files.sort();
        Ok(Self { place: place.to_owned(), archive, files })
    }
}

impl Files for Zip {
    fn place(&self) -> &Path {
        &self.place
    }

    fn names(&self) -> Vec<Vec<u8>> {
        self.files.iter().map(|(name, _)| name.clone()).collect()
    }

    fn read(&mut self, index: usize) -> Result<Vec<u8>> {
        let (_, index_in_archive) = self.files[index];
        let entry = self.archive.by_index(index_in_archive)?;
        // The stated size was checked, so no more than that is read.
        let size = entry.size();
        let mut bytes = Vec::new();
        entry.take(size + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 == size, "the zip file is damaged");
        Ok(bytes)
    }
}
