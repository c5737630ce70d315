use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4860", env!("CARGO_BIN_EXE_p4860"))
        .reads(Framing::Counted)
        .answers("piles near 10^18", "2\n999999999999999999\n1000000000000000000\n", "October wins!\nRoy wins!\n")
        .refuses("an empty file", "", "", "line 1: expected the number of cases (0 to 1000000000000000000), found the end of the input")
        .test_limits()
}
