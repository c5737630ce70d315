use std::process::ExitCode;

use end_to_end::{Framing, Solution};

fn main() -> ExitCode {
    Solution::new("p2252", env!("CARGO_BIN_EXE_p2252"))
        .reads(Framing::Single)
        .answers(
            "a lost pair of Fibonacci numbers, each less one",
            "679891637638612257 420196140727489672\n",
            "0\n",
        )
        .test()
}
