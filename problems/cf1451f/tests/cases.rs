use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cf1451f", env!("CARGO_BIN_EXE_cf1451f")).test()
}
