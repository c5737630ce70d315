use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("p1290", env!("CARGO_BIN_EXE_p1290")).test()
}
