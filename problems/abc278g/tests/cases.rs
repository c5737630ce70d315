use std::process::ExitCode;

use end_to_end::Solution;

#[path = "cases/opponent.rs"]
mod opponent;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("abc278g", env!("CARGO_BIN_EXE_abc278g")).interacts(opponent::play).test()
}
