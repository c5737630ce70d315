//! This solution has a reader and a writer of its own, so they are tested here. The tests rely on
//! 1 ⊗ x = x, and on the sample's 5 ⊗ 4 = 2.

use std::process::ExitCode;

use end_to_end::{Framing, Solution};

/// Enough numbers of every length to fill several blocks of the reader.
fn numbers_of_every_length() -> Vec<u64> {
    let mut numbers = vec![u64::MAX];
    for exponent in 0..20 {
        let power = 10_u64.pow(exponent);
        numbers.extend([power - 1, power, 12_345_678_901_234_567_890 / power]);
    }
    numbers.repeat(300)
}

#[test]
fn limits() -> ExitCode {
    let numbers = numbers_of_every_length();
    let mut input = format!("{}\r\n", numbers.len());
    let mut output = String::new();
    for number in numbers {
        input += &format!("1\u{a0}{number}\r\n");
        output += &format!("{number}\n");
    }
    let late_error = format!("20001\r\n{}5 x\r\n", "5  4\r\n".repeat(20_000));

    Solution::new("nimproduct64", env!("CARGO_BIN_EXE_nimproduct64"))
        .reads(Framing::Counted)
        .varies("zero-halves")
        .answers("numbers of every length", input, output.leak())
        .answers(
            "a byte order mark, odd spaces and no last line end",
            "\u{feff}2\n\n5\t4 \n5\u{3000}4",
            "2\n2\n",
        )
        .answers("leading zeros", "1\n1 000000000000000000000000007\n", "7\n")
        .refuses(
            "a letter in a later block",
            late_error.leak(),
            "2\n".repeat(20_000).leak(),
            "line 20002: expected a factor (0 to 18446744073709551615), found `x`",
        )
        .refuses(
            "2^64",
            "2\r5 4\r1 18446744073709551616\r",
            "2\n",
            "line 3: expected a factor (0 to 18446744073709551615), found `18446744073709551616`",
        )
        .refuses(
            "the character after 9",
            "1\n1 12345678:\n",
            "",
            "line 2: expected a factor (0 to 18446744073709551615), found `12345678:`",
        )
        .refuses(
            "half a case",
            "2\n5 4\n5\n\n",
            "2\n",
            "line 3: expected a factor, found the end of the input",
        )
        .refuses(
            "an endless word",
            "0".repeat(140_000).leak(),
            "",
            "line 1: expected input, found 64 KB without a blank",
        )
        .test_limits()
}
