use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("uva11859", env!("CARGO_BIN_EXE_uva11859"))
        .reads(Framing::Counted)
        .answers(
            "entries of 1 and beyond the judge's bound",
            "2\n2 1\n1\n2\n2 2\n99991 1\n1 99989\n",
            "Case #1: YES\nCase #2: NO\n",
        )
        .refuses(
            "an entry too large to sieve",
            "1\n1 1\n100001\n",
            "",
            "line 3: expected an entry (1 to 100000), found `100001`",
        )
        .answers(
            "2^16 against two entries with 10 and 6 factors",
            "1\n2 2\n65536 1\n100000 729\n",
            "Case #1: NO\n",
        )
        .refuses(
            "too many rows",
            "1\n2001 1\n",
            "",
            "line 2: expected the number of rows (1 to 2000), found `2001`",
        )
        .refuses(
            "no columns",
            "1\n1 0\n",
            "",
            "line 2: expected the number of columns (1 to 2000), found `0`",
        )
        .test_limits()
}
