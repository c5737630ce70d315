use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cses2208", env!("CARGO_BIN_EXE_cses2208")).test()
}
