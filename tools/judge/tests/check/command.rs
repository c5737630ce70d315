//! What `check` and `list` print, and their exit status.

use std::process::Command;

use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::support::{CATALOGUE, JUDGE, Scratch, bash_source, check, judge};

#[test]
fn lists_every_problem_from_any_folder() {
    let run = judge().arg("list").current_dir(CATALOGUE.root.join("problems/p2252/src")).assert();
    let run = run
        .success()
        .stdout(is_match("\nhdu1846 +HDU +Winning and losing .* Brave Game +1\n").unwrap());
    let lines = run.get_output().stdout.iter().filter(|&&byte| byte == b'\n').count();
    assert_eq!(lines, CATALOGUE.problems.len() + 1);
}

#[test]
fn an_unknown_id_suggests_the_nearest() {
    for id in ["hud1846", "u1846"] {
        let error = format!("error: no problem `{id}`; did you mean `hdu1846`?\n");
        judge().args(["check", id]).assert().code(2).stdout("").stderr(error);
    }
}

#[test]
fn an_id_that_is_near_no_other_gets_no_suggestion() {
    let error = "error: no problem `mine.cpp`; `cargo judge list` shows the ids\n";
    judge().args(["check", "mine.cpp"]).assert().code(2).stdout("").stderr(error);
}

#[test]
fn bad_arguments_are_errors() {
    for (arguments, error) in [
        ("check", "required"),
        ("check hdu1846 --all", "cannot be used with"),
        ("check hdu1846 --time-factor nan", "a number from 0.01 to 1000"),
        ("check hdu1846 --time-factor 0", "a number from 0.01 to 1000"),
        ("check hdu1846 missing.c", "cannot read missing.c"),
        ("check hdu1846 ../../judge-data", "no source files in"),
        ("check hdu1846 Cargo.toml", "nor an executable"),
    ] {
        judge().args(arguments.split(' ')).assert().code(2).stdout("").stderr(contains(error));
    }
}

#[test]
fn accepts_the_workspaces_solution_and_shows_what_ran() {
    let report = r"^Accepted
  time +[\d.]+ ms of 1000 ms
  memory +\S+ KB of 32768 KB
  passed +\d+ stored, \d+ small, \d+ random, \d+ boundary, \d+ attack, \d+ large files
  answers +\d+ from a stored file, \d+ from the search, \d+ from the second method
";
    judge()
        .args(["check", "HDU1846", "--full"])
        .assert()
        .success()
        .stdout(is_match(report).unwrap())
        .stderr("");
}

#[test]
fn a_failure_is_shrunk_with_the_same_verdict() {
    let mut rows = vec![
        ("Wrong Answer", r#"winner = "nobody";"#, r#"found "nobody"#),
        ("Presentation Error", r#"putchar(' ');"#, r#"found " "#),
        ("Runtime Error", r#"fputs("so sad", stderr); exit(7);"#, "Standard error:\n  so sad"),
        ("Time Limit Exceeded", "for (;;);", "used too much CPU time"),
    ];
    if cfg!(unix) {
        let hoard = "static volatile char big[40 << 20]; for (int i = 0; i < 40 << 20; i += 999) big[i] = 1;";
        rows.push(("Memory Limit Exceeded", hoard, "used too much memory"));
    }
    for (verdict, fault, detail) in rows {
        let scratch = Scratch::new();
        // A pile of 1 fails in another way, which shrinking must pass over.
        let other = if verdict == "Runtime Error" { "continue;" } else { "exit(1);" };
        let body = format!("if (n == 1) {other} if (n > 2) {{ {fault} }} puts(winner);");
        let mut command = check("hdu1846", &scratch.write("verdict.c", bash_source(&body)));
        if verdict == "Time Limit Exceeded" {
            command.arg("--time-factor=0.04");
        }
        let run = command.assert().code(1).stdout(starts_with(verdict).and(contains(detail)));
        run.stdout(contains("shrunk from").and(is_match(r"Input:\n  1\n  \d+ \d\n").unwrap()));
    }
}

#[test]
fn a_flood_is_stopped_and_shown_in_short() {
    let scratch = Scratch::new();
    let program = scratch.write("flood.c", bash_source(r#"for (;;) printf("%9999d\n", n);"#));
    let sample = CATALOGUE.root.join("judge-data/hdu1846/sample-1.in");
    let run = check("hdu1846", &program).arg("--time-factor=20").arg("--case").arg(sample).assert();
    let run = run.code(1).stdout(starts_with("Output Limit Exceeded"));
    assert!(run.get_output().stdout.len() < 10_000);
}

#[test]
#[cfg(unix)]
fn the_printed_command_repeats_the_failure() {
    let scratch = Scratch::new();
    let file =
        scratch.write("it's 错.c", bash_source(r#"puts(n == 17 && m == 3 ? "second" : winner);"#));
    let folder = CATALOGUE.root.join("problems/p2252");
    let way_up = "../".repeat(folder.components().count() - 1);
    let relative = std::path::Path::new(&way_up).join(file.strip_prefix("/").unwrap());
    let first = check("hdu1846", &relative).current_dir(&folder).assert().code(1);
    let report = String::from_utf8(first.get_output().stdout.clone()).unwrap();
    assert!(
        report.contains("Expected, from the search:\n  first\n\nActual:\n  second\n"),
        "{report}"
    );

    let command = report.lines().last().unwrap().replace("cargo judge", "\"$JUDGE\"");
    let mut shell = assert_cmd::Command::new("sh");
    let again = shell.args(["-c", &command]).env("JUDGE", *JUDGE).current_dir(&folder).assert();
    let input = &report[report.find("Input:").unwrap()..report.find("Expected").unwrap()];
    again.code(1).stdout(starts_with("Wrong Answer").and(contains(input)));
}

#[test]
fn a_closed_pipe_does_not_hide_a_rejection() {
    let scratch = Scratch::new();
    let (_, closed) = std::io::pipe().unwrap();
    let mut command = Command::new(*JUDGE);
    command.args(["check", "hdu1846"]).arg(scratch.write("mute.c", bash_source("")));
    assert_eq!(command.stdout(closed).status().unwrap().code(), Some(1));
}
