use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("agc010f", env!("CARGO_BIN_EXE_agc010f")).test()
}
