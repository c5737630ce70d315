//! A file is built as its judge would build it.

use assert_cmd::assert::Assert;
use catalogue::Judge;
use judge::compile::Compiler;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{
    CATALOGUE, NIM_ANSWER, Scratch, bash_source, c_source, check_sample, nim_source, runner,
};

fn on_luogu(name: &str, source: String, options: &[&str]) -> Assert {
    check_sample("p2197", &Scratch::new().write(name, source)).args(options).assert()
}

fn on_hdu(name: &str, source: String) -> Assert {
    check_sample("hdu1846", &Scratch::new().write(name, source)).assert()
}

fn without_remark() -> impl Predicate<str> {
    starts_with("Accepted").and(contains("WARNING").not()).and(contains("pick").not())
}

#[test]
fn each_judge_has_its_default_standard_and_macros() {
    let source = c_source(
        "printf(\"%ld\", (long) __cplusplus / 100);\n#ifdef ATCODER\nputs(\" there\");\n#endif\n",
    );
    let (scratch, runner) = (Scratch::new(), runner());
    let file = scratch.write("a.cpp", source);
    let printed = |judge| {
        let program = Compiler::new(&CATALOGUE, &runner, judge).compile(&file).unwrap().program;
        String::from_utf8(std::process::Command::new(&program.path).output().unwrap().stdout)
            .unwrap()
    };
    let judges = [Judge::Luogu, Judge::Poj, Judge::Uva, Judge::Codeforces];
    assert_eq!(judges.map(printed), ["2014", "1997", "2011", "2017"]);
    let atcoder = printed(Judge::AtCoder);
    assert!(atcoder.as_str() > "2021" && atcoder.contains("there"), "{atcoder}");
}

#[test]
fn another_standard_of_the_judge_is_used_and_named() {
    let source = nim_source("#include <bit>\nint ones = std::popcount(7u);", NIM_ANSWER);
    let run = on_luogu("a.cpp", source.clone(), &[]).success();
    run.stdout(contains("does not build as C++14: pick C++20").and(contains("WARNING").not()));
    on_luogu("a.cpp", source.clone(), &["--std", "C++20"]).stdout(without_remark());
    on_luogu("a.cpp", source.clone(), &["--std=c++17"])
        .code(1)
        .stdout(starts_with("Compile Error"));
    on_luogu("a.cpp", source, &["--std=-ofile"]).code(2).stderr(contains("expected a standard"));
}

#[test]
fn a_chosen_standard_is_held_against_the_judge_and_kept_for_the_repeat() {
    let run = on_luogu("a.c", nim_source("", "puts(\"?\");"), &["--std=c11"]).code(1);
    run.stdout(contains("Luogu does not offer C11").and(contains(" --std c11\n")));
    on_luogu("a.c", nim_source("", NIM_ANSWER), &["--std=c++17"]).stdout(without_remark());
}

#[test]
fn the_errors_are_those_of_the_standard_that_fits_best() {
    let source = nim_source("#include <bit>\nint ones = std::popcount(7u);", "oops;");
    on_luogu("a.cpp", source, &[]).code(1).stdout(contains("oops").and(contains("popcount").not()));
}

#[test]
fn luogu_sets_its_environment_variable() {
    let answer = format!(r#"if (!strcmp(getenv("ONLINE_JUDGE"), "luogu")) {NIM_ANSWER}"#);
    let source = nim_source("#include <stdlib.h>\n#include <string.h>", &answer);
    on_luogu("a.c", source, &[]).stdout(without_remark());
}

#[test]
fn the_old_windows_dialects_build_for_hdu() {
    let wide = r#"char text[99]; unsigned __int64 big;
        sscanf("9000000000", "%I64u", &big);
        if (big == 9000000000ULL && sprintf(text, "%12I64d", big) == 12) puts(winner);"#;
    for name in ["a.c", "a.cpp"] {
        on_hdu(name, bash_source(wide)).stdout(without_remark());
    }
    let no_headers = r#"#include <iostream>
        using namespace std;
        int next[2];
        #if 0
        先手必胜，除非整除。
        #endif
        int main() {
            char line[99];
            for (gets(line); gets(line) && strlen(line); ) {
                sscanf(line, "%d %d", next, next + 1);
                sort(next, next + 1);
                puts(next[0] % (next[1] + 1) ? "first" : "second");
            }
        }"#;
    on_hdu("a.cpp", no_headers.into()).stdout(without_remark());
}

#[test]
fn void_main_may_return_and_may_follow_a_comment_that_mentions_it() {
    for parameters in ["", "void", "int count, const char *words[]"] {
        let source = format!(
            r#"#include <stdio.h>
            // void main() {{
            void main({parameters}) // the start
            {{ printf("first\nsecond\n"); return; }}"#
        );
        for name in ["a.c", "a.cpp"] {
            on_hdu(name, source.clone()).stdout(without_remark());
        }
    }
}

#[test]
fn void_main_and_a_global_called_index_work_for_hdu() {
    let source = r#"#include <stdio.h>
        #include <string.h>
        int index;
        void main() { index = printf("first\nsecond\n"); }"#;
    for name in ["a.c", "a.cpp"] {
        on_hdu(name, source.into()).stdout(without_remark());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn old_judges_forgive_a_missing_return() {
    let say = "#include <cstdio>\nint say(const char *word) { puts(word); }\n";
    let run = on_hdu("a.cpp", say.to_owned() + &bash_source("say(winner);"));
    run.success().stdout(contains("WARNING  line 2: execution reached the end"));
}

#[test]
fn cses_does_not_define_online_judge() {
    let (scratch, runner) = (Scratch::new(), runner());
    let file = scratch.write("a.c", c_source("return ONLINE_JUDGE;"));
    let builds = |judge| Compiler::new(&CATALOGUE, &runner, judge).compile(&file).is_ok();
    assert_eq!([Judge::Cses, Judge::Spoj].map(builds), [false, true]);
}

#[test]
#[cfg(target_arch = "x86_64")]
fn only_some_judges_build_for_their_own_processor() {
    let (scratch, runner) = (Scratch::new(), runner());
    let file = scratch.write("a.c", c_source("return __SSE4_2__;"));
    let builds = |judge| Compiler::new(&CATALOGUE, &runner, judge).compile(&file).is_ok();
    assert_eq!([Judge::Luogu, Judge::Cses].map(builds), [true, false]);
}

#[test]
#[cfg(unix)]
fn the_memory_factor_raises_the_limit() {
    let hoard = "volatile char block[140 << 20];";
    let answer =
        format!("for (pile = 0; pile < 140 << 20; pile += 4096) block[pile] = 1; {NIM_ANSWER}");
    let run = |options| on_luogu("a.c", nim_source(hoard, &answer), options);
    run(&["--time-factor=20"]).code(1).stdout(starts_with("Memory Limit Exceeded"));
    run(&["--time-factor=20", "--memory-factor=2"]).success().stdout(contains("of 256000 KB"));
}
