use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p6487", env!("CARGO_BIN_EXE_p6487"))
        .reads(Framing::Single)
        .answers(
            "the last Fibonacci number below 10^18",
            "679891637638612258\n",
            "679891637638612258\n",
        )
        .refuses(
            "an empty pile",
            "0\n",
            "",
            "line 1: expected the number of stones (1 to 1000000000000000000), found `0`",
        )
        .test_limits()
}
