use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p2599", env!("CARGO_BIN_EXE_p2599")).test()
}
