//! Files as editors, shells and web pages leave them give the clean file's answer.

use predicates::prelude::*;
use predicates::str::{contains, diff, ends_with, starts_with};

use crate::{Binary, Check, Framing, Sample};

pub const CHECKS: &[Check] = &[
    ("reads messy files", messy_files),
    ("reads across blocks", across_blocks),
    ("warns of leftovers", leftovers),
];

fn messy_files(binary: Binary, sample: &Sample) {
    let clean = &sample.input;
    let mut variants = vec![
        ("CRLF", clean.replace('\n', "\r\n")),
        ("CR", clean.replace('\n', "\r")),
        ("BOM", format!("\u{feff}{clean}")),
        ("Ctrl-Z", format!("{}\x1a", clean.trim_end())),
        ("no final newline", clean.trim_end().to_owned()),
        ("blank lines", format!("\n{}", clean.replace('\n', " \n\n\n"))),
        ("tabs", clean.replace([' ', '\n'], "\t")),
        ("no-break spaces", clean.replace([' ', '\n'], "\u{a0}")),
        ("ideographic spaces", clean.replace([' ', '\n'], "\u{3000}")),
    ];
    if sample.framing == Framing::UntilZero {
        let unterminated = clean.strip_suffix("0\n").expect("the sample ends in 0");
        variants.push(("no terminating 0", unterminated.to_owned()));
    }
    for (name, input) in variants {
        let run = binary.run(input).append_context("variant", name);
        run.success().stdout(diff(sample.output.clone())).stderr("");
    }
}

/// Puts the end of the reader's first block inside tokens, wide spaces and line ends.
fn across_blocks(binary: Binary, sample: &Sample) {
    let input = sample.input.replace(' ', "\u{3000}").replace('\n', "\r\n");
    for offset in 0..12 {
        let run = binary.run(" ".repeat((1 << 16) - offset) + &input);
        run.success().stdout(diff(sample.output.clone())).stderr("");
    }
}

fn leftovers(binary: Binary, sample: &Sample) {
    let line = sample.input.lines().count() + 1;
    let run = binary.run(format!("{}extra words\n", sample.input));
    let run = run.stdout(diff(sample.output.clone()));
    if sample.framing == Framing::UntilEnd {
        // In such a file, whatever follows a case is the next case.
        let error = starts_with(format!("error: line {line}: expected "));
        run.code(2).stderr(error.and(ends_with(", found `extra`\n")).and(contains("\n").count(1)));
    } else {
        let warning =
            format!("warning: line {line}: expected nothing after the last case, found `extra`\n");
        run.success().stderr(predicate::eq(warning));
    }
}
