//! The report says why a program fails, or why it may fail on the judge.

use std::fs;

use assert_cmd::assert::Assert;
use judge::compile::Language;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::support::{
    CATALOGUE, NIM_ANSWER, Scratch, c_source, check, check_sample, is_installed, nim_source,
};

const OVERFLOW: &str = "volatile int bits = 40; bits = 1 << bits;";

fn on_sample(name: &str, source: impl AsRef<[u8]>) -> Assert {
    check_sample("p2197", &Scratch::new().write(name, source)).arg("--time-factor=10").assert()
}

#[test]
fn an_array_that_is_one_too_short_is_a_runtime_error_with_its_line_and_an_input() {
    let source = r#"#include <stdio.h>
        struct { int piles[10000], spare; } all;
        int main(void) {
            int cases, count, sum;
            for (scanf("%d", &cases); cases-- && scanf("%d", &count);) {
                for (sum = 0; count; count--) scanf("%d", &all.piles[count]), sum ^= all.piles[count];
                puts(sum ? "Yes" : "No");
            }
        }"#;
    let scratch = Scratch::new();
    let run = check("p2197", &scratch.write("short.c", source)).assert().code(1);
    let run =
        run.stdout(starts_with("Runtime Error").and(contains("fault    line 6: index 10000")));
    run.stdout(contains("p2197/short-1/case.in"));
    let input = CATALOGUE.target_folder().join("judge/failures/p2197/short-1/case.in");
    assert!(fs::read_to_string(input).unwrap().contains("\n10000\n"));
}

#[test]
fn an_overrun_counts_even_after_other_undefined_behaviour() {
    let overrun = "std::vector<int> v(1); v.reserve(9); v[1] = 1;";
    let source = nim_source("#include <vector>", &format!("{OVERFLOW} {overrun} {NIM_ANSWER}"));
    on_sample("a.cpp", source)
        .code(1)
        .stdout(contains("line 7: an index is outside its container"));
}

#[test]
fn the_address_of_a_vectors_end_is_no_overrun_but_a_write_there_is() {
    let with = |statement: &str| {
        let sorting = "std::vector<int> v(2); v.reserve(9); std::sort(&v[0], &v[2]);";
        let answer = format!("{sorting} {statement} {NIM_ANSWER}");
        on_sample("a.cpp", nim_source("#include <algorithm>\n#include <vector>", &answer))
    };
    with("v[1] = 1;").success();
    with("v[2] = 1;").code(1).stdout(contains("line 8: it reads or writes outside an array"));
}

#[test]
fn reading_into_two_elements_does_not_hide_an_overrun_of_a_container() {
    let reading = r#"std::vector<int> v(2); sscanf("1 2", "%d %d", &v[0], &v[1]);"#;
    let answer = format!("{reading} std::deque<int> d(1); d[1] = 1; {NIM_ANSWER}");
    let run = on_sample("a.cpp", nim_source("#include <deque>\n#include <vector>", &answer));
    run.code(1).stdout(contains("line 8: an index is outside its container"));
}

#[test]
fn an_overrun_on_an_illegal_input_is_only_a_warning() {
    let scratch = Scratch::new();
    let source =
        nim_source("struct { int few[9], spare; } all;", "all.few[sum % 10] = 1; puts(\"Yes\");");
    let program = scratch.write("a.c", source);
    scratch.write("1.out", "Yes\n");
    for (pile, status) in [(9, 1), (1_000_000_009, 0)] {
        let case = scratch.write("1.in", format!("1\n1\n{pile}\n"));
        let run = check("p2197", &program).arg("--case").arg(case).assert();
        run.code(status).stdout(contains("line 7: index 9 out of bounds"));
    }
}

#[test]
fn a_class_sees_the_warning_in_the_row_and_in_json() {
    let scratch = Scratch::new();
    scratch.write("shift.c", nim_source("", &format!("{OVERFLOW} {NIM_ANSWER}")));
    let run = check_sample("p2197", scratch.path()).assert().success();
    run.stdout(contains("; warning: line 7: shift exponent 40"));
    let json = check_sample("p2197", scratch.path()).arg("--json").output().unwrap().stdout;
    let json: serde_json::Value = serde_json::from_slice(&json).unwrap();
    assert!(json[0]["warnings"][0].as_str().unwrap().starts_with("line 7: shift exponent 40"));
}

#[test]
fn a_deep_recursion_that_fits_gets_no_warning() {
    let dive = "int dive(int n) { char pad[999]; pad[n % 9] = n; return n ? dive(n - 1) + (pad[n % 9] & 0) : 0; }";
    let source = nim_source(dive, &format!("if (!dive(2000000)) {NIM_ANSWER}"));
    on_sample("deep.c", source).success().stdout(contains("WARNING").not());
}

#[test]
fn a_failure_names_its_line() {
    for (name, answer, line) in [
        ("null.c", "*(volatile int *) 8 = sum;", "fault    line 7: it reads or writes memory"),
        ("zero.c", r#"printf("%d", sum / (count + 1));"#, "fault    line 7: division by zero"),
        ("throw.cpp", "throw 1;", "fault    line 7: the program aborts"),
        (
            "order.c",
            r#"puts(sum ^ 0 == 0 ? "Yes" : "No");"#,
            "compiler line 7: suggest parentheses",
        ),
    ] {
        on_sample(name, nim_source("", answer)).code(1).stdout(contains(line));
    }
}

#[test]
fn an_inline_function_in_c_does_not_stop_the_sanitizers() {
    let source = nim_source("inline int next(int n) { return n + 2147483647; }", "next(9 + sum);");
    on_sample("a.c", source).stdout(contains("fault    line 1: signed integer overflow"));
}

#[test]
fn python_buffers_its_output_whatever_the_users_environment() {
    if is_installed(Language::Python) {
        let scratch = Scratch::new();
        let file = scratch.write("a.py", "import os\nprint('No\\nYes')\nos._exit(0)");
        let run = check_sample("p2197", &file).env("PYTHONUNBUFFERED", "1").assert();
        run.code(1).stdout(contains("found the end of the output"));
    }
}

#[test]
fn endless_recursion_is_called_that_and_shrunk() {
    let endless =
        "volatile int sink; int down(int n) { if (n) sink = down(n - 2) + sink; return n; }";
    let source = nim_source(endless, &format!("down(sum); {NIM_ANSWER}"));
    let scratch = Scratch::new();
    let mut command = check("p2197", &scratch.write("endless.c", source));
    let run = command.args(["--memory-factor=0.3", "--time-factor=10"]).assert().code(1);
    run.stdout(contains("line 1: endless recursion").and(contains("Input:\n  1\n  1\n  1\n")));
    if is_installed(Language::Python) {
        on_sample("a.py", "def f(): f()\nf()")
            .stdout(contains("hint     this is endless recursion"));
    }
}

#[test]
fn the_usual_causes_get_a_hint() {
    let redirect = r#"freopen("nim.out", "w", stdout);"#;
    let opens = nim_source("", &format!("{redirect} {NIM_ANSWER}"));
    on_sample("a.c", opens).code(1).stdout(contains("hint     it opens a file"));
    let guarded = nim_source("", &format!("\n#ifndef ONLINE_JUDGE\n{redirect}\n#endif\n"));
    on_sample("a.c", guarded).code(1).stdout(contains("hint").not());

    let pauses = nim_source("#include <stdlib.h>", &format!(r#"{NIM_ANSWER} system("pause");"#));
    on_sample("a.c", pauses).success().stdout(contains(r#"WARNING  remove `system("pause")`"#));
    let windows = nim_source("", r#"printf("%I64d", 1LL);"#);
    on_sample("a.cpp", windows).code(1).stdout(contains("hint     `%I64d` works only on Windows"));
    let run = on_sample("a.c", c_source("__int64 n;"));
    run.stdout(starts_with("Compile Error\n  hint     `__int64` exists only on Windows"));
    let utf16: Vec<u8> = c_source("").encode_utf16().flat_map(u16::to_le_bytes).collect();
    on_sample("a.c", utf16).code(1).stdout(contains("save it as UTF-8"));
}

#[test]
fn a_failure_links_the_editorials_traps_and_names_none() {
    let body = r#"long long a, b; scanf("%lld %lld", &a, &b);
        if (a > b) a ^= b, b ^= a, a ^= b;
        puts((long long) ((b - a) * 1.618033988749895) == a ? "0" : "1");"#;
    let scratch = Scratch::new();
    let run = check("p2252", &scratch.write("double.c", c_source(body))).assert().code(1);
    let link = r"\n  traps +common mistakes in this problem: .*p2252/editorial.md#traps\n";
    run.stdout(is_match(link).unwrap().and(contains("double is not precise").not()));
}

#[test]
fn a_strict_checker_casts_no_doubt_on_a_right_stored_answer() {
    let scratch = Scratch::new();
    let mut command = check_sample("hdu1846", &scratch.write("a.c", c_source("")));
    command.arg("--checker").arg(scratch.write("never.c", c_source("exit(1);")));
    command.assert().code(1).stdout(contains("differs").not());
}
