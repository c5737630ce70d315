//! A solution's own ranges: a spoilt input gets an answer or one line of error, and never a crash.

use std::ops::Range;

use anyhow::{Result, anyhow};
use catalogue::Framing;
use predicates::prelude::*;

use crate::binary::{Binary, Run};
use crate::report::{Report, excerpt};

/// Values that overflow, or index past the end, where a solution lacks a range that it needs.
const EXTREMES: [&str; 4] = ["-1", "10000000", "9223372036854775807", "18446744073709551615"];

pub fn check(binary: Binary, input: &str, framing: Framing, report: &mut Report) -> Result<()> {
    let sample = Sample { binary, input, output: binary.run(input)?.output, framing };
    report.add("a word in place of a number", sample.refuses_words());
    report.add("extreme numbers", sample.survives_extremes());
    report.add("a file cut short", sample.notices_the_end());
    Ok(())
}

struct Sample<'a> {
    binary: Binary,
    input: &'a str,
    output: String,
    framing: Framing,
}

impl Sample<'_> {
    fn refuses_words(&self) -> Result<()> {
        for input in with_each_number(self.input, "many") {
            self.judge(&input, |run| self.expect_refusal(run))?;
        }
        Ok(())
    }

    fn survives_extremes(&self) -> Result<()> {
        for input in EXTREMES.iter().flat_map(|number| with_each_number(self.input, number)) {
            self.judge(&input, |run| match run.status.success() {
                true => Ok(()),
                false => run.expect(2, predicate::always(), is_one_error()),
            })?;
        }
        Ok(())
    }

    fn notices_the_end(&self) -> Result<()> {
        let may_end_early = matches!(self.framing, Framing::UntilZero | Framing::UntilEnd);
        let mut answered = 0;
        for token in tokens(self.input).skip(1) {
            self.judge(&self.input[..token.start], |run| {
                let is_after_a_case = run.status.success() && run.output.len() > answered;
                if may_end_early && is_after_a_case {
                    answered = run.output.len();
                    run.expect(0, self.is_earlier_answers(), predicate::eq(""))
                } else {
                    self.expect_refusal(run)
                }
            })?;
        }
        Ok(())
    }

    fn judge(&self, input: &str, check: impl FnOnce(&Run) -> Result<()>) -> Result<()> {
        check(&self.binary.run(input)?)
            .map_err(|error| anyhow!("{error}{}", excerpt("Input", input)))
    }

    fn expect_refusal(&self, run: &Run) -> Result<()> {
        run.expect(2, self.is_earlier_answers(), is_one_error())
    }

    fn is_earlier_answers(&self) -> impl Predicate<str> {
        predicate::function(|text: &str| self.output.starts_with(text)).fn_name("starts_the_answer")
    }
}

fn is_one_error() -> impl Predicate<str> {
    predicate::str::starts_with("error: line ").and(predicate::str::contains("\n").count(1))
}

fn tokens(text: &str) -> impl Iterator<Item = Range<usize>> {
    text.split_whitespace().map(|token| {
        let start = token.as_ptr().addr() - text.as_ptr().addr();
        start..start + token.len()
    })
}

/// The text with each of its numbers replaced in turn.
fn with_each_number(text: &str, replacement: &str) -> Vec<String> {
    let numbers = tokens(text).filter(|token| text[token.clone()].parse::<u64>().is_ok());
    numbers.map(|token| [&text[..token.start], replacement, &text[token.end..]].concat()).collect()
}
