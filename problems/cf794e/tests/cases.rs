use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cf794e", env!("CARGO_BIN_EXE_cf794e")).test()
}
