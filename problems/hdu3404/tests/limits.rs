use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu3404", env!("CARGO_BIN_EXE_hdu3404"))
        .reads(Framing::Counted)
        .answers(
            "2^32 squared, which is 3 * 2^31",
            "1\n2\n4294967296 4294967296\n1 6442450944\n",
            "Don't waste your time.\n",
        )
        .refuses(
            "a light listed twice",
            "1\n4\n3 4\n3 5\n2 4\n3 4\n",
            "",
            "line 6: expected different lights, found 3 4 twice",
        )
        .answers("a coordinate of 0", "1\n1\n0 18446744073709551615\n", "Don't waste your time.\n")
        .refuses(
            "too many lights",
            "1\n1000001\n",
            "",
            "line 2: expected the number of lights (0 to 1000000), found `1000001`",
        )
        .test_limits()
}
