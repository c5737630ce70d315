use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p2252", env!("CARGO_BIN_EXE_p2252"))
        .reads(Framing::Single)
        .answers(
            "the 87th and 86th Fibonacci numbers",
            "679891637638612258 420196140727489673\n",
            "0\n",
        )
        .answers("the same, each less one", "679891637638612257 420196140727489672\n", "1\n")
        .refuses(
            "a first pile that is too large",
            "1000000000000000001 0\n",
            "",
            "line 1: expected a pile size (0 to 1000000000000000000), found `1000000000000000001`",
        )
        .refuses(
            "a second pile that is too large",
            "0 1000000000000000001\n",
            "",
            "line 1: expected a pile size (0 to 1000000000000000000), found `1000000000000000001`",
        )
        .test_limits()
}
