//! Crates as users write them.

use std::fs;

use judge::bundle::{assemble, bundle};

use crate::support::{
    CATALOGUE, Ending, Executable, assert_prints, fixture, folder_of, request, run,
};

#[test]
fn every_kind_of_path_and_module_is_followed() {
    let bundle = assemble(&request(&fixture("paths/main.rs"))).unwrap();
    let text = &bundle.text;
    assert!(
        text.starts_with("//! 取石子游戏: every way") && text.contains("// 两堆石子\n"),
        "{text}"
    );
    assert!(!text.contains("cfg(test)") && !text.contains("mod matching"), "{text}");
    let output =
        "1 2 true of 1000000000000000000 石子 // crate::common::mex, common::mex\n13 5 7\n";
    let program = Executable::from_bundle(&bundle);
    assert_eq!(run(program.path(), "2\n0 1\n"), Ending::success(output));
}

#[test]
fn a_template_full_of_globs_is_bundled() {
    let modules =
        (0..12).map(|index| format!("mod m{index} {{ pub use super::*; }} use m{index}::*;\n"));
    let main = format!(
        "#![deny(dead_code)]\n#[allow(unused_imports)]\nmod template {{ {} }}
        use {{common::*, io::*, proconio::marker::*, proconio::*}};
        fn main() {{ input! {{ pile: Usize1 }} println!(\"{{}}\", nim_sum([pile as u64, MAX_VALUE])) }}",
        modules.collect::<String>()
    );
    assert_prints(&[("main.rs", &main)], "2", "1000000000000000001\n");
}

#[test]
fn an_unused_import_is_no_reason_to_refuse() {
    let main = "extern crate rand;
        #[allow(unused_imports)]
        use {num::{*, traits::Zero}, std::collections::*, superslice::Ext};
        use hash_map::Entry;
        use itertools::{Itertools, chain, sorted};
        use proconio::{derive_readable, fastout, input};
        fn main() {
            input! { piles: [u8; 2] }
            let is_new = matches!(HashMap::<u8, u8>::new().entry(0), Entry::Vacant(_));
            print!(\"{is_new} {}\", piles.iter().join(\"+\"));
        }";
    assert_prints(&[("main.rs", main)], "1 2", "true 1+2");
}

#[test]
fn the_users_warnings_name_their_lines() {
    let main = "#[cfg(test)]\nmod tests {}\nfn main() {}\nfn spare() -> u64 { common::mex([]) }";
    let folder = folder_of(&[("main.rs", main)]);
    let warnings = bundle(&request(&folder.path().join("main.rs"))).unwrap().warnings;
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    assert!(warning.ends_with("main.rs:4: function `spare` is never used"), "{warning}");
}

#[test]
fn a_helper_of_a_stand_in_never_meets_a_name_of_the_user() {
    let main = r#"use common::io::*;
        use own::*;
        mod own {
            pub fn lock_stdin() -> u64 { 7 }
            pub trait Words { fn next_unsigned(&mut self) -> u64 { 99 } }
            impl Words for common::io::Input {}
        }
        fn main() {
            proconio::input! { pile: u64 }
            single_case(|source| print_numbers([pile, lock_stdin(), source.next_unsigned()]));
        }"#;
    assert_prints(&[("main.rs", main)], "1 2", "1 7 99\n");
}

#[test]
fn a_package_brings_its_own_library() {
    let library = "pub mod rules;\n\
                   #[macro_export]\nmacro_rules! say { ($x:expr) => { println!(\"{}\", $crate::rules::verdict($x)) } }";
    let rules = "use itertools::Itertools;\n\
                 pub fn verdict(piles: Vec<u64>) -> String { [common::nim_sum(piles), 0].iter().join(\"/\") }";
    let main = "use mine::*;\nmod inner { pub fn two() { mine::say!(vec![2]) } }\n\
                fn main() { proconio::input! { piles: [u64] } say!(piles); inner::two() }";
    let files = [("main.rs", main), ("lib.rs", library), ("rules.rs", rules)];
    assert_prints(&files, "2 1 2", "3/0\n2/0\n");
}

#[test]
fn extern_crate_brings_names_and_macros() {
    let main = "#[macro_use]\nextern crate proconio;\n#[macro_use] extern crate itertools;\n\
                extern crate common as theory;\nextern crate std as standard;\nmod inner;\n\
                fn main() { input! { size: u64 } standard::println!(\"{}\", theory::mex(inner::sums(size))) }";
    let inner = "pub fn sums(size: u64) -> Vec<u64> { input! { other: u64 } \
                 iproduct!(0..size, 0..other).map(|(a, b)| a + b).collect() }";
    assert_prints(&[("main.rs", main), ("inner.rs", inner)], "2 3", "4\n");
}

#[test]
fn a_module_that_a_cfg_turns_off_is_left_alone() {
    let main = "#[cfg(any())] mod absent;\n#[cfg(any())] mod local;\nfn main() { print!(\"1\") }";
    let local = "use rand::random;\nconst NOTES: &str = include_str!(\"notes\");";
    assert_prints(&[("main.rs", main), ("local.rs", local)], "", "1");
}

#[test]
fn the_users_names_win_over_the_libraries() {
    let own = "mod common { pub fn nim_sum(_: [u64; 2]) -> u64 { 99 } }";
    let nested = format!(
        "mod solve {{ {own} pub fn own() -> u64 {{ common::nim_sum([1, 2]) }} }}
        fn main() {{ print!(\"{{}} {{}}\", common::nim_sum([1, 2]), solve::own()) }}"
    );
    assert_prints(&[("main.rs", &nested)], "", "3 99");
    let at_root = format!(
        "{own} use ::common::mex;
        mod solve {{ fn common() -> u64 {{ 4 }} pub fn real() -> u64 {{ common::nim_sum([common(), 1]) }} }}
        fn main() {{
            print!(\"{{:?}}\", [common::nim_sum([1, 2]), ::common::nim_sum([1, 2]), mex([0]), solve::real()])
        }}"
    );
    assert_prints(&[("main.rs", &at_root)], "", "[99, 3, 1, 5]");
    let macros = r#"use common::io::*;
        macro_rules! write { ($value:expr) => { print_number($value) } }
        macro_rules! vec { () => { 7 } }
        fn main() { single_case(|_| write!(vec!())) }"#;
    assert_prints(&[("main.rs", macros)], "", "7");
}

#[test]
fn a_bundle_is_its_own_bundle() {
    let main = CATALOGUE.root.join("problems/p2197/src/main.rs");
    let once = assert_prints(&[("main.rs", &fs::read_to_string(main).unwrap())], "1 1 1", "Yes\n");
    assert_eq!(assert_prints(&[("main.rs", &once)], "1 1 1", "Yes\n"), once);
}
