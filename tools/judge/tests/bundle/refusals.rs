//! What cannot be bundled gets an error that names the user's file and line.

use catalogue::Judge;
use judge::bundle::{BundleError, Request, bundle};

use crate::support::{folder_of, request};

fn assert_refused(files: &[(&str, &str)], place: &str, reason: &str) {
    let folder = folder_of(files);
    let Err(error) = bundle(&request(&folder.path().join("main.rs"))) else {
        panic!("bundled {files:?}");
    };
    let message = format!("{error:#}");
    let place = folder.path().join(place).display().to_string();
    assert!(message.contains(&place) && message.contains(reason), "{message}");
}

#[test]
fn another_crate() {
    let main = "#[cfg(test)]\nmod tests {\n}\nmod helper;\nfn main() {}";
    let helper = "// 工具\nuse rand::random;\npub fn roll() -> u8 { random() }";
    assert_refused(
        &[("main.rs", main), ("helper.rs", helper)],
        "helper.rs:2:",
        "cannot import `rand::random`",
    );
    let main = "mod helper;\n#[cfg(test)]\nmod tests {\n}\nfn main() { rand::random::<u8>(); }";
    assert_refused(&[("main.rs", main), ("helper.rs", "\n")], "main.rs:5:", "no other crate");
}

#[test]
fn what_the_stand_in_lacks() {
    let main = "\n#[proconio::derive_readable]\nstruct Edge;\nfn main() {}";
    assert_refused(&[("main.rs", main)], "main.rs:2:", "`proconio`");
    let main = "use itertools::Itertools;\nfn main() {\n(0..3).powerset();\n}";
    assert_refused(&[("main.rs", main)], "main.rs:3:", "`powerset`");
    let main = "\nuse itertools::chain;\nfn main() { chain([1], [2]); }";
    assert_refused(&[("main.rs", main)], "main.rs:2:", "chain`");
    let main = "fn main() {\n\nproconio::input! { row: [with field(); 3] }\n}";
    assert_refused(&[("main.rs", main)], "main.rs:3:", "does not compile");
}

#[test]
fn what_only_this_machine_has() {
    let main = "fn main() {\nprintln!(env!(\"PATH\"));\n}";
    assert_refused(&[("main.rs", main)], "main.rs:2:", "`env!`");
}

#[test]
fn an_error_that_only_a_full_build_finds() {
    let main = "fn half<const N: u8>() {\nconst { assert!(N == 2) }\n}\nfn main() { half::<3>() }";
    assert_refused(&[("main.rs", main)], "main.rs:2:", "N == 2");
}

#[test]
fn broken_syntax() {
    assert_refused(&[("main.rs", "fn main() {\nlet = 1;\n}")], "main.rs:2:", "expected pattern");
    assert_refused(&[("main.rs", "\nfn main() {\n\"\n}")], "main.rs:3:", "not valid Rust");
    assert_refused(&[("main.rs", "\n\nfn main()")], "main.rs:3:", "expected");
    assert_refused(&[("main.rs", "")], "main.rs:1:", "`main` function not found");
}

#[test]
fn a_missing_or_circular_module() {
    assert_refused(&[("main.rs", "\nmod absent;")], "main.rs:2:", "absent.rs");
    let main = "#[path = \"main.rs\"]\nmod again;";
    assert_refused(&[("main.rs", main)], "main.rs:2:", "holds itself");
}

#[test]
fn too_much_text() {
    let main = format!("fn main() {{}}\n// {}\n", "石".repeat(17_000));
    assert_refused(&[("main.rs", &main)], "main.rs", "Luogu takes only 50000");
    let folder = folder_of(&[("main.rs", &main)]);
    let main = folder.path().join("main.rs");
    bundle(&Request { judge: Judge::Codeforces, ..request(&main) }).unwrap();
}

#[test]
fn cses_is_held_to_its_edition() {
    let main = "fn main() {\nif let Some(_) = std::env::args().next() && true {}\n}";
    let folder = folder_of(&[("main.rs", main)]);
    let luogu = request(&folder.path().join("main.rs"));
    bundle(&luogu).unwrap();
    let error = bundle(&Request { judge: Judge::Cses, ..luogu }).unwrap_err();
    let BundleError::DoesNotCompile(remarks) = error else { panic!("{error}") };
    assert_eq!(remarks[0].place.line, 2);
    assert!(remarks[0].message.contains("2024"), "{remarks:?}");
}
