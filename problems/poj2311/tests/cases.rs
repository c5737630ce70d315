use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("poj2311", env!("CARGO_BIN_EXE_poj2311")).test()
}
