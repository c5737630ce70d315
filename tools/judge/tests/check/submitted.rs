//! What is judged is what would be submitted: one file, alone, that the judge takes.

use assert_cmd::assert::Assert;
use judge::compile::Language;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{NIM_ANSWER, Scratch, bash_source, check_sample, is_installed, nim_source};

const NIM_IN_PYTHON: &str = "print('No\\nYes')";

fn on_sample(id: &str, name: &str, source: impl AsRef<[u8]>) -> Assert {
    check_sample(id, &Scratch::new().write(name, source)).assert()
}

fn compile_error(reason: &str) -> impl Predicate<str> {
    starts_with("Compile Error").and(contains(reason.to_owned()))
}

#[test]
fn what_luogu_refuses_is_a_compile_error() {
    let long = format!("/* {} */", "x".repeat(50_000));
    for (before, reason) in [
        (" # pragma  GCC optimize(2)", "Luogu refuses `#pragma GCC optimize`"),
        (r#"_Pragma("GCC optimize(2)")"#, "Luogu refuses `#pragma GCC optimize`"),
        (r#"__attribute__((aligned(8), optimize("O3"))) void f() {}"#, "the attribute `optimize`"),
        ("#include <math.h>\ndouble pi = M_PI;", "M_PI"),
        (&long, "bytes, and Luogu takes 50000"),
    ] {
        let run = on_sample("p2197", "a.c", nim_source(before, NIM_ANSWER));
        run.code(1).stdout(compile_error(reason));
    }
}

#[test]
fn a_mere_mention_is_not_refused() {
    let before = r##"// #pragma GCC optimize(2)
        #ifndef ONLINE_JUDGE
        #pragma GCC optimize(3)
        #include "/home/me/debug.h"
        #endif
        const char *text = "#pragma GCC optimize";
        __attribute__((noinline)) void optimize(int n) {}"##;
    on_sample("p2197", "a.c", nim_source(before, NIM_ANSWER)).success();
}

#[test]
fn uva_refuses_syntax_that_is_newer_than_its_compiler() {
    for statement in ["int pair[2] = {}; auto [a, b] = pair;", "if (int n = 0; n) {}"] {
        let run = on_sample("uva1378", "a.cpp", format!("int main() {{ {statement} }}"));
        run.code(1).stdout(compile_error("UVa refuses the syntax of C++17"));
    }
}

#[test]
fn poj_refuses_what_its_compilers_lack() {
    let poj = |source: &str| on_sample("poj1704", "a.cpp", source).code(1);
    poj("#include<bits/stdc++.h>\nint main() {}").stdout(compile_error("bits/stdc++.h"));
    poj("int main() { constexpr int n = 0; }").stdout(compile_error("constexpr"));
    poj("int main() { [] {}(); }").stdout(compile_error("POJ refuses lambda expressions"));
    poj("int main() { int a[1]; for (int n : a); }").stdout(compile_error("range-based"));
    poj("struct S { int n = 0; }; int main() {}").stdout(compile_error("member initializers"));
    let nested = "template <class T> struct Box {}; Box<Box<int>> box; int main() {}";
    poj(nested).stdout(starts_with("Wrong Answer"));
    poj(&format!("{nested} void f() {{ [] {{}}(); }}")).stdout(compile_error("lambda"));
}

#[test]
fn a_standard_that_is_only_assumed_gives_a_warning() {
    let modern = bash_source("constexpr int unused = 0; puts(winner);");
    on_sample("hdu1846", "a.cpp", modern).success().stdout(contains("HDU may refuse it as C++98"));
}

#[test]
fn a_second_c_file_is_a_compile_error() {
    let scratch = Scratch::new();
    let header = scratch.write("own.h", "int own;\n");
    for (name, reason) in [("own.h", "paste own.h"), (header.to_str().unwrap(), "takes one file")] {
        let file = scratch.write("a.c", nim_source(&format!("#include \"{name}\""), NIM_ANSWER));
        check_sample("p2197", &file).assert().code(1).stdout(compile_error(reason));
    }
}

#[test]
fn a_second_pascal_file_is_a_compile_error_unless_it_is_left_out() {
    if is_installed(Language::Pascal) {
        let scratch = Scratch::new();
        let include = format!("{{$I '{}'}}", scratch.write("own.inc", "").display());
        let program = "begin writeln('No'); writeln('Yes') end.";
        let run = on_sample("p2197", "a.pas", format!("{include} {program}"));
        run.code(1).stdout(compile_error("own.inc"));
        let unused = format!("{{$IFDEF LOCAL}} {include} {{$ENDIF}} {program}");
        on_sample("p2197", "a.pas", unused).success();
    }
}

#[test]
fn a_python_package_that_the_judge_lacks_is_missing_even_if_it_is_installed() {
    if is_installed(Language::Python) {
        let installed = Scratch::new();
        installed.write("sortedcontainers.py", "");
        let folder = installed.path().display();
        let source = format!(
            "import sys; sys.path.append(r'{folder}'); import sortedcontainers; print('First')"
        );
        on_sample("agc002e", "a.py", &source).success();
        let missing = contains("No module named 'sortedcontainers'");
        on_sample("cf388c", "a.py", &source).code(1).stdout(starts_with("Runtime").and(missing));
    }
}

#[test]
fn a_helper_may_have_a_second_file_and_what_the_judge_refuses() {
    let scratch = Scratch::new();
    scratch.write("own.h", "#define VERDICT 0\n");
    let checker = "#pragma GCC optimize(2)\n#include \"own.h\"\nint main() { return VERDICT; }";
    let mut check = check_sample("p2197", &scratch.write("a.c", "int main() {}"));
    check.arg("--checker").arg(scratch.write("checker.c", checker)).assert().success();
}

#[test]
fn rust_that_needs_bundling_is_judged_as_its_bundle() {
    let scratch = Scratch::new();
    let main = r#"mod own; fn main() { proconio::input! { _n: u8 } println!("{}", own::ANSWER); }"#;
    let file = scratch.write("a.rs", main);
    scratch.write("own.rs", r#"pub const ANSWER: &str = "No\nYes";"#);
    check_sample("p2197", &file).assert().success().stdout(contains("cargo judge bundle p2197 "));

    scratch.write("own.rs", "\npub const ANSWER: &str = oops;");
    check_sample("p2197", &file).assert().code(1).stdout(compile_error("own.rs:2: "));
}

#[test]
fn rust_that_the_judge_takes_is_not_bundled() {
    let plain = r#"fn main() { let gen = "Yes"; println!("{gen}"); }"#;
    let run = on_sample("cf388c", "a.rs", plain);
    run.stdout(contains("pick edition 2021").and(contains("its bundle").not()));

    let with_crate =
        r#"#[cfg(atcoder)] fn main() { println!("{}", itertools::join(["First"], "")); }"#;
    on_sample("agc002e", "a.rs", with_crate).success().stdout(contains("its bundle").not());
}

#[test]
fn a_language_that_the_judge_lacks_is_practice() {
    let run = on_sample("hdu1846", "a.rs", r#"fn main() { println!("first\nsecond"); }"#);
    run.success().stdout(contains("HDU takes no Rust, so this is only practice"));
}

#[test]
fn python_sees_neither_its_neighbours_nor_its_own_name() {
    if is_installed(Language::Python) {
        let scratch = Scratch::new();
        scratch.write("bisect.py", "raise SystemExit(3)");
        let source = format!("from heapq import heappush\nimport bisect\n{NIM_IN_PYTHON}");
        check_sample("p2197", &scratch.write("heapq.py", source)).assert().success();
    }
}

#[test]
fn the_users_variables_reach_neither_the_compiler_nor_the_program() {
    let scratch = Scratch::new();
    scratch.write("stdlib.h", "#error from CPATH");
    let answer = format!(r#"if (!getenv("LOCAL") && !getenv("HOME")) {NIM_ANSWER}"#);
    let file = scratch.write("a.c", nim_source("#include <stdlib.h>", &answer));
    let mut check = check_sample("p2197", &file);
    check.env("LOCAL", "1").env("CPATH", scratch.path()).assert().success();
}

#[test]
fn a_library_that_only_the_judge_has_is_not_the_programs_fault() {
    let mut files = vec![
        ("agc002e", "a.cpp", "#include <atcoder/not_installed>", "ac-library"),
        ("agc002e", "a.rs", "fn main() { num::integer::gcd(1, 2); }", "lacks `num`"),
    ];
    if cfg!(unix) {
        files.push(("hdu1846", "a.c", r#"int main() { scanf_s(""); }"#, "on Windows"));
    }
    if is_installed(Language::Python) {
        // This hides the package, in case it is installed.
        files.push((
            "agc002e",
            "a.py",
            "import sys; sys.path.clear(); import scipy",
            "pip install",
        ));
    }
    for (id, name, source, advice) in files {
        on_sample(id, name, source).code(2).stderr(contains(advice));
        on_sample("cses2207", name, source).code(1);
    }
}

#[test]
#[cfg(unix)]
fn the_judges_rustc_is_used_if_rustup_lists_it() {
    use std::os::unix::fs::PermissionsExt;
    use std::{env, fs};

    let scratch = Scratch::new();
    let script = |name: &str, text: String| {
        let file = scratch.write(name, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(&file, fs::Permissions::from_mode(0o755)).unwrap();
        file
    };
    let old = r#"[ "$1" = --version ] && echo rustc 1.75.0 || ! echo the old rustc refuses"#;
    let old = script("old-rustc", old.into());
    let path = format!("{}:{}", scratch.path().join("bin").display(), env::var("PATH").unwrap());
    let file = scratch.write("a.rs", "fn main() {}");
    let check_with = |toolchain: &str| {
        let answers = format!("[ $1 = which ] && echo '{}' || echo {toolchain}", old.display());
        script("bin/rustup", answers);
        check_sample("cses2207", &file).env("PATH", &path).env_remove("RUSTC").assert()
    };
    let run = check_with("1.75.0-x86_64-unknown-linux-gnu");
    run.stdout(compile_error("the old rustc refuses").and(contains("CSES has").not()));
    let run = check_with("1.7.0-x86_64-unknown-linux-gnu");
    run.stdout(starts_with("Wrong").and(contains("CSES has Rust 1.75.0, but this check used")));
}
