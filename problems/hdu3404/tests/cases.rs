use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("hdu3404", env!("CARGO_BIN_EXE_hdu3404")).test()
}
