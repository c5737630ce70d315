use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("spojclk", env!("CARGO_BIN_EXE_spojclk"))
        .reads(Framing::Counted)
        // Each run builds the whole table, so we vary a short case.
        .varies("one-board")
        .refuses("a rising column", "1\n2 3 0 0 0 0 0 0 0 0\n", "", "line 2: expected a column no taller than the board or the one before (0 to 2), found `3`")
        .test_limits()
}
