//! `stress`, and the helpers that it runs. The problem is to double a number.

use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use judge::compile::Language;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::stress::{GENERATOR, printing};
use crate::support::{JUDGE, NO_HURRY, Scratch, c_source, is_installed};

/// A student's folder, which is in no checkout.
pub struct Desk(pub Scratch);

impl Desk {
    pub fn new() -> Self {
        let folder = Scratch::new();
        folder.write("gen.c", GENERATOR);
        folder.write("right.c", printing("2 * n"));
        folder.write("wrong.c", printing("2 * n + (n >= 100)"));
        Self(folder)
    }

    /// Runs in the folder, with a target folder of its own.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("CARGO_TARGET_DIR", self.0.path().join("target"));
        command
    }

    /// Seven seeds give all the inputs of `gen.c`.
    pub fn stress(&self, program: &str, options: &str) -> Assert {
        let mut command = self.command(&JUDGE);
        command.args(["stress", NO_HURRY]).args(options.split_whitespace());
        if !options.contains("--seeds") {
            command.arg("--seeds=7");
        }
        command.arg("--").arg(program).assert()
    }
}

pub const HELPERS: &str = "--gen gen.c --brute right.c";

/// A checker or an interactor, of which `body` is the `main`.
fn testlib_source(body: &str) -> String {
    format!("#include <stdio.h>\nint main(int count, char **files) {{ {body} }}")
}

#[test]
fn stress_needs_no_problem_and_no_checkout() {
    let desk = Desk::new();
    desk.stress("right.c", HELPERS).success().stdout(contains("passed   7 stress files"));
    let shown = contains("Input:\n  100\n").and(contains("Actual:\n  201\n"));
    desk.stress("wrong.c", HELPERS).code(1).stdout(starts_with("Wrong Answer").and(shown));
}

#[test]
fn stress_takes_the_limits_and_the_judge() {
    let desk = Desk::new();
    desk.0.write("padded.c", c_source(r#"int n; scanf("%d", &n); printf(" %d\n", 2 * n);"#));
    let limits = contains("of 2500 ms\n").and(contains("of 65536 KB\n"));
    let options = "--judge cses --time-limit 2.5 --memory-limit 64";
    desk.stress("padded.c", HELPERS).code(1);
    desk.stress("padded.c", &format!("{HELPERS} {options}")).success().stdout(limits);
    let repeat = contains(format!("stress {options} wrong.c --case"));
    desk.stress("wrong.c", &format!("{HELPERS} {options}")).code(1).stdout(repeat);
}

#[test]
fn the_advice_on_a_bundle_needs_no_id() {
    let desk = Desk::new();
    let main = r#"fn main() { proconio::input! { n: u32 } println!("{}", 2 * n); }"#;
    desk.0.write("double.rs", main);
    let advice = contains("judged as its bundle").and(contains("`cargo judge new`"));
    desk.stress("double.rs", &format!("{HELPERS} --judge luogu")).success().stdout(advice);
}

#[test]
fn the_largest_seed_is_run_like_any_other() {
    let desk = Desk::new();
    desk.0.write("hundred.c", c_source(r#"puts("100");"#));
    let options = format!("--gen hundred.c --brute right.c --seeds 1 --seed {}", u64::MAX);
    desk.stress("wrong.c", &options).code(1).stdout(starts_with("Wrong Answer"));
}

#[test]
fn an_input_counts_once_however_often_it_is_generated() {
    let desk = Desk::new();
    let few = contains("passed   7 stress").and(contains("9 seeds gave 7 different inputs"));
    desk.stress("right.c", &format!("{HELPERS} --seeds 9"))
        .success()
        .stdout(few.and(contains("WARNING").not()));
    desk.stress("right.c", &format!("{HELPERS} --seeds 70"))
        .success()
        .stdout(contains("WARNING  the generator repeats itself, and 70 seeds gave 7"));
}

#[test]
fn nothing_is_judged_against_an_empty_answer() {
    let desk = Desk::new();
    desk.0.write("mute.c", c_source(""));
    let run = desk.stress("mute.c", "--gen gen.c --brute mute.c");
    run.code(2).stdout("").stderr(contains("the answer to every input is empty"));
    let run = desk.stress("mute.c", "--gen mute.c --brute right.c");
    run.code(2).stderr(contains("mute.c printed nothing"));

    desk.0.write("shy.c", c_source(r#"int n; scanf("%d", &n); if (n < 99) printf("%d", 2 * n);"#));
    let report = contains("passed   2 stress").and(contains("their answer is empty: 5"));
    desk.stress("right.c", "--gen gen.c --brute shy.c").success().stdout(report);
}

#[test]
fn partial_points_are_a_rejection_with_the_reason_from_either_stream() {
    let desk = Desk::new();
    for (stream, reason, status) in [
        ("stderr", "points 0.5 half of it", 7),
        ("stderr", "partially correct (50) half of it", 50),
        ("stderr", "partially correct (0) none of it", 0),
        ("stdout", "too large", 1),
    ] {
        let body = format!(r#"fputs("{reason}", {stream}); return {status};"#);
        desk.0.write("checker.c", testlib_source(&body));
        let run = desk.stress("right.c", &format!("{HELPERS} --checker checker.c --seeds 1"));
        run.code(1).stdout(starts_with("Wrong Answer").and(contains(format!("cause    {reason}"))));
    }
}

#[test]
fn a_helper_that_crashes_in_a_thread_gives_no_verdict() {
    if is_installed(Language::Python) {
        let desk = Desk::new();
        let source = "import threading\nprint(7)\nthreading.Thread(target=lambda: 1 / 0).start()";
        desk.0.write("crash.py", source);
        for options in ["--gen gen.c --brute crash.py", &format!("{HELPERS} --checker crash.py")] {
            let message = contains("crash.py failed").and(contains("ZeroDivisionError"));
            desk.stress("wrong.c", options).code(2).stderr(message);
        }
    }
}

#[test]
fn a_pascal_checker_that_crashes_gives_no_verdict() {
    if is_installed(Language::Pascal) {
        let desk = Desk::new();
        desk.0.write("crash.pas", "var f: text; begin assign(f, 'absent'); reset(f) end.");
        let run = desk.stress("right.c", &format!("{HELPERS} --checker crash.pas"));
        run.code(2).stderr(contains("crash.pas failed"));
    }
}

#[test]
fn the_answer_to_a_game_is_the_log_of_the_brute_force() {
    let desk = Desk::new();
    let interactor = r#"int n;
        fscanf(fopen(files[1], "r"), "%d", &n), printf("%d\n", n), fflush(stdout);
        scanf("%d", &n), fprintf(fopen(files[2], "w"), "%d", n);"#;
    let checker = r#"int said = 0, answer = -1;
        fscanf(fopen(files[2], "r"), "%d", &said), fscanf(fopen(files[3], "r"), "%d", &answer);
        return said != answer;"#;
    desk.0.write("interactor.c", testlib_source(interactor));
    desk.0.write("checker.c", testlib_source(checker));
    let game = "--interactor interactor.c --checker checker.c";
    desk.stress("right.c", &format!("{HELPERS} {game}")).success();
    desk.stress("wrong.c", &format!("{HELPERS} {game}")).code(1);
    desk.stress("right.c", &format!("--gen gen.c {game}")).code(2).stderr(contains("add --brute"));
}

#[test]
#[cfg(unix)]
fn a_helper_is_compiled_again_only_when_it_or_a_header_changes() {
    let desk = Desk::new();
    desk.0.write("brute.c", format!("#include \"lib/outer.h\"\n{}", printing("FACTOR * n")));
    desk.0.write("lib/outer.h", "#include \"inner.h\"\n");
    desk.0.write("lib/inner.h", "#define FACTOR 2\n");
    let stress = || desk.stress("right.c", "--gen gen.c --brute brute.c --seeds 1");
    stress().success();
    desk.0.write("lib/inner.h", "#define FACTOR 3\n");
    stress().code(1).stdout(contains("brute force:\n  3000000"));

    // Only a check that runs what was kept can print a 9.
    for kept in fs::read_dir(desk.0.path().join("target/judge/helpers")).unwrap() {
        fs::write(kept.unwrap().path(), "#!/bin/sh\necho 9").unwrap();
    }
    stress().code(1).stdout(contains("Input:\n  9\n\nExpected, from the brute force:\n  9\n"));
}
