//! Telling from their names which files are inputs, and which answers go with them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;

use super::listing::{Entry, entries, pattern};

/// The ways in which a file's name says that it is an input or an answer. The first that matches
/// counts. Files belong together if their paths differ only in the `role`.
static ROLE_IN_NAME: LazyLock<[Regex; 5]> = LazyLock::new(|| {
    [
        r"\.(?<role>in|out|ou|ans|a)\d*$",
        r"\.(?<role>in|out|ans)\.[^/.]*\d[^/.]*$",
        r"(?:^|/)(?<role>in|input|out|output|ans|answer)(?:[-_.\d][^/]*)?\.(?:txt|dat)$",
        r"[-_.\d](?<role>in|input|out|output|ans|answer)[-_.\d]*\.(?:txt|dat)$",
        r"(?:^|/)(?<role>in|input|out|output|ans|answer)[-_.]?\d*$",
    ]
    .map(pattern)
});
static ROLE_IN_FOLDER: LazyLock<[Regex; 1]> =
    LazyLock::new(|| [pattern(r"(?:^|/)(?<role>in|inputs?|out|outputs?|ans|answers?)/")]);
/// A name without a role that may still be test data.
static LIKE_DATA: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(\d[^/.]*(\.txt|\.dat)?|\.zip|\.rar|\.7z|\.gz|\.tar)$"));

pub struct FileName {
    /// Its place in the list of names.
    pub index: usize,
    /// Its path, for people to read.
    pub shown: String,
}

impl FileName {
    /// `a.out` is what a C compiler calls its program. Only the name looks like an answer.
    pub fn is_compiler_output(&self) -> bool {
        self.shown.rsplit('/').next() == Some("a.out")
    }

    /// Whether it is at the top of the folder, and has one of the usual extensions.
    pub fn is_certainly_a_case(&self) -> bool {
        let is_usual = [".in", ".out", ".ans"].iter().any(|end| self.shown.ends_with(end));
        is_usual && !self.shown.contains('/')
    }
}

/// The files of one case. At least one of the lists has a file.
#[derive(Default)]
pub struct Group {
    pub inputs: Vec<FileName>,
    pub answers: Vec<FileName>,
}

pub fn groups(names: &[Vec<u8>]) -> Vec<Group> {
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    let mut without_role = Vec::new();
    for Entry { index, path, shown } in entries(names) {
        let file = FileName { index, shown };
        match role_of(&path) {
            Some((Role::Input, key)) => groups.entry(key).or_default().inputs.push(file),
            Some((Role::Answer, key)) => groups.entry(key).or_default().answers.push(file),
            None if LIKE_DATA.is_match(&path) => without_role.push((path, file)),
            None => {}
        }
    }
    // `01` is the input of `01.a`. Beside `01.in`, it is rather a compiled program.
    for (path, file) in without_role {
        let group = groups.entry(format!("{path}.*")).or_default();
        if group.inputs.is_empty() {
            group.inputs.push(file);
        }
    }
    groups.into_values().collect()
}

enum Role {
    Input,
    Answer,
}

/// The file's role, and its path with a `*` in each place that names the role.
fn role_of(path: &str) -> Option<(Role, String)> {
    let mut key = path.to_owned();
    let mut role = None;
    for patterns in [&ROLE_IN_NAME[..], &ROLE_IN_FOLDER[..]] {
        let Some(word) = patterns.iter().find_map(|way| way.captures(&key)?.name("role")) else {
            continue;
        };
        // One word for an answer is enough: some judges keep the answer to `in/1.in` in `out/1.in`.
        if word.as_str().starts_with(['i', 'I']) {
            role.get_or_insert(Role::Input);
        } else {
            role = Some(Role::Answer);
        }
        key.replace_range(word.range(), "*");
    }
    Some((role?, key))
}
