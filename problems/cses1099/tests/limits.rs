use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cses1099", env!("CARGO_BIN_EXE_cses1099"))
        .reads(Framing::Counted)
        .answers("no stairs", "1\n0\n", "second\n")
        .answers(
            "the most balls",
            "2\n1\n18446744073709551615\n2\n0 18446744073709551615\n",
            "second\nfirst\n",
        )
        .refuses(
            "too many stairs",
            "1\n10000001\n",
            "",
            "line 2: expected the number of stairs (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
