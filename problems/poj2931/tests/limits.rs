use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("poj2931", env!("CARGO_BIN_EXE_poj2931"))
        .reads(Framing::Counted)
        .refuses(
            "a tower that is too high",
            "1\nTest 1\n51 0 0\n",
            "",
            "line 3: expected a height (0 to 50), found `51`",
        )
        .refuses(
            "a cube of another colour",
            "2\nTest 1\n0 0 0\n0 0 0\nTest 2\n2 0 0\nW R\n",
            "Test 1: Yes\n",
            "line 7: expected `W` or `B`, found `R`",
        )
        .refuses(
            "a case without its heading",
            "1\n0 0 0\n0 0 0\n",
            "",
            "line 2: expected the word `Test` (ASCII, of length 4), found `0`",
        )
        .test_limits()
}
