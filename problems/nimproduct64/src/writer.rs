//! Prints `u64`s four digits at a time.

use std::io::{ErrorKind, Write, stdout};
use std::process::exit;

/// The number of digits in `u64::MAX`.
const MAX_DIGITS: usize = 20;

pub struct Writer {
    /// The texts `0000` to `9999`.
    four_digits: Vec<[u8; 4]>,
}

impl Writer {
    pub fn new() -> Self {
        let digits = |value: u32| [1000, 100, 10, 1].map(|unit| b'0' + (value / unit % 10) as u8);
        Self { four_digits: (0..10_000).map(digits).collect() }
    }

    /// Prints each value on a line of its own.
    pub fn print_lines(&self, values: &[u64]) {
        // The text is filled from its end. Each value gets all 20 digits, and the value before it
        // then overwrites the leading zeros.
        let mut text = vec![0; values.len() * (MAX_DIGITS + 1)];
        let mut start = text.len();
        for &value in values.iter().rev() {
            let end = start - 1;
            text[end] = b'\n';
            let mut rest = value;
            for group in text[end - MAX_DIGITS..end].rchunks_exact_mut(4) {
                group.copy_from_slice(&self.four_digits[(rest % 10_000) as usize]);
                rest /= 10_000;
            }
            let length = value.max(1).ilog10() as usize + 1;
            start = end - length;
        }
        print(&text[start..]);
    }
}

fn print(text: &[u8]) {
    let Err(error) = stdout().write_all(text) else { return };
    // The reader closed the pipe and wants no more output, so this is not an error.
    if error.kind() == ErrorKind::BrokenPipe {
        exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    exit(2)
}
