use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("poj1740", env!("CARGO_BIN_EXE_poj1740")).test()
}
