//! `cargo test -p ID` judges a user's crate as `cargo judge check` does.

use predicates::str::contains;
use tempfile::TempDir;

use crate::checkout::Checkout;

/// It needs some 30 MB of stack, where a process usually gets 8 MB.
const DEEP: &str = r#"fn deep(depth: u32) -> u8 {
    let frame = std::hint::black_box([1; 1000]);
    if depth == 0 { 0 } else { deep(depth - 1) & std::hint::black_box(&frame)[0] }
}
fn main() { println!("{}", deep(15_000) + ANSWER); }"#;

const TAKES_EVEN_NUMBERS: &str = r#"#include <stdio.h>
int main(int count, char **files) { return fgetc(fopen(files[2], "r")) % 2; }"#;

/// What `cargo judge new` wrote in version 0.1.0.
const STORED_CASES_ONLY: &str = r#"fn main() -> std::process::ExitCode {
    end_to_end::Solution::new("any-even", env!("CARGO_BIN_EXE_any-even")).test()
}"#;

#[test]
fn tests_get_the_judges_stack_and_the_folders_checker() {
    let scratch = TempDir::new().unwrap();
    let checkout = Checkout::new(scratch.path().join("checkout")).sharing_the_real_build();
    checkout.add_problem("plain");
    checkout.copy_problem("plain", "any-even");
    checkout.write("judge-data/any-even/sample-1.out", "2\n");
    checkout.write("problems/any-even/tests/cases.rs", STORED_CASES_ONLY);
    let test_printing = |answer| {
        checkout.write("problems/any-even/src/main.rs", DEEP.replace("ANSWER", answer));
        checkout.test("any-even")
    };
    test_printing("2").success();
    test_printing("4").failure();
    checkout.write("problems/any-even/checker.c", TAKES_EVEN_NUMBERS);
    test_printing("4").success();
    test_printing("5").failure().stdout(contains("Wrong Answer"));
}
