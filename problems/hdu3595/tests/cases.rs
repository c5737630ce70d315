use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("hdu3595", env!("CARGO_BIN_EXE_hdu3595")).test()
}
