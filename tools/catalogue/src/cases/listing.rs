//! Which files of a folder or an archive may be test data, and what their paths are.

use std::sync::LazyLock;

use regex_lite::Regex;

/// A folder that only an ICPC problem package has.
static ONLY_IN_PACKAGE: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(^|/)(data/secret|submissions/accepted|(in)?valid_(input|output|answer)s?)/")
});
/// The two folders of such a package that hold its tests.
static TESTS_OF_PACKAGE: LazyLock<Regex> = LazyLock::new(|| pattern(r"(^|/)(sample|secret)/"));

/// A regular expression that ignores case.
pub fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?i){text}")).expect("the pattern is valid")
}

pub struct Entry {
    /// Its place in the list of names.
    pub index: usize,
    /// Its path with one character for each byte, so that names in any encoding stay different.
    pub path: String,
    /// Its path, for people to read.
    pub shown: String,
}

/// Leaves out hidden files, and the parts of an ICPC package that are no tests.
pub fn entries(names: &[Vec<u8>]) -> Vec<Entry> {
    let mut entries: Vec<Entry> =
        names.iter().enumerate().filter_map(|(index, name)| visible_entry(index, name)).collect();
    let has = |folder: &Regex| entries.iter().any(|entry| folder.is_match(&entry.path));
    if has(&ONLY_IN_PACKAGE) && has(&TESTS_OF_PACKAGE) {
        // A package has no cases at its top, so any that lie there are the user's own.
        entries.retain(|entry| TESTS_OF_PACKAGE.is_match(&entry.path) || !entry.path.contains('/'));
    }
    entries
}

fn visible_entry(index: usize, name: &[u8]) -> Option<Entry> {
    let parts = parts(name);
    // Such as the `._NAME.in` that macOS puts into archives.
    if parts.iter().any(|part| part.starts_with(b".")) {
        return None;
    }
    let bytes = parts.join(&b'/');
    let path = bytes.iter().map(|&byte| char::from(byte)).collect();
    Some(Entry { index, path, shown: String::from_utf8_lossy(&bytes).into_owned() })
}

/// The folders of a path and then the file's own name, without any `.` or `..`.
fn parts(name: &[u8]) -> Vec<&[u8]> {
    let name = name.strip_prefix(br".\").unwrap_or(name);
    // In GBK, Big5 and Shift JIS, the byte of `\` may be the second half of a character.
    let separators: &[u8] = if str::from_utf8(name).is_ok() { br"/\" } else { b"/" };
    let parts = name.split(|byte| separators.contains(byte));
    parts.filter(|part| !matches!(*part, b"" | b"." | b"..")).collect()
}
