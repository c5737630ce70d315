use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4617", env!("CARGO_BIN_EXE_p4617"))
        .reads(Framing::Single)
        .answers("a repeated trail", "2 2\n1 1\n1 1\n", "Slavko\nMirko\n")
        .refuses(
            "a valley that does not exist",
            "2 1\n1 3\n",
            "",
            "line 2: expected a peak or a valley (1 to 2), found `3`",
        )
        .refuses(
            "too many peaks",
            "50001 1\n",
            "",
            "line 1: expected the number of peaks (1 to 50000), found `50001`",
        )
        .refuses(
            "too many trails",
            "2 50001\n",
            "",
            "line 1: expected the number of trails (0 to 50000), found `50001`",
        )
        .test_limits()
}
