//! Cases as people store them: `NAME.in`, with `NAME.out` or `NAME.ans`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

/// What a C compiler calls its program. Only the name looks like an answer.
pub const COMPILER_OUTPUT: &str = "a.out";

/// The text of one case's files.
#[derive(Clone, Debug)]
pub struct StoredFiles {
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

impl StoredFiles {
    /// Reads `NAME.in`, and its answer if there is one.
    fn read(file: &Path) -> Result<Self> {
        let mut answers = ANSWER_EXTENSIONS.iter().map(|extension| file.with_extension(extension));
        let answer = answers.find(|file| file.exists()).map(|file| read_text(&file)).transpose()?;
        let name = file.file_stem().unwrap_or_default().to_string_lossy().into();
        Ok(Self { name, input: read_text(file)?, answer })
    }

    /// Reads a folder's pairs of files, samples first. It must hold a pair, and no half of one.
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
            } else if ANSWER_EXTENSIONS.iter().any(|extension| has_extension(file, extension))
                && !file.ends_with(COMPILER_OUTPUT)
            {
                ensure!(files.contains(&file.with_extension("in")), lacks("in"));
            }
        }
        ensure!(!cases.is_empty(), "no cases in {}: add NAME.in and NAME.out", folder.display());
        cases.sort_by_key(|case| !case.name.starts_with("sample"));
        Ok(cases)
    }

    /// Removes what a web page or an editor added. This is for problems with a referee, none of
    /// which has odd spaces in its input or ends a line of output in a blank.
    pub fn tidied(self) -> Self {
        let tidy = |text: String| {
            text.trim_end().split('\n').flat_map(|line| [line.trim_end(), "\n"]).collect()
        };
        let input = self.input.replace(['\u{a0}', '\u{200b}', '\u{3000}'], " ");
        Self { input, answer: self.answer.map(tidy), ..self }
    }
}

fn has_extension(file: &Path, extension: &str) -> bool {
    file.extension().is_some_and(|own| own == extension)
}

/// Such as the `._NAME.in` that macOS puts into archives.
fn is_hidden(file: &Path) -> bool {
    file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}

fn read_text(file: &Path) -> Result<String> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    text_of(&bytes, file)
}

/// The text as a judge would hold it, without what editors and shells add to a file.
pub fn text_of(bytes: &[u8], file: &Path) -> Result<String> {
    // This follows a byte order mark, so it also reads the UTF-16 that PowerShell writes.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_text = !is_malformed && !text.contains('\0');
    ensure!(is_text, "{} is not text: save it as UTF-8", file.display());
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\n', '\x1a']);
    Ok(if text.is_empty() { String::new() } else { format!("{text}\n") })
}
