use std::process::ExitCode;

use end_to_end::Solution;

#[path = "../referee/accepts.rs"]
mod accepts;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("cf1149e", env!("CARGO_BIN_EXE_cf1149e")).accepts(accepts::accepts).test()
}
