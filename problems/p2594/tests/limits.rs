use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2594", env!("CARGO_BIN_EXE_p2594"))
        .reads(Framing::Counted)
        .answers("lower case and other letters", "2\n1 2\nhh\n1 2\nhx\n", "=_=\n-_-\n")
        .answers(
            "one tail worth 2^1998",
            format!(
                "1\n1000 1000\n{}{}T\n",
                ("H".repeat(1000) + "\n").repeat(999),
                "H".repeat(999)
            ),
            "-_-\n",
        )
        .refuses(
            "a short row",
            "2\n1 1\nT\n2 3\nHHH\nHT\n",
            "-_-\n",
            "line 6: expected a row of coins (ASCII, of length 3), found `HT`",
        )
        .refuses(
            "a full-width letter",
            "1\n1 3\nＨ\n",
            "",
            "line 3: expected a row of coins (ASCII, of length 3), found `Ｈ`",
        )
        .refuses(
            "no rows",
            "1\n0 3\n",
            "",
            "line 2: expected the number of rows (1 to 10000), found `0`",
        )
        .refuses(
            "too many columns",
            "1\n1 10001\n",
            "",
            "line 2: expected the number of columns (1 to 10000), found `10001`",
        )
        .test_limits()
}
