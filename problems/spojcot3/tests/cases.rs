use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("spojcot3", env!("CARGO_BIN_EXE_spojcot3")).test()
}
