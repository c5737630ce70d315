//! `check` with a generator, a brute force and a checker. The problem is to double a number.

use assert_cmd::assert::Assert;
use judge::compile::Language;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::own_problem::{checkout, run};
use crate::support::{NO_HURRY, Scratch, bash_source, c_source, check, is_installed};

/// Seeds 1, 2, 3 and so on give 1000000, 100000, 10000 and so on down to 1, and then start again.
pub const GENERATOR: &str = r#"#include <stdio.h>
    #include <stdlib.h>
    int main(int count, char **words) { printf("1%.*s\n", 6 - (atoi(words[1]) - 1) % 7, "000000"); }"#;

/// It takes any even number.
const CHECKER: &str = r#"#include <stdio.h>
    int main(int count, char **files) {
        int said;
        if (fscanf(fopen(files[2], "r"), "%d", &said) != 1) return 2;
        return said % 2 ? fprintf(stderr, "%d is odd", said), 1 : 0;
    }"#;

pub fn printing(expression: &str) -> String {
    c_source(&format!(r#"int n; scanf("%d", &n); printf("%d\n", {expression});"#))
}

/// Its commands run in `problems/first`, where `my` is a folder of programs.
fn doubling() -> Scratch {
    let checkout = checkout();
    checkout.write("judge-data/first/sample-1.in", "4\n");
    checkout.write("judge-data/first/sample-1.out", "8\n");
    for (name, source) in [
        ("gen", GENERATOR.into()),
        ("checker", CHECKER.into()),
        ("right", printing("2 * n")),
        ("wrong", printing("2 * n + (n >= 100)")),
        ("even", printing("6")),
        ("crash", c_source("abort();")),
        ("broken", "no C".into()),
    ] {
        checkout.write(&format!("problems/first/my/{name}.c"), source);
    }
    checkout
}

fn check_first(checkout: &Scratch, arguments: &str) -> Assert {
    run(
        checkout,
        &["check", "first", NO_HURRY]
            .into_iter()
            .chain(arguments.split_whitespace())
            .collect::<Vec<_>>(),
    )
}

#[test]
fn the_shortest_failing_input_is_shown_and_saved() {
    let checkout = doubling();
    let stress =
        |rest| check_first(&checkout, &format!("--gen my/gen.c --brute my/right.c {rest}"));
    let passed = contains("1 stored, 7 stress files").and(contains("only its stored").not());
    stress("my/right.c --seeds 12").success().stdout(passed);
    stress("my/wrong.c --seed 6 --seeds 2").success();
    let shown = contains("`seed-5`").and(contains("100\n\nExpected, from the brute force:\n  200"));
    stress("my/wrong.c --seeds 12").code(1).stdout(shown);
    let again = "my/wrong.c --case ../../elsewhere/judge/failures/first/wrong-1/case.in";
    check_first(&checkout, again).code(1).stdout(contains("Actual:\n  201"));
}

#[test]
fn a_failing_helper_is_named_and_the_program_is_not_blamed() {
    let checkout = doubling();
    for (options, error) in [
        ("--gen my/crash.c --brute my/right.c", "the generator my/crash.c failed"),
        ("--gen my/gen.c --brute my/crash.c", "seed 1: the brute force my/crash.c failed"),
        ("--gen my/even.c --brute my/right.c --seeds 10", "always prints the same input"),
        ("--checker my/crash.c", "the checker my/crash.c failed"),
        ("--checker my/broken.c", "cannot build the checker my/broken.c"),
        ("--brute my/right.c", "add --gen"),
    ] {
        let run = check_first(&checkout, &format!("my/right.c {options}"));
        run.code(2).stdout("").stderr(contains(error));
    }
}

#[test]
fn an_exception_in_a_checker_is_no_rejection() {
    if is_installed(Language::Python) {
        let checkout = doubling();
        checkout.write("problems/first/checker.py", "1 / 0");
        check_first(&checkout, "my/right.c").code(2).stderr(contains("checker.py failed"));
    }
}

#[test]
fn a_checker_reads_the_log_of_an_interactor() {
    let checkout = doubling();
    let logger = r#"#include <stdio.h>
        int main(int count, char **files) { puts("4"), fflush(stdout); fputc(getchar() + 1, fopen(files[2], "w")); }"#;
    checkout.write("problems/first/interactor.c", logger);
    check_first(&checkout, "my/right.c").success();
    check_first(&checkout, "my/right.c --checker my/checker.c")
        .code(1)
        .stdout(contains("9 is odd"));
}

#[test]
fn a_checker_decides_and_may_be_kept_in_the_folder() {
    let checkout = doubling();
    check_first(&checkout, "my/even.c").code(1);
    check_first(&checkout, "my/even.c --checker my/checker.c").success();
    for (name, source) in [("checker", CHECKER), ("gen", GENERATOR), ("brute", &printing("2 * n"))]
    {
        checkout.write(&format!("problems/first/{name}.c"), source);
    }
    let report = starts_with("Wrong Answer").and(contains("201 is odd"));
    check_first(&checkout, "my/wrong.c --seeds 7").code(1).stdout(report);
    checkout.write("problems/first/checker.py", "");
    check_first(&checkout, "my/even.c").code(2).stderr(contains("keep one"));
}

#[test]
fn the_solution_gives_answers_only_if_it_passes_its_stored_cases() {
    let checkout = doubling();
    let stress = || check_first(&checkout, "my/wrong.c --gen my/gen.c --seeds 7");
    stress().code(2).stderr(contains("fails its stored case `sample-1`"));
    let double = r#"let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!("{}", 2 * line.parse::<u32>().unwrap());"#;
    checkout.write("problems/first/src/main.rs", format!("fn main() {{ {double} }}"));
    for name in ["a", "z"] {
        checkout.write(&format!("problems/first/src/bin/{name}.rs"), "fn main() {}");
    }
    stress().code(1).stdout(contains("from the workspace's solution:\n  200"));
    for options in ["--gen my/gen.c", "--gen my/gen.c --checker my/checker.c"] {
        check_first(&checkout, options).code(2).stderr(contains("add --brute"));
    }
}

#[test]
fn a_referee_answers_the_generator_and_checks_the_helpers() {
    let scratch = Scratch::new();
    let right = scratch.write("right.c", bash_source("puts(winner);"));
    let stress = |input: &str, brute: &[_]| {
        let generator = scratch.write("gen.c", c_source(&format!(r#"puts("{input}");"#)));
        let mut command = check("hdu1846", &right);
        command.arg("--seeds=1").arg("--gen").arg(generator).args(brute).assert()
    };
    stress("1 5 2", &[]).success().stdout(contains("1 stress"));
    stress("1 5000 2", &[]).code(2).stderr(contains("gen.c broke the statement"));
    let mute = scratch.write("mute.c", c_source(""));
    stress("1 5 2", &["--brute".into(), mute]).code(2).stderr(contains("mute.c is wrong"));
}

#[test]
fn a_class_gets_one_row_and_one_saved_failure_for_each_program() {
    let checkout = doubling();
    for (name, source) in [("an", printing("8")), ("bo", printing("1")), ("cy", printing("2"))] {
        checkout.write(&format!("problems/first/class/{name}/main.c"), source);
    }
    checkout.write("problems/first/class/notes.txt", "");
    let rows = r"^class/an/main.c  Accepted .*
class/bo/main.c  Wrong Answer on .*/2-main-1/case.in'
class/cy/main.c  Wrong Answer on .*/3-main-1/case.in'
my/broken.c      Compile Error
1 of 4 accepted
$";
    let rows = predicates::str::is_match(rows).unwrap();
    check_first(&checkout, "class my/broken.c").code(1).stdout(rows);
    let saved = checkout.path().join("elsewhere/judge/failures/first/2-main-1/case.actual");
    assert_eq!(std::fs::read_to_string(saved).unwrap(), "1\n");

    let run = check_first(&checkout, "--json missing.c class/bo my/right.c").code(2);
    let rows: serde_json::Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert!(rows[0]["error"].as_str().unwrap().contains("missing.c"));
    assert_eq!([&rows[1]["verdict"], &rows[2]["verdict"]], ["Wrong Answer", "Accepted"]);
    assert_eq!([&rows[1]["passed"], &rows[2]["passed"]], [0, 1]);
}
