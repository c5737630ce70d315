use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("abc229h", env!("CARGO_BIN_EXE_abc229h")).test()
}
