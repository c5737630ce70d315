use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("uva11859", env!("CARGO_BIN_EXE_uva11859")).test()
}
