use std::process::ExitCode;

use end_to_end::{Framing, Solution};

fn main() -> ExitCode {
    Solution::new("nimproduct64", env!("CARGO_BIN_EXE_nimproduct64"))
        .reads(Framing::Counted)
        .varies("zero-halves")
        .allows(&["1000000000000000001"])
        .test()
}
