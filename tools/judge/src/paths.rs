//! Showing a path to the user.

use std::env;
use std::path::Path;

/// The path from the current folder if it is below that, to keep messages short.
pub fn from_here(path: &Path) -> &Path {
    let here = env::current_dir().unwrap_or_default();
    path.strip_prefix(here).unwrap_or(path)
}

/// The same as a word of a command, quoted if a shell needs that.
pub fn shell_word(path: &Path) -> String {
    let mut word = from_here(path).to_string_lossy().into_owned();
    if word.starts_with('-') {
        word.insert_str(0, "./");
    }
    // A name in Chinese is plain too, although shlex would quote it.
    let is_plain = |character: char| character.is_alphanumeric() || "/._-+:".contains(character);
    if word.chars().all(is_plain) {
        word
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        shlex::try_quote(&word).expect("a path has no NUL").into_owned()
    }
}
