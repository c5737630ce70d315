//! `new`, in a scratch checkout that borrows the real one's libraries.

use std::fs;

use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, is_match, starts_with};

use crate::support::{CATALOGUE, Scratch, judge};

/// A workspace whose only member is an empty crate. Its lock file is the real one, which also names
/// the user's own problems, so the tests use ids that no judge has.
pub fn checkout() -> Scratch {
    let scratch = Scratch::new();
    let read = |name| fs::read_to_string(CATALOGUE.root.join(name)).unwrap();
    let root = CATALOGUE.root.to_string_lossy().replace('\\', "/");
    let manifest = read("Cargo.toml").replace("path = \"", &format!("path = \"{root}/"));
    let rest = &manifest[manifest.find("[workspace.package]").unwrap()..];
    let workspace = "[workspace]\nresolver = '3'\nmembers = ['problems/*']\n";
    scratch.write("Cargo.toml", format!("{workspace}{rest}"));
    scratch.write("Cargo.lock", read("Cargo.lock"));
    scratch.write("problems/first/Cargo.toml", "[package]\nname = 'first'\nedition = '2024'");
    scratch.write("problems/first/src/main.rs", "fn main() {}");
    scratch.write("judge-data/first/sample-1.in", "");
    scratch.write("judge-data/first/sample-1.out", "");
    scratch
}

pub fn run(checkout: &Scratch, arguments: &[&str]) -> Assert {
    let mut command = judge();
    command.current_dir(checkout.path().join("problems/first")).env("CARGO_NET_OFFLINE", "true");
    command.env("CARGO_TARGET_DIR", checkout.path().join("elsewhere")).args(arguments).assert()
}

#[test]
fn a_new_problem_is_listed_and_checked_as_it_changes() {
    let checkout = checkout();
    run(&checkout, &["new", "HDU0"]).success().stdout(contains("cargo judge check hdu0"));
    let lock = fs::read_to_string(checkout.path().join("Cargo.lock")).unwrap();
    assert!(lock.contains("name = \"hdu0\""));
    let page = |name| fs::read_to_string(checkout.path().join("problems/hdu0").join(name)).unwrap();
    assert!(page("README.md").contains("(editorial.md)"));
    assert!(page("editorial.md").starts_with("# Editorial: hdu0"));
    run(&checkout, &["list"]).success().stdout(is_match("hdu0 +HDU .*your own").unwrap());
    let limits = contains("of 3000 ms (a default)").and(contains("of 262144 KB (a default)"));
    let run_check = || run(&checkout, &["check", "hdu0"]);
    run_check().success().stdout(limits.and(contains("only its stored cases were run")));

    let main = "use itertools::Itertools; fn main() { unsafe { drop((0..1).collect_vec()) } }";
    checkout.write("problems/hdu0/src/main.rs", main);
    run_check().code(1).stdout(starts_with("Wrong Answer").and(contains("from a stored file")));

    checkout.write("problems/hdu0/src/main.rs", "fn main() { oops }");
    let table = is_match("(?s)^first +Accepted.*\nhdu0 +Compile Error.*oops.*1 of 2 accepted\n$");
    run(&checkout, &["check", "--all"]).code(1).stdout(table.unwrap());
    assert!(!checkout.path().join("target").exists());
}

#[test]
fn the_solution_of_a_problem_is_judged_as_its_bundle() {
    let checkout = checkout();
    let nim = fs::read_to_string(CATALOGUE.root.join("common/src/nim.rs")).unwrap();
    checkout.write("common/src/lib.rs", nim);
    run(&checkout, &["new", "https://www.luogu.com.cn/problem/P0"]).success();
    run(&checkout, &["check", "p0"]).success().stdout(contains("cargo judge bundle p0"));

    // Cargo builds this, but Luogu has no itertools, and a bundle has no `minmax`.
    let main = "use itertools::Itertools; fn main() { let _ = (0..1).minmax(); }";
    checkout.write("problems/p0/src/main.rs", main);
    let refusal = starts_with("Compile Error").and(contains("main.rs:1")).and(contains("minmax"));
    run(&checkout, &["check", "p0"]).code(1).stdout(refusal);
}

#[test]
fn an_address_gives_the_id_and_the_judge() {
    let checkout = checkout();
    let address = r#"cses.fi/problemset/task/0?"{id}\"#;
    run(&checkout, &["new", address]).success();
    run(&checkout, &["list"]).success().stdout(is_match("cses0 +CSES").unwrap());
    let manifest = fs::read_to_string(checkout.path().join("problems/cses0/Cargo.toml")).unwrap();
    assert!(manifest.contains(r#"url = "https://cses.fi/problemset/task/0?\"{id}\\""#));
    run(&checkout, &["new", "https://cses.fi/problemset/"])
        .code(2)
        .stderr(contains("no known form"));
}

#[test]
fn a_problem_is_recognised_by_any_of_its_addresses() {
    let checkout = checkout();
    let manifest = "[package]\nname = 'first'\n[package.metadata.problem]\n\
        url = 'https://atcoder.jp/contests/abc0/tasks/abc0_a'\n\
        luogu-mirror = 'https://www.luogu.com.cn/problem/P0'";
    checkout.write("problems/first/Cargo.toml", manifest);
    for given in [
        "https://vjudge.net/problem/AtCoder-abc0_a",
        "https://www.luogu.com.cn/problem/AT_abc0_a",
        "luogu.com.cn/problem/solution/P0",
        "P0",
    ] {
        run(&checkout, &["new", given]).code(2).stderr(contains("already exists, as `first`"));
    }
    run(&checkout, &["new", "my-first"]).success();
}

#[test]
#[cfg(target_os = "linux")]
fn a_program_gets_its_judges_stack() {
    let checkout = checkout();
    let source = r#"#include <stdio.h>
        #include <sys/resource.h>
        int main(void) { struct rlimit own; getrlimit(RLIMIT_STACK, &own); printf("%d", (int)(own.rlim_cur >> 20)); }"#;
    checkout.write("problems/first/stack.c", source);
    let package = "[package]\nname = 'first'\nedition = '2024'\n[package.metadata.problem]";
    for (judge, megabytes) in [("codeforces", "256"), ("atcoder", "1024")] {
        let facts = format!("judge = '{judge}'\nmemory-limit-kb = 1048576");
        checkout.write("problems/first/Cargo.toml", format!("{package}\n{facts}"));
        checkout.write("judge-data/first/sample-1.out", megabytes);
        run(&checkout, &["check", "first", "stack.c"]).success();
    }
}

#[test]
fn bad_facts_affect_their_own_problem_alone() {
    let checkout = checkout();
    let write_second = |facts: &str| {
        let package = "[package]\nname = 'second'\nedition = '2024'\n[package.metadata.problem]";
        checkout.write("problems/second/Cargo.toml", format!("{package}\n{facts}"));
    };
    checkout.write("problems/second/src/main.rs", "fn main() {}");
    write_second("judge = 'nowhere'");
    let error = contains("second/Cargo.toml: the key `judge`: unknown judge `nowhere`");
    run(&checkout, &["check", "second"]).code(2).stderr(error.clone());
    run(&checkout, &["check", "first"]).success().stderr("");
    run(&checkout, &["list"]).success().stdout(contains("first")).stderr(error);
    run(&checkout, &["check", "--all"]).code(2).stdout(contains("1 of 2 accepted"));

    write_second("time-limit = 5");
    let warning = "warning: unknown key `time-limit` in [package.metadata.problem] of second\n";
    run(&checkout, &["list"]).success().stdout(contains("second")).stderr(warning);
    run(&checkout, &["check", "second"]).stderr(starts_with(warning));
    run(&checkout, &["check", "first"]).success().stderr("");
}

#[test]
fn outside_a_checkout_the_judge_says_that_it_needs_one() {
    let elsewhere = Scratch::new();
    elsewhere.write("Cargo.toml", "[package]\nname = 'unrelated'");
    let run = judge().arg("list").current_dir(elsewhere.path()).assert();
    run.code(2).stdout("").stderr(contains("this needs a checkout"));
}

#[test]
fn a_bad_or_taken_id_changes_nothing() {
    let checkout = checkout();
    let kept = checkout.write("judge-data/p0/sample-1.in", "mine");
    for (ids, error) in [
        (&["", "1846", "../up", "a b", "取石子", "a.b"][..], "is no id"),
        (&["first", "FIRST", "p0"], "already exists"),
        (&["deps", "std", "nul", "com1", "common", "proconio", "end_to_end"], "is reserved"),
    ] {
        for id in ids {
            run(&checkout, &["new", id]).code(2).stdout("").stderr(contains(error));
        }
    }
    let count = |folder| fs::read_dir(checkout.path().join(folder)).unwrap().count();
    assert_eq!([count("problems"), count("judge-data")], [1, 2]);
    assert_eq!(fs::read_to_string(kept).unwrap(), "mine");
}
