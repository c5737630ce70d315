use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p4279", env!("CARGO_BIN_EXE_p4279")).test()
}
