use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p1290", env!("CARGO_BIN_EXE_p1290"))
        .reads(Framing::Counted)
        .answers(
            "the largest Fibonacci numbers, whose ratios lie above and below the golden ratio",
            "2\n12200160415121876738 7540113804746346429\n7540113804746346429 4660046610375530309\n",
            "Stan wins\nOllie wins\n",
        )
        .answers(
            "2^64 - 1",
            "2\n1 18446744073709551615\n18446744073709551615 18446744073709551614\n",
            "Stan wins\nOllie wins\n",
        )
        .refuses(
            "a game that is already over",
            "2\n3 2\n5 0\n",
            "Ollie wins\n",
            "line 3: expected a number (1 to 18446744073709551615), found `0`",
        )
        .test_limits()
}
