use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p4055", env!("CARGO_BIN_EXE_p4055")).test()
}
