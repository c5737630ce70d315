use std::process::ExitCode;

use end_to_end::Solution;

fn main() -> ExitCode {
    let binary = env!("CARGO_BIN_EXE_{id}");
    Solution::new("{id}", binary).test()
}
