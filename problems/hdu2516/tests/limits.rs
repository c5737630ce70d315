use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu2516", env!("CARGO_BIN_EXE_hdu2516"))
        .reads(Framing::UntilZero)
        .answers(
            "the 93rd Fibonacci number, its neighbour and 2^64 - 1",
            "12200160415121876738\n12200160415121876739\n18446744073709551615\n0\n",
            "Second win\nFirst win\nFirst win\n",
        )
        .test_limits()
}
