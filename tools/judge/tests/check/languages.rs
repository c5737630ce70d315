//! Right programs are accepted in every language, and broken ones do not compile.

use std::fs;
use std::path::Path;

use assert_cmd::assert::Assert;
use catalogue::Judge;
use judge::compile::{BuildError, Compiler, Language};
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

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
fn java_needs_the_class_main_and_gets_twice_the_time_on_hdu() {
    if !is_installed(Language::Java) {
        return;
    }
    let main = r#"public static void main(String[] a) { System.out.println("first\nsecond"); }"#;
    let scratch = Scratch::new();
    let run =
        |start| check_sample("hdu1846", &scratch.write("a.java", format!("{start} {{ {main} }}")));
    for start in ["public class Game", "package a.b;\nclass Main"] {
        run(start).code(1).stdout(contains("HDU needs a class called `Main`"));
    }
    // The limit also includes the time that Java needs to start.
    run("public class Main").success().stdout(is_match(r"ms of [2-9]\d{3} ms").unwrap());
}

#[test]
fn javas_main_may_be_inherited() {
    let source = r#"class Template {
            public static void main(String[] a) { System.out.println("first\nsecond"); }
        }
        public class Main extends Template {}"#;
    if is_installed(Language::Java) {
        check_sample("hdu1846", &Scratch::new().write("a.java", source)).success();
    }
}

#[test]
fn java_may_have_any_class_on_codeforces() {
    let source = r#"// public class Old {
        class Reader { static class Inner {} Object type = Reader.class; String text = "}"; }
        public final class Solution {
            public static void main(String[] a) { System.out.println("3 3"); }
        }"#;
    if is_installed(Language::Java) {
        let run = check_sample("cf388c", &Scratch::new().write("388C.java", source));
        run.stdout(contains("Actual:\n  3 3").and(contains("WARNING").not()));
    }
}

#[test]
fn pascals_integer_has_the_judges_size() {
    if is_installed(Language::Pascal) {
        let scratch = Scratch::new();
        let file = scratch.write("a.pas", "begin writeln('bytes ', sizeof(integer)) end.");
        for (id, size) in [("cf388c", "bytes 4"), ("agc002e", "bytes 4"), ("p2197", "bytes 2")] {
            check_sample(id, &file).stdout(contains(size));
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
