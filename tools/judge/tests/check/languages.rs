//! Right programs are accepted in every language, and broken ones do not compile.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use catalogue::Judge;
use judge::compile::{BuildError, Compiler, Language};
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{CATALOGUE, Scratch, bash_source, check, compile, is_installed, runner};

fn right(name: &str) -> std::path::PathBuf {
    Path::new("tests/check/right").join(name)
}

fn check_sample(id: &str, program: &Path) -> Assert {
    crate::support::check_sample(id, program).assert()
}

#[test]
fn accepts_c_under_the_tightest_memory_limit() {
    check("poj1704", &right("poj1704.c")).assert().success().stdout(starts_with("Accepted"));
}

#[test]
fn accepts_cpp() {
    if is_installed(Language::Cpp) {
        check_sample("hdu2516", &right("hdu2516.cpp")).success().stdout(starts_with("Accepted"));
    }
}

#[test]
fn accepts_python_though_its_interpreter_fills_the_memory_limit() {
    if is_installed(Language::Python) {
        let run = check_sample("poj1704", &right("poj1704.py")).success();
        run.stdout(starts_with("Accepted").and(contains("for Python to start")));
    }
}

#[test]
fn accepts_java_though_its_runtime_fills_the_memory_limit() {
    if is_installed(Language::Java) {
        let run = check_sample("poj1704", &right("poj1704.java")).success();
        run.stdout(contains("for Java to start").and(contains("WARNING").not()));
    }
}

#[test]
fn java_in_a_package_or_another_class_runs_with_a_warning() {
    let main = r#"public static void main(String[] a) { System.out.println("first\nsecond"); }"#;
    for (name, start) in
        [("Game.java", "public class Game"), ("a.java", "package a.b;\nclass Main")]
    {
        if is_installed(Language::Java) {
            let file = Scratch::new();
            let run = check_sample("hdu1846", &file.write(name, format!("{start} {{ {main} }}")));
            run.success().stdout(contains("most judges need a class called `Main`"));
        }
    }
}

#[test]
fn accepts_pascal_and_leaves_nothing_beside_it() {
    if is_installed(Language::Pascal) {
        let scratch = Scratch::new();
        let file = scratch.write("第 1 题.pas", fs::read(right("hdu1846.pas")).unwrap());
        check_sample("hdu1846", &file).success().stdout(starts_with("Accepted"));
        assert_eq!(fs::read_dir(scratch.path()).unwrap().count(), 1);
    }
}

#[test]
fn an_endless_compile_is_stopped() {
    let source = "#![allow(long_running_const_eval)] const N: u8 = loop {}; fn main() { N; }";
    let runner = runner();
    let mut compiler = Compiler::new(&CATALOGUE, &runner, Judge::Luogu);
    compiler.time_limit = std::time::Duration::from_millis(300);
    let error = compiler.compile(&Scratch::new().write("a.rs", source)).err().unwrap();
    let BuildError::Compile { messages } = error else { panic!("{error}") };
    assert!(messages.contains("too much CPU time"));
}

#[test]
fn accepts_an_executable_that_ends_lines_with_crlf() {
    let scratch = Scratch::new();
    let ending = if cfg!(windows) { r"\n" } else { r"\r\n" };
    let source = scratch.write("crlf.c", bash_source(&format!(r#"printf("%s{ending}", winner);"#)));
    check_sample("hdu1846", compile(&source).unwrap().path.as_path()).success();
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
    files.extend(is_installed(Language::Python).then_some(("a.py", "oops oops")));
    files.extend(is_installed(Language::Java).then_some(("a.java", "class Main { oops }")));
    files.extend(is_installed(Language::Pascal).then_some(("a.pas", "begin oops end.")));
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
