use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1730", env!("CARGO_BIN_EXE_hdu1730"))
        .reads(Framing::UntilEnd)
        .answers(
            "a board 10^18 wide",
            "2 1000000000000000000\n1 999999999999999999\n1000000000000000000 2\n",
            "BAD LUCK!\n",
        )
        .refuses(
            "two pieces on one cell",
            "1 6\n1 3\n2 6\n4 4\n1 2\n",
            "I WIN!\n",
            "line 4: expected two different columns, found both pieces on column 4",
        )
        .refuses(
            "a piece off the board",
            "1 6\n1 7\n",
            "",
            "line 2: expected a column (1 to 6), found `7`",
        )
        .test_limits()
}
