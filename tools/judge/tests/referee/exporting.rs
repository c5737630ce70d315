//! `cargo judge gen --out`

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use itertools::Itertools;
use judge::referee::Kind;
use predicates::str::contains;
use tempfile::tempdir;

use crate::referee;

fn export(arguments: &str, folder: &Path) -> Assert {
    let mut command = Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
    command.arg("gen").args(arguments.split(' ')).arg("--out").arg(folder).assert()
}

/// The texts of `1.EXTENSION`, `2.EXTENSION` and so on.
fn texts(folder: &Path, extension: &str) -> Vec<String> {
    let read = |number| fs::read_to_string(folder.join(format!("{number}.{extension}"))).ok();
    (1..).map_while(read).collect()
}

#[test]
fn neither_a_constant_nor_a_wrong_program_passes_more_than_three_quarters() {
    let folder = tempdir().unwrap();
    export("p2252", folder.path()).success().stdout(contains("Wrote 20 cases")).stderr("");
    let inputs = texts(folder.path(), "in");
    let answers = texts(folder.path(), "out");
    assert_eq!(inputs.iter().unique().count(), 20);
    assert!(answers.iter().counts().into_values().all(|count| count <= 15), "{answers:?}");

    let wrong = crate::CATALOGUE.root.join("problems/p2252/wrong/attack-doubles.c");
    let is_passed = |number: &usize| {
        let mut check = Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")));
        check.args(["check", "p2252"]).arg(&wrong).arg("--case");
        check.arg(folder.path().join(format!("{number}.in"))).output().unwrap().status.code()
            != Some(1)
    };
    assert_eq!((1..=20).rev().filter(|number| !is_passed(number)).take(5).count(), 5);
}

#[test]
fn a_set_has_right_answers_and_goes_from_easy_to_large() {
    let folder = tempdir().unwrap();
    // Few generated files reject its wrong program, so no warning means that more were made.
    export("hdu1846 --count 40", folder.path()).success().stderr("");
    let referee = referee("hdu1846");
    let inputs = texts(folder.path(), "in");
    assert_eq!(inputs.iter().unique().count(), 40);
    let answers = inputs.iter().map(|input| referee.answer(input).unwrap()).collect_vec();
    assert!(answers.iter().map(|answer| &answer.text).eq(&texts(folder.path(), "out")));
    assert!(
        answers
            .iter()
            .zip(&inputs)
            .is_sorted_by_key(|(answer, input)| (answer.method, input.len()))
    );
    assert!(inputs.contains(&referee.generate(Kind::Large, 1).unwrap()[0].input));
}

#[test]
fn it_says_when_a_problem_has_only_one_answer() {
    let folder = tempdir().unwrap();
    export("hdu6312", folder.path())
        .success()
        .stderr(contains("a constant answer passes 20 of the 20"));
}

#[test]
fn one_kind_is_written_whole() {
    let folder = tempdir().unwrap();
    export("hdu1846 --kind attack", folder.path()).success();
    let files = referee("hdu1846").generate(Kind::Attack, 1).unwrap();
    assert!(files.into_iter().map(|file| file.input).eq(texts(folder.path(), "in")));
}

#[test]
fn only_its_own_files_are_replaced_or_removed() {
    let folder = tempdir().unwrap();
    let folder = folder.path();
    export("hdu1846 --count 8", folder).success();
    export("hdu1846 --count 6 --seed 2", folder).success();
    assert_eq!(fs::read_dir(folder).unwrap().count(), 12);

    fs::write(folder.join("6.out"), "mine").unwrap();
    let before = texts(folder, "in");
    export("hdu1846 --count 6", folder).code(2).stderr(contains("6.out exists"));
    assert_eq!(texts(folder, "in"), before);
    export("hdu1846 --count 5", folder).success().stderr(contains("6.in was kept"));
    assert_eq!(texts(folder, "out")[5], "mine");
    export("hdu1846 --count 6 --force", folder).success();
    assert_ne!(texts(folder, "out")[5], "mine");
}
