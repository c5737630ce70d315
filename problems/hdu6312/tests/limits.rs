use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu6312", env!("CARGO_BIN_EXE_hdu6312"))
        .reads(Framing::UntilEnd)
        .answers("10^18 numbers", "1000000000000000000\n", "Yes\n")
        .refuses(
            "no numbers",
            "1\n0\n",
            "Yes\n",
            "line 2: expected the largest number (1 to 1000000000000000000), found `0`",
        )
        .test_limits()
}
