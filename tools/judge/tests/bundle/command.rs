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
        .stderr(contains("poj.org/problem?id=1704 as G++").and(contains("P10507")))
        .stderr(contains("not made from src/main.rs"));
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

    to_file("src/main.rs").code(2).stderr(contains("is a source"));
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
}

#[test]
fn only_an_unedited_output_is_replaced() {
    let folder = folder_of(&[("mine.rs", "fn main() {}\n")]);
    let file = folder.path().join("mine.rs");
    let name = file.to_str().unwrap();
    let text = || fs::read_to_string(&file).unwrap();
    let write = |id| bundle_in(&CATALOGUE.root, &[id, "-o", name]);

    write("hdu1846")
        .code(2)
        .stderr(contains("cargo judge bundle hdu1846 ").and(contains("--force")));
    assert_eq!(text(), "fn main() {}\n");
    bundle_in(&CATALOGUE.root, &["hdu1846", "-o", name, "--force"]).success();
    assert!(text().contains("1846"));
    write("hdu1849").success();
    assert!(text().contains("1849"));

    let edited = text() + "/* mine */\n";
    fs::write(&file, &edited).unwrap();
    write("hdu1846").code(2);
    assert_eq!(text(), edited);
}

#[test]
fn a_port_with_the_name_of_a_rust_file_gets_a_warning() {
    let folder = folder_of(&[]);
    let write = |name| {
        let file = folder.path().join(name);
        bundle_in(&CATALOGUE.root, &["hdu1846", "-o", file.to_str().unwrap()]).success()
    };
    write("a.rs").stderr(contains("a.rs holds C"));
    write("a.c").stderr(contains("warning").not());
}

#[test]
fn nobody_is_told_to_bundle_a_file_that_is_not_rust() {
    let folder = folder_of(&[("mine.cpp", "int main() {}\n")]);
    let file = folder.path().join("mine.cpp");
    bundle_in(&CATALOGUE.root, &["hdu1846", "-o", file.to_str().unwrap()])
        .code(2)
        .stderr(contains("choose another name").and(contains("To bundle").not()));
}

#[test]
fn a_source_is_not_replaced_even_by_force() {
    let files = [("mine.rs", "mod util;\nfn main() {}\n"), ("util.rs", "// Mine.\n")];
    let folder = folder_of(&files);
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    for (name, text) in files {
        bundle_in(&CATALOGUE.root, &["p2197", &path("mine.rs"), "-o", &path(name), "--force"])
            .code(2)
            .stderr(contains("is a source"));
        assert_eq!(fs::read_to_string(path(name)).unwrap(), text);
    }
}
