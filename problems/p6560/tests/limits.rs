use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p6560", env!("CARGO_BIN_EXE_p6560"))
        .reads(Framing::Single)
        .answers(
            "more queries than a batch holds",
            format!("3 1 200\n1 2\n{}", "1 3\n".repeat(199) + "2 3\n"),
            ("1\n".repeat(199) + "-1\n").leak(),
        )
        .refuses(
            "a start on the goal",
            "2 1 1\n1 2\n2 2\n",
            "",
            "line 3: expected a start that is not the goal, found the query 2 2",
        )
        .test_limits()
}
