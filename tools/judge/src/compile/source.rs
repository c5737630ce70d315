//! A copy of a source file, alone in a folder and ready for this machine's compiler.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use catalogue::{Profile, lossy_text_of};
use tempfile::TempDir;

use super::java::{self, Classes};
use super::language::Language;
use super::pattern::pattern;
use super::windows;

/// The start of a directive that includes a file by its whole path.
const PASCAL_PATH: &str = r#"(?i)(\{\$(?:i|include)\s+['"]?)/"#;

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    /// What the compiler reads. It has the same lines as the user's file.
    pub file: PathBuf,
    /// The user's own text.
    pub text: String,
    /// `None` unless it is Java.
    pub classes: Option<Classes>,
    /// Holds the copy, and all that is built.
    pub folder: Arc<TempDir>,
}

impl Source {
    pub fn copy(bytes: &[u8], language: Language, judge: &Profile) -> Result<Self> {
        let text = lossy_text_of(bytes);
        let classes = (language == Language::Java).then(|| Classes::of(&text));
        // The user's name for the file must not matter: `heapq.py` would import itself.
        let stem = classes.as_ref().map_or("main", |classes| &classes.public);
        let folder = tempfile::tempdir()?;
        let file = folder.path().join(format!("{stem}.{}", language.extensions()[0]));

        let mut contents = bytes.to_vec();
        if language == Language::Java {
            contents = java::without_package(&text).into_bytes();
        } else if language == Language::Pascal && pattern(PASCAL_PATH).is_match(&text) {
            // A path that starts in the copy's folder leads nowhere, as on the judge.
            contents = pattern(PASCAL_PATH).replace_all(&text, "$1./").into_owned().into_bytes();
        } else if language.is_c_or_cpp() && judge.is_windows {
            contents = windows::without_dialect(&text).into_bytes();
        }
        fs::write(&file, contents).context("cannot copy the source file")?;
        Ok(Self { language, file, text, classes, folder: Arc::new(folder) })
    }

    /// The compiler's `messages`, with the user's `name` for the file in place of the copy's.
    pub fn with_name(&self, messages: &str, name: &Path) -> String {
        messages.trim_end().replace(&*self.file.to_string_lossy(), &name.to_string_lossy())
    }

    /// Another copy in which `long` has 32 bits, if the judge's has and the text uses it.
    pub fn with_narrow_long(&self, judge: &Profile) -> Result<Option<Self>> {
        if !self.language.is_c_or_cpp() || !judge.is_windows {
            return Ok(None);
        }
        let narrow = windows::with_narrow_long(&self.text);
        if narrow == self.text {
            return Ok(None);
        }
        Self::copy(narrow.as_bytes(), self.language, judge).map(Some)
    }
}
