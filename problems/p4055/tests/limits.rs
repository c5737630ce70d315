use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4055", env!("CARGO_BIN_EXE_p4055"))
        .reads(Framing::Single)
        .refuses("an unknown cell", "2 2\n.x\n..\n", "", "line 2: expected `.` or `#`, found `x`")
        .test_limits()
}
