//! An input with its answer, and the files that hold one.

use std::collections::BTreeSet;
use std::fmt;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::referee::{Generated, Referee};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

#[derive(Clone, Debug)]
pub struct Case {
    pub name: String,
    pub input: String,
    /// `None` until the reference solution has been asked, or where it cannot be.
    pub answer: Option<Answer>,
}

#[derive(Clone, Debug)]
pub struct Answer {
    pub text: String,
    pub origin: Origin,
}

/// Where an answer came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    File,
    Search,
    Reference,
}

impl fmt::Display for Origin {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(match self {
            Self::File => "a stored file",
            Self::Search => "the search",
            Self::Reference => "the reference solution",
        })
    }
}

impl From<Generated> for Case {
    fn from(Generated { name, input, expected }: Generated) -> Self {
        Self { name, input, answer: expected.map(|text| Answer { text, origin: Origin::Search }) }
    }
}

impl Case {
    /// A legal input, with the search's answer if the search reaches it.
    pub fn searched(referee: &dyn Referee, name: String, input: String) -> Self {
        Generated { name, expected: referee.oracle(&input), input }.into()
    }

    /// Reads `NAME.in`, and `NAME.out` or `NAME.ans` if there is one.
    pub fn read(file: &Path) -> Result<Self> {
        ensure!(has_extension(file, "in"), "{} is not a NAME.in file", file.display());
        let mut answers = ANSWER_EXTENSIONS.iter().map(|extension| file.with_extension(extension));
        let answer = answers.find(|file| file.exists()).map(|file| read_text(&file)).transpose()?;
        Ok(Self {
            name: file.file_stem().unwrap_or_default().to_string_lossy().into(),
            input: read_text(file)?,
            answer: answer.map(|text| Answer { text, origin: Origin::File }),
        })
    }

    /// Reads a folder's pairs of files, samples first. It must hold one, and no half of one.
    pub fn read_folder(folder: &Path) -> Result<Vec<Self>> {
        let entries = fs::read_dir(folder)
            .with_context(|| format!("cannot read the folder {}", folder.display()))?;
        let files: BTreeSet<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
        let mut cases = Vec::new();
        for file in files.iter().filter(|file| !is_hidden(file)) {
            let lacks = |other| {
                format!("{} has no {}", file.display(), file.with_extension(other).display())
            };
            if has_extension(file, "in") {
                let case = Self::read(file)?;
                ensure!(case.answer.is_some(), lacks("out"));
                cases.push(case);
            } else if ANSWER_EXTENSIONS.iter().any(|extension| has_extension(file, extension)) {
                ensure!(files.contains(&file.with_extension("in")), lacks("in"));
            }
        }
        ensure!(!cases.is_empty(), "no cases in {}: add NAME.in and NAME.out", folder.display());
        cases.sort_by_key(|case| !case.name.starts_with("sample"));
        Ok(cases)
    }

    /// A stored case as its judge would hold it. No problem with a referee has odd spaces in its
    /// input or ends a line of output in a blank, so those came from a web page or an editor.
    pub fn tidied(mut self, referee: &dyn Referee) -> Self {
        if let Some(Answer { text, origin: Origin::File }) = &mut self.answer {
            *text = text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
            self.input = self.input.replace(['\u{a0}', '\u{200b}', '\u{3000}'], " ");
            if referee.ends_in_zero() && referee.validate(&format!("{}0", self.input)).is_ok() {
                self.input += "0\n";
            }
        }
        self
    }
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own == extension)
}

/// Such as the `._NAME.in` that macOS puts into archives.
fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

/// The text as a judge would hold it, less what editors and shells add to a file or take from it.
fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let Some(text) = decode(bytes).filter(|text| !text.contains('\0')) else {
        bail!("{} is not text: save it as UTF-8", file.display());
    };
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\n', '\x1a']);
    Ok(if text.is_empty() { String::new() } else { format!("{text}\n") })
}

/// Reads UTF-8, and the UTF-16 that PowerShell writes.
fn decode(bytes: Vec<u8>) -> Option<String> {
    let unit = match bytes[..] {
        [255, 254, ..] => u16::from_le_bytes,
        [254, 255, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes).ok(),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}
