use std::process::ExitCode;

use end_to_end::{Framing, Solution};

#[test]
fn limits() -> ExitCode {
    Solution::new("p4018", env!("CARGO_BIN_EXE_p4018"))
        .reads(Framing::Counted)
        .answers("piles near 10^18", "2\n1000000000000000000\n999999999999999996\n", "October wins!\nRoy wins!\n")
        .refuses("a very long word, and shortens it", "1\nababababababababababababababababababababab\n", "", "line 2: expected the number of stones (0 to 1000000000000000000), found `abababababababababababababababababababab...`")
        .refuses("the longest word that is shown whole", "1\nabababababababababababababababababababab\n", "", "line 2: expected the number of stones (0 to 1000000000000000000), found `abababababababababababababababababababab`")
        .test_limits()
}
