use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu2516", env!("CARGO_BIN_EXE_hdu2516"))
        .reads(Framing::UntilZero)
        .answers(
            "the 87th Fibonacci number and its neighbour",
            "679891637638612258\n679891637638612259\n0\n",
            "Second win\nFirst win\n",
        )
        .refuses(
            "a negative pile, counting every kind of line end",
            "2\r\n\r\n4\r5\n-5\n",
            "Second win\nFirst win\nSecond win\n",
            "line 5: expected the number of stones (1 to 1000000000000000000), found `-5`",
        )
        .test_limits()
}
