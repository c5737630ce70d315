//! A `console` block is a transcript: each `$ ` line runs in the root, and prints what follows it.
//!
//! A line of `...` stands for any lines, and measured times and memory may differ. A command with
//! `--svg docs/FILE` must draw the picture that is stored there.

use std::fs;
use std::sync::LazyLock;
use std::time::Duration;

use assert_cmd::Command;
use catalogue::workspace_root;
use predicates::prelude::*;
use regex::Regex;

use crate::page::Page;

fn without_measurements(text: &str) -> String {
    static MEASUREMENT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r" *\b[\d.,]+ (ms|s|KB|MB)\b").expect("a valid pattern"));
    MEASUREMENT.replace_all(text, " (measured)").into()
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        ([line, rest @ ..], [same, more @ ..]) => {
            line.trim_end() == same.trim_end() && matches(rest, more)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

fn run(command: &str) -> String {
    let mut shell = Command::new("sh");
    shell.args(["-c", &format!("exec 2>&1; {command}")]).current_dir(workspace_root().unwrap());
    // A transcript does not show the first build of a tool.
    shell.env("CARGO_TERM_QUIET", "true");
    let output = shell.timeout(Duration::from_secs(600)).output().expect("sh runs");
    String::from_utf8_lossy(&output.stdout).into()
}

/// Draws into a scratch file, so that a test never changes the checkout.
fn run_drawing(command: &str, picture: &str) -> String {
    let scratch = tempfile::NamedTempFile::new().expect("a scratch file");
    let path = scratch.path().display().to_string();
    let printed = run(&command.replace(picture, &format!("'{path}'")));
    let (drawn, stored) = (fs::read(&path), fs::read(workspace_root().unwrap().join(picture)));
    assert!(drawn.ok() == stored.ok(), "{picture} is out of date: run `{command}`");
    printed.replace(&path, picture)
}

pub fn check(page: &Page) {
    for block in page.code_blocks("console") {
        assert!(block.starts_with("$ "), "a console block in {} has no command", page.name);
        for step in format!("\n{block}").split("\n$ ").skip(1) {
            let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
            let picture = command.split(' ').skip_while(|&word| word != "--svg").nth(1);
            let printed =
                picture.map_or_else(|| run(command), |picture| run_drawing(command, picture));
            let [shown, printed] =
                [shown, &printed].map(|text| without_measurements(text.trim_end()));
            if !matches(&Vec::from_iter(shown.lines()), &Vec::from_iter(printed.lines())) {
                let difference = predicate::str::diff(shown);
                let case = difference.find_case(false, &printed).expect("the texts differ");
                let products: Vec<_> = case.products().map(ToString::to_string).collect();
                panic!("{}: `{command}` prints something else\n{}", page.name, products.join("\n"));
            }
        }
    }
}
