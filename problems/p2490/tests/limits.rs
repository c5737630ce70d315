use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2490", env!("CARGO_BIN_EXE_p2490"))
        .reads(Framing::Single)
        .answers("two pieces on 2^64 - 1 cells, as C(n - 1, 2)", "18446744073709551615 2 1\n", "183956132\n")
        .answers("1,000 pieces that fill the strip", "1000 1000 7\n", "0\n")
        .refuses("an odd number of pieces", "10 3 1\n", "", "line 1: expected an even number of pieces, at most 10, found 3")
        .refuses("more pieces than cells", "5 6 1\n", "", "line 1: expected an even number of pieces, at most 5, found 6")
        .refuses("too many pieces", "5000 2002 1\n", "", "line 1: expected the number of pieces (2 to 2000), found `2002`")
        .refuses("a move too large to add 1 to", "10 4 18446744073709551615\n", "", "line 1: expected the most pieces in a move (1 to 1000000000000000000), found `18446744073709551615`")
        .test_limits()
}
