use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    Solution::new("hdu6312", env!("CARGO_BIN_EXE_hdu6312")).test()
}
