use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p3210", env!("CARGO_BIN_EXE_p3210")).test()
}
