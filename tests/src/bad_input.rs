//! Bad input gets one line on stderr and exit status 2, wherever in the file it stands.

use std::ops::Range;

use assert_cmd::assert::Assert;
use predicates::prelude::*;

use crate::{Binary, Check, Framing, Sample};

pub const CHECKS: &[Check] = &[
    ("refuses bad numbers", bad_numbers),
    ("refuses a file cut short", cut_short),
    ("refuses UTF-16", utf16),
    #[cfg(target_os = "linux")]
    ("survives inflated counts in 256 MB", inflated_counts),
];

const NOT_TEXT: &str = "data that is not UTF-8 text (save the file as UTF-8)";

fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split_whitespace().map(|token| {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        start..start + token.len()
    })
}

/// The text with each of its numbers replaced in turn, and the line of that number.
fn with_each_number(text: &str, replacement: &[u8]) -> Vec<(Vec<u8>, usize)> {
    let numbers = tokens(text).filter(|token| text[token.clone()].parse::<u64>().is_ok());
    let replace = |token: Range<usize>| {
        let (before, after) = (&text[..token.start], &text[token.end..]);
        let input = [before.as_bytes(), replacement, after.as_bytes()].concat();
        (input, before.matches('\n').count() + 1)
    };
    numbers.map(replace).collect()
}

fn assert_refused(run: Assert, sample: &Sample, line: usize, found: &str) {
    let (start, end) = (format!("error: line {line}: expected "), format!(", found {found}\n"));
    let is_the_error =
        |text: &str| text.starts_with(&start) && text.ends_with(&end) && text.lines().count() == 1;
    run.append_context("wanted", format!("{start}...{end}"))
        .code(2)
        .stdout(predicate::function(|text: &str| sample.output.starts_with(text)))
        .stderr(predicate::function(is_the_error));
}

fn bad_numbers(binary: Binary, sample: &Sample) {
    let faults: [(&[u8], &str); 5] = [
        (b"many", "`many`"),
        (b"-1", "`-1`"),
        (b"1000000000000000001", "`1000000000000000001`"),
        // 2^64 + 1, which would wrap round to 1.
        (b"18446744073709551617", "`18446744073709551617`"),
        (b"1\x00\xff", NOT_TEXT),
    ];
    let is_fault = |token: &[u8]| sample.allowed.iter().all(|own| own.as_bytes() != token);
    for (token, found) in faults.into_iter().filter(|(token, _)| is_fault(token)) {
        for (input, line) in with_each_number(&sample.input, token) {
            assert_refused(binary.run(input), sample, line, found);
        }
    }
}

fn cut_short(binary: Binary, sample: &Sample) {
    let may_end_early = matches!(sample.framing, Framing::UntilZero | Framing::UntilEnd);
    let mut answered = 0;
    for token in tokens(&sample.input).skip(1) {
        let kept = sample.input[..token.start].trim_end();
        let run = binary.run(kept);
        let printed = run.get_output().stdout.len();
        if may_end_early && printed > answered {
            // The cut fell just after a case.
            answered = printed;
            run.success().stdout(sample.output[..printed].to_owned());
        } else {
            assert_refused(run, sample, kept.lines().count(), "the end of the input");
        }
    }
}

fn utf16(binary: Binary, sample: &Sample) {
    for mark in ["\u{feff}", ""] {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let input: Vec<u8> =
                format!("{mark}{}", sample.input).encode_utf16().flat_map(to_bytes).collect();
            assert_refused(binary.run(input), sample, 1, NOT_TEXT);
        }
    }
}

#[cfg(target_os = "linux")]
fn inflated_counts(binary: Binary, sample: &Sample) {
    let is_one_message_at_most = |text: &str| {
        let is_message = text.starts_with("error: line ") || text.starts_with("warning: line ");
        text.is_empty() || is_message && text.lines().count() == 1
    };
    for count in ["2000000", "10000000"] {
        for (input, _) in with_each_number(&sample.input, count.as_bytes()) {
            assert_cmd::Command::new("sh")
                .args(["-c", "ulimit -v 262144 && exec \"$0\"", binary.0])
                .write_stdin(input)
                .assert()
                .code(predicate::in_iter([0, 2]))
                .stderr(predicate::function(is_one_message_at_most));
        }
    }
}
