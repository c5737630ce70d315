use std::process::ExitCode;

use end_to_end::Solution;

#[path = "cases/opponent.rs"]
mod opponent;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cf1147f", env!("CARGO_BIN_EXE_cf1147f")).interacts(opponent::play).test()
}
