use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu3032", env!("CARGO_BIN_EXE_hdu3032"))
        .reads(Framing::Counted)
        .answers(
            "the largest heap",
            "2\n1\n1000000000000000000\n3\n1000000000000000000 999999999999999998 1\n",
            "Alice\nBob\n",
        )
        .answers("no heaps", "1\n0\n", "Bob\n")
        .refuses(
            "an empty heap",
            "2\n1\n1\n1\n0\n",
            "Alice\n",
            "line 5: expected a heap size (1 to 1000000000000000000), found `0`",
        )
        .refuses(
            "too large a heap",
            "1\n1\n18446744073709551615\n",
            "",
            "line 3: expected a heap size (1 to 1000000000000000000), found `18446744073709551615`",
        )
        .test_limits()
}
