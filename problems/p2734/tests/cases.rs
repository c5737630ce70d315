use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p2734", env!("CARGO_BIN_EXE_p2734")).test()
}
