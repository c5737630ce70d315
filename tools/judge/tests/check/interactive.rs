//! `check --interactor`, with an interactor that wants each number doubled.

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{Scratch, c_source, check};

/// It runs `first`, then asks for as many numbers as its input file says.
fn interactor(first: &str) -> String {
    format!(
        r#"#include <stdio.h>
        #include <time.h>
        int main(int count, char **files) {{
            int rounds, reply;
            fscanf(fopen(files[1], "r"), "%d", &rounds);
            {first}
            for (int n = rounds; n >= 0; n--) {{
                printf("%d\n", n), fflush(stdout);
                if (n && scanf("%d", &reply) != 1) return fputs("no number", stderr), 2;
                if (n && reply != 2 * n) return fprintf(stderr, "%d is not twice %d", reply, n), 1;
            }}
            return 0;
        }}"#
    )
}

/// Plays 30 rounds against a program that runs `reply` on each `n`.
fn play(first: &str, reply: &str, options: &[&str]) -> Assert {
    let scratch = Scratch::new();
    let source = c_source(&format!(r#"int n; while (scanf("%d", &n), n) {{ {reply} }}"#));
    scratch.write("thirty.out", "");
    let mut command = check("hdu1846", &scratch.write("doubler.c", source));
    command.arg("--interactor").arg(scratch.write("asker.c", interactor(first)));
    command.arg("--case").arg(scratch.write("thirty.in", "30\n")).args(options).assert()
}

const RIGHT: &str = r#"printf("%d\n", 2 * n); fflush(stdout);"#;

#[test]
fn the_interactors_time_is_not_the_programs() {
    let think = "while (clock() < CLOCKS_PER_SEC / 2);";
    play(think, RIGHT, &["--time-factor=0.2"]).success().stdout(starts_with("Accepted"));
}

#[test]
fn a_rejection_shows_the_exchange_whatever_the_program_does_next() {
    let wrong = r#"printf("%d\n", n == 3 ? 7 : 2 * n); fflush(stdout);"#;
    for next in ["", "if (n == 3 && getchar() && getchar()) abort();"] {
        let run = play("", &format!("{wrong} {next}"), &[]).code(1);
        let end = "  judge:   4\n  program: 8\n  judge:   3\n  program: 7\n\n";
        let report = starts_with("Wrong Answer").and(contains("7 is not twice 3"));
        run.stdout(report.and(contains(end)).and(contains("--interactor")));
    }
}

#[test]
fn a_program_that_ends_first_gets_its_own_verdict() {
    play("", "abort();", &[]).code(1).stdout(starts_with("Runtime Error"));
    play("", "for (;;);", &["--time-factor=0.1"]).code(1).stdout(starts_with("Time Limit"));
    play("", "break;", &[]).code(1).stdout(starts_with("Presentation").and(contains("no number")));
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_that_does_not_flush_is_told_so_before_its_time_is_up() {
    // With this factor, the limit on waiting is hours away.
    let run = play("", r#"printf("%d\n", 2 * n);"#, &["--time-factor=1000"]).code(1);
    run.stdout(contains("flush the output").and(contains("Exchange:\n  judge:   30\n\n")));
}

#[test]
fn an_interactor_that_fails_is_named() {
    for fault in ["return 3;", "__builtin_trap();", "no C"] {
        play(fault, RIGHT, &[]).code(2).stdout("").stderr(contains("asker.c"));
    }
}

#[test]
fn output_after_the_end_of_the_game_is_wrong() {
    let after_the_end = |text: &str| {
        // The second `scanf` waits until the interactor has ended.
        let wait = r#"scanf("%d", &n), scanf("%d", &n);"#;
        play("", &format!(r#"{RIGHT} if (n == 1) {{ {wait} puts("{text}"); break; }}"#), &[])
    };
    after_the_end("bye").code(1).stdout(starts_with("Wrong Answer").and(contains(r#"with "bye""#)));
    after_the_end(" ").success();
}

#[test]
fn a_referee_sees_a_spare_word_that_came_with_the_last_move() {
    let scratch = Scratch::new();
    let one_card = scratch.write("one.in", "1 1 1\n");
    let play_with = |spare: &str| {
        let body =
            format!(r#"printf("First\n1 1\n{spare}"), fflush(stdout); while (getchar() != EOF);"#);
        check("abc278g", &scratch.write("a.c", c_source(&body)))
            .arg("--case")
            .arg(&one_card)
            .assert()
    };
    play_with("").success();
    play_with(r"1 1\n").code(1).stdout(contains("the game is over"));
}
