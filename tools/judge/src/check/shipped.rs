//! Test data as judges ship it: in a folder or a zip file, and in any of the usual layouts.

use std::fs::File;
use std::io::Read;

use crate::prelude::*;
use judging::{COMPILER_OUTPUT, Comparison, StoredFiles, text_of};
use walkdir::WalkDir;
use zip::ZipArchive;

/// The most that a zip file may hold, packed or unpacked.
const ZIP_MEGABYTES: u64 = 512;

/// The ways in which a path says that it is an input or an answer. The first that
/// matches counts. Files belong together if they differ only in the `role`.
const ROLES: [&str; 5] = [
    r"\.(?<role>in|out|ans|a)$",
    r"\.(?<role>in|out|ans)\.[^/.]*\d[^/.]*$",
    r"(?:^|/)(?<role>in|input|out|output|ans|answer)(?:[-_.\d][^/]*)?\.(?:txt|dat)$",
    r"[-_.\d](?<role>in|input|out|output|ans|answer)[-_.\d]*\.(?:txt|dat)$",
    r"(?:^|/)(?<role>in|input|out|output|ans|answer)[-_.]?\d*$",
];
const ROLE_FOLDER: &str = r"(?:^|/)(?<role>in|inputs?|out|outputs?|ans|answers?)/";
/// What may be a case although nothing pairs with it.
const LIKELY: &str = r"(\d[^/.]*(\.txt|\.dat)?|\.zip|\.rar|\.7z|\.gz|\.tar)$";

/// The files of one case, by their paths inside the folder or the zip file.
#[derive(Default)]
struct Group {
    inputs: Vec<String>,
    answers: Vec<String>,
}

type Reader<'a> = dyn FnMut(&str) -> Result<Vec<u8>> + 'a;

/// All the cases in a folder and its subfolders, or in a zip file, in natural order.
pub fn read_all(place: &Path) -> Result<Vec<StoredFiles>> {
    let name = place.display();
    if !place.is_file() {
        let files = files_in(place, usize::MAX)?;
        return cases(place, files, &mut |file| Ok(fs::read(place.join(file))?));
    }
    let too_large = format!("{name} holds more than {ZIP_MEGABYTES} MB: unpack it yourself");
    ensure!(place.metadata()?.len() <= ZIP_MEGABYTES << 20, too_large);
    let mut zip = ZipArchive::new(File::open(place)?)
        .with_context(|| format!("{name} is neither a folder nor a zip file"))?;
    let (mut files, mut bytes) = (BTreeMap::new(), 0_u64);
    for index in 0..zip.len() {
        let entry = zip.by_index_raw(index)?;
        bytes = bytes.saturating_add(entry.size());
        files.extend(entry.is_file().then_some((entry.name()?.replace('\\', "/"), index)));
    }
    ensure!(bytes <= ZIP_MEGABYTES << 20, too_large);
    cases(place, files.keys().cloned().collect(), &mut |file| {
        let (entry, mut bytes) = (zip.by_index(files[file])?, Vec::new());
        // The stated size was checked, so no more than that is read.
        let size = entry.size();
        entry.take(size + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 == size, "the zip file is damaged");
        Ok(bytes)
    })
}

/// One input, with its answer if that lies beside it.
pub fn read_one(file: &Path) -> Result<StoredFiles> {
    let name = file.display();
    fs::metadata(file).with_context(|| format!("cannot read {name}"))?;
    let (folder, own) = (file.with_file_name("."), file.file_name().unwrap_or_default());
    let mut groups = groups(files_in(&folder, 1)?)?;
    let group = groups.find(|group| group.inputs.iter().any(|input| own == input.as_str()));
    let group = group.with_context(|| format!("{name} is not a NAME.in file"))?;
    group.read(&file.with_file_name(""), &mut |file| Ok(fs::read(folder.join(file))?))
}

fn files_in(folder: &Path, depth: usize) -> Result<Vec<String>> {
    fs::read_dir(folder).with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).max_depth(depth).follow_links(true) {
        // A broken link keeps its name, so that reading it fails if it is part of a case.
        let path = entry.as_ref().map_or_else(|error| error.path(), |entry| Some(entry.path()));
        let path = path.filter(|path| !path.is_dir()).and_then(|it| it.strip_prefix(folder).ok());
        files.extend(
            path.map(|path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")),
        );
    }
    Ok(files)
}

fn groups(files: Vec<String>) -> Result<impl Iterator<Item = Group>> {
    let regex = |pattern| Regex::new(&format!("(?i){pattern}"));
    let roles = ROLES.into_iter().map(regex).collect::<Result<_, _>>()?;
    let (steps, likely) = ([roles, vec![regex(ROLE_FOLDER)?]], regex(LIKELY)?);
    let (mut groups, mut bare) = (BTreeMap::<String, Group>::new(), Vec::new());
    for file in files {
        let (mut key, mut is_answer) = (file.clone(), false);
        for patterns in &steps {
            if let Some(role) = patterns.iter().find_map(|own| own.captures(&key)?.name("role")) {
                // Some judges keep the answer to `in/1.in` in `out/1.in`.
                is_answer |= !role.as_str().starts_with(['i', 'I']);
                key.replace_range(role.range(), "*");
            }
        }
        if is_answer {
            groups.entry(key).or_default().answers.push(file);
        } else if key != file {
            groups.entry(key).or_default().inputs.push(file);
        } else if likely.is_match(&file) {
            bare.push(file);
        }
    }
    // `01` is the input of `01.a`. Beside `01.in`, it is rather a compiled program.
    for file in bare {
        let inputs = &mut groups.entry(format!("{file}.*")).or_default().inputs;
        inputs.extend(inputs.is_empty().then_some(file));
    }
    Ok(groups.into_values())
}

fn cases(place: &Path, mut files: Vec<String>, read: &mut Reader) -> Result<Vec<StoredFiles>> {
    files.retain(|file| !file.starts_with('.') && !file.contains("/."));
    let mut cases = Vec::new();
    for group in groups(files)? {
        let (half, lack) = match (&group.inputs[..], &group.answers[..]) {
            ([], [only]) if Path::new(only).ends_with(COMPILER_OUTPUT) => continue,
            ([], answers) => (&answers[0], "input"),
            (inputs, []) => (&inputs[0], "answer"),
            _ => {
                cases.push(group.read(place, read)?);
                continue;
            }
        };
        let complaint = format!("{} has no {lack}", place.join(half).display());
        if !half.contains('/') && [".in", ".out", ".ans"].iter().any(|end| half.ends_with(end)) {
            text_of(&read(half)?, &place.join(half))?;
            bail!(complaint);
        }
        eprintln!("warning: {complaint}, so it is skipped");
    }
    ensure!(!cases.is_empty(), "no cases in {}: add NAME.in and NAME.out", place.display());
    cases.sort_by(|left, right| alphanumeric_sort::compare_str(&left.name, &right.name));
    cases.sort_by_key(|case| !case.name.starts_with("sample"));
    Ok(cases)
}

impl Group {
    fn read(&self, place: &Path, read: &mut Reader) -> Result<StoredFiles> {
        let mut text = |files: &[String]| {
            let mut first: Option<(&String, String)> = None;
            for file in files {
                let path = place.join(file);
                let bytes =
                    read(file).with_context(|| format!("cannot read {}", path.display()))?;
                match (text_of(&bytes, &path), &first) {
                    (Err(_), _) if path.ends_with(COMPILER_OUTPUT) => {}
                    (text, None) => first = Some((file, text?)),
                    (Ok(text), Some((_, other))) if Comparison::Trimmed.accepts(&text, other) => {}
                    (_, Some((other, _))) => {
                        bail!("{} and {other} disagree: keep the right one", path.display())
                    }
                }
            }
            Ok(first.map(|(_, text)| text))
        };
        let name = self.inputs[0].strip_suffix(".in").unwrap_or(&self.inputs[0]).to_owned();
        Ok(StoredFiles {
            name,
            input: text(&self.inputs)?.unwrap_or_default(),
            answer: text(&self.answers)?,
        })
    }
}
