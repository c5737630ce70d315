//! A bundle holds what the solution reaches of a library, and nothing else.

use judge::bundle::Trial;

use crate::support::{Ending, Executable, UNOPTIMISED, bundle_text, fixture, run};

#[test]
fn only_reached_methods_impls_and_imports_stay() {
    let main = r#"use common::*;
        fn main() {
            let square = Square::new(3);
            println!("{} {} {}", square.area(), square.label(), square.label().len());
        }"#;
    let text = bundle_text(main, &fixture("library.rs"), Trial::Quick).unwrap().text;
    assert!(!text.to_lowercase().contains("unreach"), "{text}");
    assert!(!text.contains("Circle") && !text.contains("proconio"), "{text}");
    assert!(text.contains("/// A summary that stays.\n"), "{text}");
    // Only the field that nothing reads needs an exception.
    assert_eq!(text.matches("#[allow(").count(), 1, "{text}");
    let program = Executable::from_rust(&text, UNOPTIMISED);
    assert_eq!(run(program.path(), ""), Ending::success("9    3\n    /// crate::text 24\n"));
}

#[test]
fn dead_code_of_the_solution_keeps_what_it_calls_and_its_warning() {
    let main = "fn main() {}\nfn spare() -> String { common::banner(1) }";
    let bundle = bundle_text(main, &fixture("library.rs"), Trial::Quick).unwrap();
    let [warning] = &bundle.warnings[..] else { panic!("{:?}", bundle.warnings) };
    assert!(warning.ends_with("main.rs:2: function `spare` is never used"), "{warning}");
}

#[test]
fn a_solution_that_needs_no_library_is_its_own_bundle() {
    let main = "\u{feff}// 你好\r\nfn main() {}\r\n";
    let bundle = bundle_text(main, &fixture("library.rs"), Trial::Quick).unwrap();
    assert_eq!(bundle.text, "// 你好\nfn main() {}\n");
}
