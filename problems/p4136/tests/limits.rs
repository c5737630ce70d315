use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4136", env!("CARGO_BIN_EXE_p4136"))
        .reads(Framing::UntilZero)
        .answers("a side of 10^18", "1000000000000000000\n0\n", "Alice\n")
        .answers("the largest side", "18446744073709551615\n0\n", "Bob\n")
        .test_limits()
}
