use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("nimproduct64", env!("CARGO_BIN_EXE_nimproduct64")).test()
}
