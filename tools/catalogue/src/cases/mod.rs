//! Finding test cases in a folder or an archive, in any of the layouts that judges use.

mod folder;
mod listing;
mod pairing;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::{Comparison, text_of};
use folder::Folder;
use pairing::{FileName, Group, groups};

/// The text of one case's files.
#[derive(Clone, Debug)]
pub struct StoredCase {
    pub name: String,
    pub input: String,
    pub answer: String,
}

/// One input that the user has named. Its answer may be missing.
#[derive(Clone, Debug)]
pub struct LoneCase {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

#[derive(Debug)]
pub struct Found {
    /// The samples come first, and the others follow in natural order, so 2 is before 10.
    pub cases: Vec<StoredCase>,
    /// One for each file that looks like half of a case, and was skipped.
    pub warnings: Vec<String>,
}

/// A folder or an archive.
pub trait Files {
    /// Where it is, for messages.
    fn place(&self) -> &Path;

    /// The path of each file inside it. These are bytes, because a name may be in any encoding.
    fn names(&self) -> Vec<Vec<u8>>;

    /// Reads the file that has this index in [`Self::names`].
    fn read(&mut self, index: usize) -> Result<Vec<u8>>;
}

/// All the cases in a folder and its subfolders.
pub fn find_in_folder(folder: &Path) -> Result<Found> {
    find(&mut Folder::with_subfolders(folder)?)
}

/// All the cases among `files`. It is an error if there are none.
pub fn find(files: &mut impl Files) -> Result<Found> {
    let mut cases = Vec::new();
    let mut warnings = Vec::new();
    for group in groups(&files.names()) {
        match (&group.inputs[..], &group.answers[..]) {
            ([], [answer]) if answer.is_compiler_output() => {}
            ([], answers) => warnings.push(skip(files, &answers[0], "input")?),
            (inputs, []) => warnings.push(skip(files, &inputs[0], "answer")?),
            _ => {
                let LoneCase { name, input, answer } = read_group(files, &group)?;
                let place = files.place().join(&group.inputs[0].shown);
                let answer =
                    answer.with_context(|| format!("{} has no answer", place.display()))?;
                cases.push(StoredCase { name, input, answer });
            }
        }
    }
    let place = files.place().display();
    ensure!(!cases.is_empty(), "no cases in {place}: add NAME.in and NAME.out");
    cases.sort_by(|left, right| alphanumeric_sort::compare_str(&left.name, &right.name));
    cases.sort_by_key(|case| !case.is_sample());
    Ok(Found { cases, warnings })
}

/// One input, with its answer if that lies beside it.
pub fn find_one(file: &Path) -> Result<LoneCase> {
    file.metadata().with_context(|| format!("cannot read {}", file.display()))?;
    let mut folder = Folder::around(file)?;
    let names = folder.names();
    let wanted = file.file_name().unwrap_or_default().as_encoded_bytes();
    let has_file = |group: &Group| group.inputs.iter().any(|input| names[input.index] == wanted);
    let group = groups(&names).into_iter().find(has_file);
    let group = group.with_context(|| format!("{} is not a NAME.in file", file.display()))?;
    read_group(&mut folder, &group)
}

/// The warning for half of a case. It is an error if the file is certainly meant as a case.
fn skip(files: &mut impl Files, half: &FileName, missing: &str) -> Result<String> {
    let complaint = format!("{} has no {missing}", files.place().join(&half.shown).display());
    if half.is_certainly_a_case() {
        read_file(files, half)?;
        bail!(complaint);
    }
    Ok(format!("{complaint}, so it is skipped"))
}

fn read_group(files: &mut impl Files, group: &Group) -> Result<LoneCase> {
    let path = &group.inputs[0].shown;
    Ok(LoneCase {
        name: path.strip_suffix(".in").unwrap_or(path).to_owned(),
        input: agreed_text(files, &group.inputs)?.unwrap_or_default(),
        answer: agreed_text(files, &group.answers)?,
    })
}

/// The text of files that have the same role in a case, such as `1.out` and `1.ans`.
fn agreed_text(files: &mut impl Files, names: &[FileName]) -> Result<Option<String>> {
    let mut first: Option<(&FileName, String)> = None;
    for name in names {
        let text = match read_file(files, name) {
            Err(_) if name.is_compiler_output() => continue,
            text => text?,
        };
        let Some((first_name, first_text)) = &first else {
            first = Some((name, text));
            continue;
        };
        ensure!(
            Comparison::Trimmed.accepts(first_text, &text),
            "{} and {} disagree: keep the right one",
            files.place().join(&name.shown).display(),
            first_name.shown
        );
    }
    Ok(first.map(|(_, text)| text))
}

fn read_file(files: &mut impl Files, name: &FileName) -> Result<String> {
    let path = files.place().join(&name.shown);
    let bytes =
        files.read(name.index).with_context(|| format!("cannot read {}", path.display()))?;
    text_of(&bytes, &path)
}

impl StoredCase {
    /// Whether it is one of the statement's own examples.
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }

    /// Removes what a web page or an editor added. This is for problems with a referee, none of
    /// which has odd spaces in its input or ends a line of output in a blank.
    pub fn tidied(self) -> Self {
        let lines = self.answer.trim_end().split('\n');
        Self {
            input: self.input.replace(['\u{a0}', '\u{200b}', '\u{3000}'], " "),
            answer: lines.flat_map(|line| [line.trim_end(), "\n"]).collect(),
            name: self.name,
        }
    }
}
