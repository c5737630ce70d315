//! Why a judge would refuse a file that builds here.

use catalogue::Profile;
use regex_lite::Regex;

use super::language::Language;
use super::source::{MAIN_CLASS, Source};

/// The reasons that show in the text itself.
pub fn of_source(source: &Source, judge: &Profile) -> Vec<String> {
    let name = judge.name;
    let mut reasons = Vec::new();
    if let Some(most) = judge.source_bytes
        && source.bytes > most
    {
        reasons.push(format!("the file has {} bytes, and {name} takes {most}", source.bytes));
    }
    let code = without_comments_and_blanks(&source.text);
    for line in judge.refuses {
        if code.contains(&without_comments_and_blanks(line)) {
            reasons.push(format!("{name} refuses `{line}`: remove it"));
        }
    }
    match source.language {
        Language::Rust if judge.rust.is_none() => {
            reasons.push(format!("{name} takes no Rust, or only a very old one"));
        }
        Language::Java if source.class != MAIN_CLASS || source.has_java_package() => {
            reasons.push("most judges need a class called `Main`, and no `package`".into());
        }
        _ => {}
    }
    reasons
}

/// For a Rust file that does not build without libraries. `messages` are from that build.
pub fn of_missing_crate(messages: &str, judge: &Profile) -> Option<String> {
    if judge.offers_crates() && !messages.contains("`common`") {
        return None;
    }
    Some(format!("{} lacks a crate that it uses: `cargo judge bundle` adds it", judge.name))
}

fn without_comments_and_blanks(text: &str) -> String {
    let ignored = Regex::new(r"//.*|(?s:/\*.*?\*/)|[ \t]").expect("a valid pattern");
    ignored.replace_all(text, "").into_owned()
}
