use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("spojclk", env!("CARGO_BIN_EXE_spojclk")).test()
}
