use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2490", env!("CARGO_BIN_EXE_p2490"))
        .reads(Framing::Single)
        .answers("two pieces on 10^18 cells, as C(n - 1, 2)", "1000000000000000000 2 1\n", "1128\n")
        .answers("1,000 pieces that fill the strip", "1000 1000 7\n", "0\n")
        .refuses(
            "an odd number of pieces",
            "10 3 1\n",
            "",
            "line 1: expected an even number of pieces, found 3",
        )
        .refuses(
            "more pieces than cells",
            "5 6 1\n",
            "",
            "line 1: expected the number of pieces (2 to 5), found `6`",
        )
        .test_limits()
}
