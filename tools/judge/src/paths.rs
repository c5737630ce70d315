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
    let mut path = from_here(path).to_owned();
    if path.to_string_lossy().starts_with('-') {
        path = Path::new(".").join(path);
    }
    let word = path.to_string_lossy().into_owned();
    if cfg!(unix) && (path.to_str().is_none() || word.contains(char::is_control)) {
        // These bytes cannot be shown, but bash and zsh read them in this form.
        return format!("$'{}'", path.as_os_str().as_encoded_bytes().escape_ascii());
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
