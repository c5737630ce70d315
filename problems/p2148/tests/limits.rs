use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2148", env!("CARGO_BIN_EXE_p2148"))
        .reads(Framing::Counted)
        .answers("odd piles near 10^18", "1\n2\n999999999999999999 999999999999999999\n", "NO\n")
        .refuses(
            "an odd number of piles",
            "1\n3\n1 2 3\n",
            "",
            "line 2: expected an even number of piles, found 3",
        )
        .refuses(
            "an empty pile",
            "1\n2\n1 0\n",
            "",
            "line 3: expected a pile size (1 to 1000000000000000000), found `0`",
        )
        .refuses(
            "too many piles",
            "1\n10000002\n",
            "",
            "line 2: expected the number of piles (0 to 10000000), found `10000002`",
        )
        .test_limits()
}
