//! On a Windows judge, `long` has 32 bits, and the stack may be small.

use assert_cmd::assert::Assert;
use catalogue::Problem;
use judge::export::Export;
use judge::referee::Referee;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{
    CATALOGUE, NIM_ANSWER, Scratch, bash_source, check_sample, nim_source, runner,
};

fn on_hdu(name: &str, before: &str, answer: &str) -> Assert {
    let source = format!("{before}\n{}", bash_source(answer));
    check_sample("hdu1846", &Scratch::new().write(name, source)).assert()
}

#[test]
fn long_has_32_bits_in_every_spelling_and_nothing_else_changes() {
    let answer = r#"
        char text[99];
        long small[2] = {0, 7};
        int ld = 4, along = 9 %ld;
        sscanf("-5", "%ld", small);
        sprintf(text, "%3ld %ld %%ld long %lld", small[0], small[1], 1LL << 40);
        if (sizeof(long int) + sizeof(unsigned long) + sizeof(long unsigned int) == 12
            && sizeof(1L) + sizeof(0xfUL) == 8 && LONG_MAX == 2147483647 && along == 1
            && sizeof(long long) + sizeof(long unsigned long) + sizeof(1ULL) == 24
            && sizeof(long double) == sizeof(1.0L) && sizeof(1.0L) > 8
            && !strcmp(text, " -5 7 %" "ld long 1099511627776")) puts(winner);"#;
    for name in ["a.c", "a.cpp"] {
        let run = on_hdu(name, "#include <limits.h>\n#include <string.h>", answer);
        run.success().stdout(contains("`long` has 32 bits").and(contains("WARNING").not()));
    }
}

#[test]
#[cfg(all(unix, target_pointer_width = "64"))]
fn long_keeps_its_size_for_a_linux_judge() {
    let source = nim_source("", &format!("if (sizeof(long) == 8) {NIM_ANSWER}"));
    check_sample("p2197", &Scratch::new().write("a.c", source)).assert().success();
}

#[test]
fn an_exported_set_defeats_a_program_that_needs_a_larger_long() {
    let (scratch, runner) = (Scratch::new(), runner());
    scratch.write("wrong/small-long.c", bash_source("if (sizeof(long) == 8) puts(winner);"));
    let original = CATALOGUE.find("hdu1846").unwrap();
    let referee = Referee::start(&CATALOGUE, original).unwrap();
    let problem = Problem { folder: scratch.path().into(), ..original.clone() };
    let export =
        Export { catalogue: &CATALOGUE, runner: &runner, problem: &problem, referee: &referee };
    let warnings = export.scored_set(4, 1).unwrap().warnings;
    assert!(warnings.is_empty(), "{warnings:?}");
}

#[test]
fn a_file_that_cannot_be_rewritten_is_not_blamed() {
    let run = on_hdu("a.cpp", "void read(int) {} void read(long) {}", "puts(winner);");
    run.success().stdout(contains("WARNING  `long` has 32 bits on HDU, but"));
}

#[test]
#[cfg(unix)]
fn the_stack_is_small_unless_the_file_asks_for_more() {
    let answer = "volatile char table[4 << 20]; table[n] = 1; if (table[n]) puts(winner);";
    let run = on_hdu("a.c", "", answer).code(1);
    run.stdout(starts_with("Runtime Error").and(contains("passes with a larger stack")));
    let pragma = r#"#pragma comment(linker, "/STACK:102400000,102400000")"#;
    on_hdu("a.c", pragma, answer).success().stdout(contains("only Visual C++"));
}

#[test]
fn a_macro_called_long_keeps_its_meaning() {
    let before = "#include <stdio.h>\n#include <stdlib.h>\n#define long long long";
    on_hdu("a.cpp", before, "if (sizeof(long) == 8) puts(winner);").success();
}

#[test]
fn names_that_only_unix_declares_are_free() {
    let before = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>
        typedef unsigned long long ulong, uint;
        int link[9], random[9], index[9], select[9], bcmp[9], getline[9];";
    let answer = r#"if (sizeof(uint) == 8 && !strcasecmp("a", "A")) puts(winner);"#;
    for name in ["a.c", "a.cpp"] {
        on_hdu(name, before, answer).success();
    }
}

#[test]
fn int64_t_is_long_long() {
    let before = "#include <stdint.h>\n#include <algorithm>";
    let answer = "if (std::max(int64_t(n), 0LL) && std::max(uint64_t(n), 0ULL)) puts(winner);";
    on_hdu("a.cpp", before, answer).success();
}

#[test]
fn a_name_stays_free_when_the_check_adds_a_header_for_an_old_judge() {
    let answer = "memset(index, 0, sizeof index); puts(winner);";
    on_hdu("a.cpp", "#include <iostream>\nint index[9];", answer).success();
}

#[test]
fn advice_to_include_a_header_does_not_bring_it_in() {
    let source = "int main() { return EOF + 1; }";
    let run = check_sample("hdu1846", &Scratch::new().write("a.c", source)).assert();
    run.code(1).stdout(starts_with("Compile Error"));
}
