//! The tables of judges.

use std::fmt::Display;

use catalogue::{Comparison, Fact, Judge, Profile};
use itertools::Itertools;

use super::markdown::Table;

/// The tables in the order of their page.
pub fn tables() -> Vec<Table> {
    vec![
        table(&["Judge", "Rust", "C", "C++"], languages),
        table(&["Judge", "Largest source", "Comparison", "Also"], rules),
        table(&["Judge", "C and C++", "Rust", "Java", "Pascal"], flags),
        table(&["Judge", "Libraries"], libraries),
    ]
}

/// A row for each judge: its name, and then its `cells`.
fn table(headings: &'static [&'static str], cells: fn(&Profile) -> Vec<String>) -> Table {
    let row = |judge: Profile| [vec![judge.name.to_owned()], cells(&judge)].concat();
    Table { headings, rows: Judge::ALL.iter().map(|judge| row(judge.profile())).collect() }
}

fn languages(judge: &Profile) -> Vec<String> {
    vec![
        rust(judge) + mark(judge, Fact::Rust),
        standards(judge.c) + mark(judge, Fact::C),
        standards(judge.cpp) + mark(judge, Fact::Cpp),
    ]
}

fn rules(judge: &Profile) -> Vec<String> {
    let source_bytes = match judge.source_bytes {
        Some(bytes) => format!("{bytes} bytes"),
        None => "unknown".to_owned(),
    };
    vec![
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

fn standards(offered: &[&str]) -> String {
    if offered.is_empty() { "none".to_owned() } else { offered.join(", ") }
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
    remarks.extend(judge.c_stack_kb.map(|kb| format!("A stack of {} MB for C and C++", kb / 1024)));
    if judge.python.is_none() {
        remarks.push("No Python".to_owned());
    }
    if !judge.python_lacks.is_empty() {
        let titles = judge.python_lacks.iter().map(|library| library.title).join(" and ");
        remarks.push(format!("Its Python lacks {titles}"));
    }
    if judge.java.needs_main_class {
        remarks.push("Java needs the class `Main`".to_owned());
    }
    if judge.java.time_factor != 1 {
        remarks.push(format!("Java gets {} times the time limit", judge.java.time_factor));
    }
    for (name, value) in judge.environment {
        remarks.push(format!("Sets the environment variable `{name}={value}`"));
    }
    if !judge.refuses.is_empty() {
        remarks.push(format!("Refuses {}", judge.refuses.iter().join(", ")));
    }
    remarks.extend(judge.remark.map(String::from));
    remarks
}

/// The flags of each language that differ between the judges.
fn flags(judge: &Profile) -> Vec<String> {
    let mut c: Vec<_> = judge.macros.iter().map(|name| format!("-D{name}")).collect();
    if judge.is_native {
        c.push("-march=native".to_owned());
    }
    vec![
        as_code(&c),
        as_code(judge.rust.map(|rust| rust.flags).unwrap_or_default()),
        as_code(judge.java.flags),
        as_code(judge.pascal_flags),
    ]
}

fn as_code(flags: &[impl Display]) -> String {
    flags.iter().map(|flag| format!("`{flag}`")).join(" ")
}

fn libraries(judge: &Profile) -> Vec<String> {
    let python = judge.python.unwrap_or_default();
    let rust = judge.rust.map(|rust| rust.libraries).unwrap_or_default();
    let libraries = [judge.c_libraries, python, rust].concat();
    vec![libraries.iter().map(|library| library.title).join(", ")]
}
