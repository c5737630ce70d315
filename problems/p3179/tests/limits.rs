use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p3179", env!("CARGO_BIN_EXE_p3179"))
        .reads(Framing::Single)
        .refuses(
            "a repeated cell",
            "3\n2\n1\n1\n2\n2 2\n",
            "Yes\n",
            "line 6: expected different cells, found 2 twice",
        )
        .refuses(
            "a cell beyond the row",
            "3\n1\n1\n4\n",
            "",
            "line 4: expected a cell (1 to 3), found `4`",
        )
        .refuses(
            "a row that is too long",
            "10000000001\n",
            "",
            "line 1: expected the number of cells (1 to 10000000000), found `10000000001`",
        )
        .refuses(
            "too many white cells",
            "3\n1\n10000001\n",
            "",
            "line 3: expected the number of white cells (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
