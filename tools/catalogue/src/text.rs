//! Turning a user's file into text.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Reads a file, with an error that names it.
pub fn read_bytes(file: &Path) -> Result<Vec<u8>> {
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Reads a file as [`text_of`] does.
pub fn read_text(file: &Path) -> Result<String> {
    text_of(&read_bytes(file)?, file)
}

/// The text as a judge would hold it: UTF-8, with one LF after each line and no byte order mark.
/// `file` is only for the error message.
pub fn text_of(bytes: &[u8], file: &Path) -> Result<String> {
    // This follows a byte order mark, so it also reads the UTF-16 that PowerShell writes.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let is_text = !is_malformed && !text.contains('\0');
    ensure!(is_text, "{} is not text: save it as UTF-8", file.display());
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_end_matches(['\n', '\x1a']);
    Ok(if text.is_empty() { String::new() } else { format!("{text}\n") })
}

/// The text of a source file, without its byte order mark. Bytes that are not UTF-8 are replaced,
/// because a compiler takes comments in any encoding.
pub fn lossy_text_of(bytes: &[u8]) -> String {
    let (text, _) = encoding_rs::UTF_8.decode_with_bom_removal(bytes);
    text.into_owned()
}
