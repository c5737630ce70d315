use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("uva11859", env!("CARGO_BIN_EXE_uva11859"))
        .reads(Framing::Counted)
        .answers(
            "entries of 1 and beyond the judge's bound",
            "2\n2 1\n1\n2\n2 2\n99991 1\n1 999983\n",
            "Case #1: YES\nCase #2: NO\n",
        )
        .refuses(
            "an entry too large to sieve",
            "1\n1 1\n1000001\n",
            "",
            "line 3: expected an entry (1 to 1000000), found `1000001`",
        )
        .test_limits()
}
