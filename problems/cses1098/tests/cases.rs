use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cses1098", env!("CARGO_BIN_EXE_cses1098")).test()
}
