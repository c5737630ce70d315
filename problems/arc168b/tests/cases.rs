use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("arc168b", env!("CARGO_BIN_EXE_arc168b")).test()
}
