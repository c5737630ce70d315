//! A saved failure stays as it is, and the printed command repeats it.

use std::fs;

use assert_cmd::assert::Assert;
use predicates::str::contains;

use crate::helpers::{Desk, HELPERS};
use crate::stress::printing;

/// The command with which the report on a wrong program ends.
fn fail(desk: &Desk, program: &str) -> String {
    let run = desk.stress(program, HELPERS).code(1);
    String::from_utf8_lossy(&run.get_output().stdout).lines().last().unwrap().to_owned()
}

fn repeat(desk: &Desk, command: &str) -> Assert {
    desk.command("bash").args(["-c", command]).assert()
}

#[test]
fn programs_with_one_name_keep_their_own_failures() {
    let desk = Desk::new();
    desk.0.write("a/main.c", printing("2 * n + (n == 10)"));
    desk.0.write("b/main.c", printing("2 * n + (n == 100)"));
    let first = fail(&desk, "a/main.c");
    let second = fail(&desk, "b/main.c");
    repeat(&desk, &first).code(1).stdout(contains("Input:\n  10\n"));
    repeat(&desk, &second).code(1).stdout(contains("Input:\n  100\n"));
    assert_eq!(fail(&desk, "a/main.c"), first);
}

#[test]
fn a_saved_file_that_the_user_has_edited_is_kept() {
    let desk = Desk::new();
    let first = fail(&desk, "wrong.c");
    assert!(first.ends_with("target/judge/failures/stress/wrong-1/case.in"), "{first}");
    let edited = desk.0.write("target/judge/failures/stress/wrong-1/case.in", "777\n");
    assert!(fail(&desk, "wrong.c").ends_with("wrong-2/case.in"));
    assert_eq!(fs::read_to_string(edited).unwrap(), "777\n");
}

#[test]
fn the_command_repeats_the_failure_whatever_the_program_is_called() {
    let desk = Desk::new();
    let long = format!("{}.c", "长".repeat(80));
    for name in ["-a.c", ".hidden.c", "in.out.c", "$(x) 'y'.c", "two\nlines.c", &long] {
        desk.0.write(name, printing("1"));
        repeat(&desk, &fail(&desk, name)).code(1).stdout(contains("Actual:\n  1\n"));
    }
}
