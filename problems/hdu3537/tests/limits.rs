use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("hdu3537", env!("CARGO_BIN_EXE_hdu3537"))
        .reads(Framing::UntilEnd)
        .answers(
            "places whose values need 33 bits",
            "4\n0 1 4294967294 4294967295\n4\n0 1 2 2147483651\n",
            "Yes\nNo\n",
        )
        .refuses(
            "a place of 2^32",
            "0\n1\n4294967296\n",
            "Yes\n",
            "line 3: expected a non-negative integer (u32), found `4294967296`",
        )
        .refuses(
            "too many heads",
            "10000001\n",
            "",
            "line 1: expected the number of heads (0 to 10000000), found `10000001`",
        )
        .test_limits()
}
