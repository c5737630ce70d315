//! The table of judges.

use catalogue::{Comparison, Fact, Judge, Profile};
use itertools::Itertools;

use super::markdown::Table;
use crate::compile::{Language, Standard};

pub fn facts() -> Table {
    Table {
        headings: &["Judge", "Rust", "C", "C++", "Largest source", "Comparison", "Also"],
        rows: Judge::ALL.iter().map(|judge| row(&judge.profile())).collect(),
    }
}

fn row(judge: &Profile) -> Vec<String> {
    let source_bytes = match judge.source_bytes {
        Some(bytes) => format!("{bytes} bytes"),
        None => "unknown".to_owned(),
    };
    vec![
        judge.name.to_owned(),
        rust(judge) + mark(judge, Fact::Rust),
        standards(Language::C, judge) + mark(judge, Fact::C),
        standards(Language::Cpp, judge) + mark(judge, Fact::Cpp),
        source_bytes + mark(judge, Fact::SourceBytes),
        comparison(judge.comparison).to_owned() + mark(judge, Fact::Comparison),
        remarks(judge).iter().map(|remark| format!("{remark}.")).join(" "),
    ]
}

/// How sure a fact is.
fn mark(judge: &Profile, fact: Fact) -> &'static str {
    if judge.second_hand.contains(&fact) {
        " (second-hand)"
    } else if judge.assumed.contains(&fact) {
        " (assumed)"
    } else {
        ""
    }
}

fn rust(judge: &Profile) -> String {
    let Some(rust) = judge.rust else { return "none".to_owned() };
    let editions = rust.editions.join(" or ");
    let mut text = format!("{}, edition {editions}, opt-level {}", rust.version, rust.opt_level);
    for (name, version) in rust.crates {
        text += &format!(", {name} {version}");
    }
    text
}

fn standards(language: Language, judge: &Profile) -> String {
    Standard::offered(language, judge).iter().join(", ")
}

fn comparison(comparison: Comparison) -> &'static str {
    match comparison {
        Comparison::Exact => "exact",
        Comparison::Trimmed => "lines",
        Comparison::Luogu => "Luogu's lines",
        Comparison::Tokens => "words",
    }
}

fn remarks(judge: &Profile) -> Vec<String> {
    let mut remarks = Vec::new();
    if judge.is_windows {
        remarks.push("Windows".to_owned());
    }
    if judge.is_old {
        remarks.push("Old compilers".to_owned());
    }
    remarks.extend(judge.compilers.map(String::from));
    remarks.extend(judge.stack_kb.map(|kb| format!("A stack of {} MB", kb / 1024)));
    remarks.extend(judge.macros.iter().map(|name| format!("Defines the macro `{name}`")));
    for (name, value) in judge.environment {
        remarks.push(format!("Sets the environment variable `{name}={value}`"));
    }
    remarks.extend(judge.refuses.iter().map(|line| format!("Refuses `{line}`")));
    remarks.extend(judge.remark.map(String::from));
    remarks
}
