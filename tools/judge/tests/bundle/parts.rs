//! A bundle holds the parts of the libraries that the program mentions, and no others.

use std::fs;

use judge::bundle::assemble_if_needed;

use crate::support::{CATALOGUE, assembled, assert_prints, folder_of, request};

#[test]
fn a_file_of_common_brings_the_files_that_it_uses() {
    let main = r#"fn main() { let mex = 1; print!("{:?}", common::nim_move(&[3, mex])) }"#;
    let text = assert_prints(&[("main.rs", main)], "", "Some((0, 1))");
    assert_eq!(text.matches("pub fn ").count(), 2, "{text}");
    assert!(text.contains("/// A winning move") && !text.contains("```"), "{text}");
    assert!(!text.contains("mod io") && !text.contains("proconio"), "{text}");
}

#[test]
fn only_the_itertools_in_use_are_included() {
    let main = r#"use itertools::Itertools;
        fn main() { println!("{}", ["b", "a"].into_iter().sorted().collect_vec().join("+")) }"#;
    let text = assert_prints(&[("main.rs", main)], "", "a+b\n");
    assert_eq!(text.matches("fn ").count(), 4, "{text}");
    assert!(!text.contains("macro") && !text.contains("Tuple"), "{text}");
}

#[test]
fn every_export_of_common_can_be_bundled() {
    let root = fs::read_to_string(CATALOGUE.root.join("common/src/lib.rs")).unwrap();
    let exports = root.lines().filter_map(|line| line.strip_prefix("pub use ")?.rsplit_once("::"));
    let imports: Vec<String> = exports.map(|(_, names)| format!("use common::{names}")).collect();
    assert!(imports.len() > 10, "{imports:?}");
    let main = format!("#![allow(unused_imports)] {} fn main() {{}}", imports.concat());
    assert_prints(&[("main.rs", &main)], "", "");
}

/// A part that forgets to ask for another one shows only when nothing else is mentioned.
#[test]
fn each_part_compiles_alone() {
    let names = [
        "common::io::{Input, List, MAX_VALUE, Number, Pair, Word, cases_until_end, cases_until_zero, \
         counted_cases, number, print, print_line, print_number, print_numbers, reject, \
         signed_number, single_case, word}",
        "proconio::{input, input_once, is_stdin_empty, read_value, marker::Chars, marker::*, \
         source::*, source::Source, source::auto::AutoSource}",
        "itertools::{Itertools, iproduct, izip}",
    ];
    // Each bundle becomes a module of one crate, which saves thirty runs of the compiler.
    let mut all = String::from("#![allow(unused)] fn main() {}");
    for (library, names) in names.iter().map(|names| names.split_once("::{").unwrap()) {
        for name in names.trim_end_matches('}').split(", ") {
            let text = assembled(&[("main.rs", &format!("use {library}::{name};"))]).text;
            let module = format!("bundle_{}", all.len());
            let text = text.replace("crate::", &format!("crate::{module}::"));
            all += &format!("mod {module} {{ {text} }}");
        }
    }
    assert_prints(&[("main.rs", &all)], "", "");
}

#[test]
fn a_program_that_needs_no_library_is_its_own_bundle() {
    let plain = "\u{feff}// 你好, common::mex\r\nfn main() {}\r\n";
    assert_eq!(assembled(&[("main.rs", plain)]).text, "// 你好, common::mex\nfn main() {}\n");
    let folder = folder_of(&[("plain.rs", plain), ("other.rs", "fn main() { common::mex([]); }")]);
    assert!(assemble_if_needed(&request(&folder.path().join("plain.rs"))).is_none());
    assert!(assemble_if_needed(&request(&folder.path().join("other.rs"))).is_some());
}
