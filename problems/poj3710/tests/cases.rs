use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("poj3710", env!("CARGO_BIN_EXE_poj3710")).test()
}
