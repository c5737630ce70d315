use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cses1098", env!("CARGO_BIN_EXE_cses1098"))
        .reads(Framing::Counted)
        .answers("empty heaps", "2\n1\n0\n2\n0 1\n", "second\nfirst\n")
        .answers(
            "the largest heap",
            "2\n1\n18446744073709551615\n2\n18446744073709551615 3\n",
            "first\nsecond\n",
        )
        .refuses(
            "too many heaps",
            "1\n10000001\n",
            "",
            "line 2: expected the number of heaps (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
