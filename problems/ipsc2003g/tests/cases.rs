use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("ipsc2003g", env!("CARGO_BIN_EXE_ipsc2003g")).test()
}
