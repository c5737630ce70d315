//! `cargo judge bundle`, as a user runs it.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{CATALOGUE, folder_of};

fn bundle_in(folder: &Path, arguments: &[&str]) -> Assert {
    let mut command = Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
    command.current_dir(folder).arg("bundle").args(arguments).assert()
}

#[test]
fn poj_gets_the_port_and_word_of_the_mirror() {
    let folder = CATALOGUE.root.join("problems/poj1704");
    bundle_in(&folder, &["POJ1704"])
        .success()
        .stdout(fs::read_to_string(folder.join("port.c")).unwrap())
        .stderr(contains("poj.org/problem?id=1704 as G++").and(contains("P10507")));
}

#[test]
fn ipsc_is_told_how_to_make_the_output() {
    bundle_in(&CATALOGUE.root, &["ipsc2003g"])
        .success()
        .stdout(starts_with("//! IPSC"))
        .stderr(contains("-p ipsc2003g < INPUT > OUTPUT").and(contains("warning").not()));
}

#[test]
fn a_users_problem_is_bundled_with_its_own_checkouts_common() {
    let manifest = "[package]\nname = 'mine'\nedition = '2024'\n\
                    [package.metadata.problem]\njudge = 'hdu'";
    let main = "fn main() { println!(\"{}\", common::ANSWER) }\n";
    let checkout = folder_of(&[
        ("Cargo.toml", "[workspace]\nresolver = '3'\nmembers = ['problems/*']"),
        ("common/src/lib.rs", "pub const ANSWER: u8 = 42;"),
        ("problems/mine/Cargo.toml", manifest),
        ("problems/mine/src/main.rs", main),
    ]);
    let folder = checkout.path().join("problems/mine");
    bundle_in(&folder, &["mine"]).code(2).stdout("").stderr(contains("write port.c"));

    let to_file = |file| bundle_in(&folder, &["mine", "--lang", "rust", "-o", file]);
    to_file("提交 1.rs").success().stdout("").stderr(contains("HDU takes no Rust"));
    let written = fs::read_to_string(folder.join("提交 1.rs")).unwrap();
    assert!(written.starts_with(main) && written.contains("= 42;"), "{written}");

    to_file("src/main.rs").code(2).stderr(contains("own source"));
    assert_eq!(fs::read_to_string(folder.join("src/main.rs")).unwrap(), main);
}

#[test]
fn any_rust_file_is_bundled_for_the_problem() {
    let file = "problems/p3185/src/main.rs";
    let text = fs::read_to_string(CATALOGUE.root.join(file)).unwrap();
    // A file is Rust even where the judge would get the port.
    bundle_in(&CATALOGUE.root, &["hdu1846", file])
        .success()
        .stdout(starts_with(text).and(contains("mod itertools")));
    let port = "problems/hdu1846/port.c";
    bundle_in(&CATALOGUE.root, &["hdu1846", port]).code(2).stderr(contains("as it is"));
    let folder = folder_of(&[("mine.rs", "fn main() {}\n")]);
    let mine = folder.path().join("mine.rs");
    let mine = mine.to_str().unwrap();
    bundle_in(&CATALOGUE.root, &["p2197", mine, "-o", mine]).code(2).stderr(contains("own source"));
}
