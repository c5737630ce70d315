use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cf1451f", env!("CARGO_BIN_EXE_cf1451f"))
        .reads(Framing::Counted)
        .varies("which-diagonals")
        .answers("an entry past 32 bits", "1\n1 1\n4294967296\n", "Ashish\n")
        .refuses(
            "a matrix with no columns",
            "1\n2 0\n",
            "",
            "line 2: expected the number of columns (1 to 2000), found `0`",
        )
        .refuses(
            "a matrix with no rows",
            "1\n0 2\n",
            "",
            "line 2: expected the number of rows (1 to 2000), found `0`",
        )
        .test_limits()
}
