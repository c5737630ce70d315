use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("uva1378", env!("CARGO_BIN_EXE_uva1378")).test()
}
