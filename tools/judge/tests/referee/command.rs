//! `cargo judge gen`

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge::referee::Kind;
use predicates::str::contains;

use crate::referee;

fn run(arguments: &str) -> Assert {
    Command::new(end_to_end::relocated(env!("CARGO_BIN_EXE_judge")))
        .arg("gen")
        .args(arguments.split(' '))
        .assert()
}

#[test]
fn prints_the_first_file_of_a_kind_and_seed() {
    let files = referee("hdu1846").generate(Kind::Large, 7).unwrap();
    run("HDU1846 --kind large --seed 7").success().stdout(files[0].input.clone());
}

#[test]
fn lists_files_and_prints_one_by_name() {
    run("p2252 --kind small --list").success().stdout(contains("all-1024 "));
    run("p2252 --kind small --name all-1024").success().stdout("31 31\n");
    run("p2252 --kind small --name all-1024 --answer").success().stdout("1\n");
}

#[test]
fn answers_a_large_file_by_the_second_method() {
    run("p2490 --kind boundary --list").success().stdout(contains("answer by second method"));
    let files = referee("p2490").generate(Kind::Boundary, 1).unwrap();
    let file = files.iter().find(|file| file.input == "10000 100 49\n").unwrap();
    run(&format!("p2490 --kind boundary --name {} --answer", file.name)).stdout("871633635\n");
}

#[test]
fn says_what_it_cannot_do() {
    run("p2252 --name nothing").code(2).stdout("").stderr(contains("no file `nothing`"));
    run("p2252 --kind heavy --answer").code(2).stdout("").stderr(contains("does not reach"));
    run("q2252").code(2).stderr(contains("did you mean `p2252`"));
}
