use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("nimproduct64", env!("CARGO_BIN_EXE_nimproduct64"))
        .reads(Framing::Counted)
        .varies("zero-halves")
        .test_limits()
}
