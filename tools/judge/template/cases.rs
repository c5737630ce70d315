use std::process::ExitCode;

use end_to_end::Solution;

#[test]
fn stored_cases() -> ExitCode {
    let binary = env!("CARGO_BIN_EXE_{id}");
    Solution::new("{id}", binary).test()
}
