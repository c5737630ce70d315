use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("agc017d", env!("CARGO_BIN_EXE_agc017d")).test()
}
