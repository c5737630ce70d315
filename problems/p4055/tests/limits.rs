use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4055", env!("CARGO_BIN_EXE_p4055"))
        .reads(Framing::Single)
        .refuses("an unknown cell", "2 2\n.x\n..\n", "", "line 2: expected `.` or `#`, found `x`")
        .refuses(
            "too many rows",
            "501 1\n",
            "",
            "line 1: expected the number of rows (1 to 500), found `501`",
        )
        .refuses(
            "too many columns",
            "1 501\n",
            "",
            "line 1: expected the number of columns (1 to 500), found `501`",
        )
        .test_limits()
}
