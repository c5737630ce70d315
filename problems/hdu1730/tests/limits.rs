use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu1730", env!("CARGO_BIN_EXE_hdu1730"))
        .reads(Framing::UntilEnd)
        .answers(
            "a board 2^64 - 1 wide",
            "2 18446744073709551615\n1 18446744073709551614\n18446744073709551615 2\n",
            "BAD LUCK!\n",
        )
        .refuses(
            "two pieces on one cell",
            "1 6\n1 3\n2 6\n1 2\n4 4\n",
            "I WIN!\n",
            "line 5: expected two different columns, found equal ones in row 2",
        )
        .answers("a piece off the board, as if the board were wider", "1 6\n1 7\n", "I WIN!\n")
        .refuses(
            "too many rows",
            "10000001 6\n",
            "",
            "line 1: expected the number of rows (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
