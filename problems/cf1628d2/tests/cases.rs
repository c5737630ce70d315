use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cf1628d2", env!("CARGO_BIN_EXE_cf1628d2")).test()
}
