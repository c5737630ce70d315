use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("hdu3032", env!("CARGO_BIN_EXE_hdu3032")).test()
}
