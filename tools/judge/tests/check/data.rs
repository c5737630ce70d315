//! Folders of cases that users bring.

use catalogue::cases::find_one;
use judge::data::Case;
use judge::referee::Referee;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{CATALOGUE, Scratch, bash_source, check, judge};

#[test]
fn a_pasted_case_is_tidied_but_a_short_one_is_not_completed() {
    let scratch = Scratch::new();
    scratch.write("a.out", "");
    for (id, pasted, tidy) in [
        ("hdu1849", "2\n3\u{a0}\u{3000}5", "2\n3  5\n0\n"),
        ("hdu1849", "2\n3 5\n0", "2\n3 5\n0\n"),
        ("hdu1849", "2\n3", "2\n3\n"),
        ("p2197", "1\n2\n3", "1\n2\n3\n"),
    ] {
        let referee = Referee::of(&CATALOGUE, CATALOGUE.find(id).unwrap()).unwrap();
        let files = find_one(&scratch.write("a.in", pasted)).unwrap();
        let case = Case::lone(files, referee.as_ref()).unwrap();
        assert_eq!(case.input, tidy);
    }
}

#[test]
fn a_bad_folder_is_an_error() {
    let scratch = Scratch::new();
    scratch.write("empty/notes.txt", "");
    scratch.write("question/1.in", "1\n4 3\n");
    scratch.write("answer/1.out", "second\n");
    scratch.write("binary/1.in", [0xd0, 0xcf, 0x11]);
    scratch.write("blank/1.in", "");
    scratch.write("blank/1.out", "first\n");
    for (folder, error) in [
        ("missing", "cannot read the folder"),
        ("empty", "no cases in"),
        ("question", "1.in has no"),
        ("answer", "1.out has no"),
        ("binary", "1.in is not text"),
        ("blank", "the input of the case `1` is empty"),
    ] {
        let run =
            judge().args(["check", "hdu1846", "--data"]).arg(scratch.path().join(folder)).assert();
        run.code(2).stdout("").stderr(contains(error));
    }
}

#[test]
fn a_faulty_case_is_pointed_out() {
    let scratch = Scratch::new();
    let program = scratch.write("right.c", bash_source("puts(winner);"));
    for (input, note) in [
        ("1\n4 3\n", "the stored answer of mine differs from the search's"),
        ("1\n4000 3\n", "mine.in breaks the statement"),
    ] {
        scratch.write("mine.in", input);
        scratch.write("mine.out", "first\n");
        let run = check("hdu1846", &program).arg("--data").arg(scratch.path()).assert().code(1);
        run.stdout(
            starts_with("Wrong Answer").and(contains(note)).and(contains("from a stored file")),
        );
    }
}

#[test]
fn the_search_answers_a_lone_input_if_it_is_legal() {
    let scratch = Scratch::new();
    let program = scratch.write("right.c", bash_source("puts(winner);"));
    let run =
        |input| check("hdu1846", &program).arg("--case").arg(scratch.write("a.in", input)).assert();
    run("1\n4 3\n").success().stdout(contains("1 from the search"));
    run("1\n4\n").code(2).stderr(contains("a.in has no a.out, and breaks the statement"));
}

#[test]
fn blanks_in_a_stored_answer_do_not_reject_a_right_program() {
    let scratch = Scratch::new();
    let program = scratch.write("right.c", bash_source("puts(winner);"));
    scratch.write("a.out", "second \nfirst\t\n  \n");
    let input = scratch.write("a.in", "2\n4 3\n5 3\n");
    check("hdu1846", &program).arg("--case").arg(input).assert().success();
}
