//! Right programs are accepted in every language, and broken ones do not compile.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use judge::program::compile;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{CATALOGUE, Scratch, bash_source, check, is_installed};

fn right(name: &str) -> std::path::PathBuf {
    Path::new("tests/check/right").join(name)
}

/// Runs the sample alone, where only the compiling is in question.
fn check_sample(id: &str, program: &Path) -> Assert {
    let sample = CATALOGUE.find(id).unwrap().data_folder.join("sample-1.in");
    check(id, program).arg("--case").arg(sample).assert()
}

#[test]
fn accepts_c_under_the_tightest_memory_limit() {
    check("poj1704", &right("poj1704.c")).assert().success().stdout(starts_with("Accepted"));
}

#[test]
fn accepts_cpp() {
    if is_installed("c++") {
        check_sample("hdu2516", &right("hdu2516.cpp")).success().stdout(starts_with("Accepted"));
    }
}

#[test]
fn accepts_python_though_its_interpreter_fills_the_memory_limit() {
    if is_installed("python3") {
        let run = check_sample("poj1704", &right("poj1704.py")).success();
        run.stdout(starts_with("Accepted").and(contains("for Python to start")));
    }
}

#[test]
fn accepts_an_executable_that_ends_lines_with_crlf() {
    let scratch = Scratch::new();
    let ending = if cfg!(windows) { r"\n" } else { r"\r\n" };
    let source = scratch.write("crlf.c", bash_source(&format!(r#"printf("%s{ending}", winner);"#)));
    check_sample("hdu1846", compile(&CATALOGUE, &source).unwrap().path()).success();
}

#[test]
fn accepts_plain_rust_with_a_module_named_like_a_library() {
    let source = r#"mod common { pub const ANSWER: &str = "first\nsecond"; }
        fn main() { println!("{}", common::ANSWER); }"#;
    check_sample("hdu1846", &Scratch::new().write("第 1 题.rs", source)).success();
}

#[test]
fn accepts_an_edited_copy_of_a_solution() {
    let solution = fs::read_to_string(CATALOGUE.root.join("problems/hdu1846/src/main.rs")).unwrap();
    let edited = solution + "fn _joined() -> String { itertools::join([1, 2], \" \") }";
    check_sample("hdu1846", &Scratch::new().write("copy.rs", edited)).success();
}

#[test]
fn a_compile_error_shows_the_compilers_words() {
    let mut files = vec![("a.c", "int main() { oops; }"), ("a.rs", "fn main() { oops; }")];
    files.extend(is_installed("python3").then_some(("a.py", "oops oops")));
    for (name, source) in files {
        let run = check("hdu1846", &Scratch::new().write(name, source)).assert();
        run.code(1).stdout(starts_with("Compile Error").and(contains("oops")));
    }
}

#[test]
#[cfg(unix)]
fn a_missing_compiler_is_named() {
    for (name, tool) in [("a.c", "`cc`"), ("a.cpp", "`c++`"), ("a.py", "`python3`")] {
        let scratch = Scratch::new();
        let mut command = check("hdu1846", &scratch.write(name, ""));
        let run = command.env("CARGO", env!("CARGO")).env("PATH", scratch.path()).assert();
        run.code(2).stdout("").stderr(contains(format!("install {tool}")));
    }
}
