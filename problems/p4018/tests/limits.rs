use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4018", env!("CARGO_BIN_EXE_p4018"))
        .reads(Framing::Counted)
        .answers(
            "no stones, and piles near 2^64",
            "3\n0\n18446744073709551615\n18446744073709551612\n",
            "Roy wins!\nOctober wins!\nRoy wins!\n",
        )
        .test_limits()
}
