use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("hdu3537", env!("CARGO_BIN_EXE_hdu3537")).test()
}
