use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("cses2207", env!("CARGO_BIN_EXE_cses2207"))
        .reads(Framing::Counted)
        .refuses(
            "a heap beyond the computation",
            "2\n7\n10000001\n",
            "second\n",
            "line 3: expected a heap size (1 to 10000000), found `10000001`",
        )
        .test_limits()
}
