//! The classes of a Java file.

use super::pattern::{COMMENT, QUOTED, pattern};

/// The class that most judges run.
pub const MAIN_CLASS: &str = "Main";

const PACKAGE: &str = r"(?m)^[ \t]*package\s+[\w.]+\s*;";

/// The names that are needed to build and run a file.
#[derive(Clone)]
pub struct Classes {
    /// The class after which javac wants the file to be named.
    pub public: String,
    /// The class to run.
    pub entry: String,
}

impl Classes {
    pub fn of(text: &str) -> Self {
        let landmarks = pattern(
            r"[{}]|\bvoid\s+main\s*\(|\bpublic\b|\b(?:class|enum|interface|record)\s+(?<name>[^\s{<(./\\]+)",
        );
        let mut depth = 0;
        let mut is_public = false;
        let mut outermost = MAIN_CLASS;
        let mut public = None;
        let mut runnable = Vec::new();
        let code = without_comments_and_strings(text);
        for landmark in landmarks.captures_iter(&code) {
            match (&landmark[0], landmark.name("name")) {
                ("{", _) => depth += 1,
                ("}", _) => depth -= 1,
                ("public", _) => is_public = depth == 0,
                (_, Some(name)) if depth == 0 => {
                    outermost = name.as_str();
                    if is_public && public.is_none() {
                        public = Some(outermost);
                    }
                }
                (_, None) if depth == 1 => runnable.push(outermost),
                _ => {}
            }
        }
        let parent = pattern(&format!(r"\bclass\s+{MAIN_CLASS}\s+extends\s+(\w+)")).captures(&code);
        if parent.is_some_and(|parent| runnable.contains(&&parent[1])) {
            runnable.push(MAIN_CLASS);
        }
        let public = public.unwrap_or(MAIN_CLASS);
        let mut candidates = [public, MAIN_CLASS].into_iter().chain(runnable.iter().copied());
        let entry = candidates.find(|class| runnable.contains(class)).unwrap_or(public);
        Self { public: public.to_owned(), entry: entry.to_owned() }
    }

    pub fn are_main(&self) -> bool {
        self.public == MAIN_CLASS && self.entry == MAIN_CLASS
    }
}

pub fn has_package(text: &str) -> bool {
    pattern(PACKAGE).is_match(&without_comments_and_strings(text))
}

pub fn without_package(text: &str) -> String {
    pattern(PACKAGE).replace_all(text, "").into_owned()
}

fn without_comments_and_strings(text: &str) -> String {
    pattern(&format!("{COMMENT}|{QUOTED}")).replace_all(text, " ").into_owned()
}
