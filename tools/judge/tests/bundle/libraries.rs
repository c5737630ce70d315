//! What builds with cargo and the real crates is bundled, and behaves the same.

use std::fs;

use catalogue::Judge;
use judge::bundle::{Request, Trial, bundle};

use crate::support::{
    CATALOGUE, Ending, Executable, UNOPTIMISED, compile, fixture, folder_of, request, run,
};

/// Bundles the `main.rs` among `files`, whose `lib.rs` is the library `mine`.
fn assert_prints(files: &[(&str, &str)], input: &str, output: &str) -> String {
    let folder = folder_of(files);
    let library = folder.path().join("lib.rs");
    let own_library = library.exists().then(|| ("mine".into(), library));
    let request = Request { own_library, ..request(&folder.path().join("main.rs")) };
    let bundle = bundle(&request, Trial::Quick).unwrap();
    let program = Executable::from_bundle(&bundle, UNOPTIMISED);
    assert_eq!(run(program.path(), input), Ending::success(output), "{}", bundle.text);
    bundle.text
}

#[test]
fn the_stand_in_iterates_as_itertools_does() {
    let main = fixture("ordinary_itertools.rs");
    let bundle = bundle(&request(&main), Trial::Quick).unwrap();
    let ours = run(Executable::from_bundle(&bundle, UNOPTIMISED).path(), "");
    let theirs = run(compile(&main).unwrap().path.as_path(), "");
    assert!(theirs.output.ends_with("endless: [(0, 1), (1, 2)]\n"));
    ours.output.lines().zip(theirs.output.lines()).for_each(|(a, b)| assert_eq!(a, b));
    assert_eq!(ours, theirs);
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
fn fastout_buffers_as_the_real_one_does() {
    let main = r#"use proconio::{fastout, input_interactive};
        fn unbuffered() { println!("first") }
        #[proconio::fastout] fn second() -> u8 { print!("second "); return 2; }
        #[fastout]
        fn main() {
            input_interactive! { count: u8 }
            for index in 0..count { print!("{index}"); println!(); }
            unbuffered();
            println!("{}", second());
        }"#;
    let (main, output) = (format!("#![allow(deprecated)]\n{main}"), "first\nsecond 0\n1\n2\n");
    assert_prints(&[("main.rs", &main)], "2", output);
    let folder = folder_of(&[("main.rs", &main)]);
    let real = compile(&folder.path().join("main.rs")).unwrap();
    assert_eq!(run(&real.path, "2"), Ending::success(output));
}

#[test]
fn atcoder_keeps_its_crates_and_is_held_to_their_versions() {
    let attempt = |text: &str| {
        let folder = folder_of(&[("main.rs", text)]);
        let main = folder.path().join("main.rs");
        bundle(&Request { judge: Judge::AtCoder, ..request(&main) }, Trial::Quick)
    };
    let main = "use itertools::Itertools;\n#[proconio::fastout]\nfn main() {\n\
                proconio::input! { piles: [u64] }\n\
                println!(\"{:?}\", piles.iter().minmax());\n}\n";
    assert_eq!(attempt(main).unwrap().text, main);
    let with_common = attempt(&main.replace(
        "piles.iter().minmax()",
        "piles.iter().map(|&pile| common::nim_sum([pile, 1])).join(\"\")",
    ))
    .unwrap();
    let program = Executable::from_bundle(&with_common, UNOPTIMISED);
    assert_eq!(run(program.path(), "2 4 7"), Ending::success("\"56\"\n"));

    let newer = main.replace("minmax()", "array_windows::<2>().count()");
    let folder = folder_of(&[("main.rs", &newer)]);
    compile(&folder.path().join("main.rs")).unwrap();
    let message = attempt(&newer).err().unwrap().to_string();
    assert!(message.contains("main.rs:5: ") && message.contains("`array_windows`"), "{message}");
}

#[test]
fn cses_is_held_to_its_edition() {
    let main = "fn main() {\nif let Some(_) = std::env::args().next() && true {}\n}";
    let folder = folder_of(&[("main.rs", main)]);
    let request = Request { judge: Judge::Cses, ..request(&folder.path().join("main.rs")) };
    let message = bundle(&request, Trial::Quick).err().unwrap().to_string();
    assert!(message.contains("main.rs:2: ") && message.contains("2024"), "{message}");
}

#[test]
fn a_package_brings_its_own_library() {
    let library = "pub mod rules;\npub fn spare() {}\n\
                   #[macro_export]\nmacro_rules! say { ($x:expr) => { println!(\"{}\", $crate::rules::verdict($x)) } }";
    let rules = "use itertools::Itertools;\n\
                 pub fn verdict(piles: Vec<u64>) -> String { [common::nim_sum(piles), 0].iter().join(\"/\") }";
    let main = "use mine::*;\nmod inner { pub fn two() { mine::say!(vec![2]) } }\n\
                fn main() { proconio::input! { piles: [u64] } say!(piles); inner::two() }";
    let files = [("main.rs", main), ("lib.rs", library), ("rules.rs", rules)];
    assert!(!assert_prints(&files, "2 1 2", "3/0\n2/0\n").contains("spare"));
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
    assert!(assert_prints(&[("main.rs", macros)], "", "7").contains("BufReader::with_capacity"));
}

#[test]
fn a_bundle_is_its_own_bundle() {
    let main = CATALOGUE.root.join("problems/p2197/src/main.rs");
    let once = assert_prints(&[("main.rs", &fs::read_to_string(main).unwrap())], "1 1 1", "Yes\n");
    assert_eq!(assert_prints(&[("main.rs", &once)], "1 1 1", "Yes\n"), once);
}
