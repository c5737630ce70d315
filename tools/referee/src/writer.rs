//! Writes the lines of an input.

use std::fmt::{Display, Write};

/// Collects the text of a test case.
#[derive(Default)]
pub struct Writer {
    text: String,
}

impl Writer {
    /// One line, with a space between its words.
    pub fn line(&mut self, words: impl IntoIterator<Item = impl Display>) {
        for (index, word) in words.into_iter().enumerate() {
            if index > 0 {
                self.text.push(' ');
            }
            self.word(&word);
        }
        self.text.push('\n');
    }

    /// A line for each pair.
    pub fn pairs(&mut self, pairs: &[(u64, u64)]) {
        for &(left, right) in pairs {
            self.line([left, right]);
        }
    }

    /// A line with the count, and a line with the sizes.
    pub fn piles(&mut self, piles: &[u64]) {
        self.line([piles.len()]);
        self.line(piles);
    }

    pub(crate) fn into_text(self) -> String {
        self.text
    }

    fn word(&mut self, word: &dyn Display) {
        write!(self.text, "{word}").expect("a string takes any text");
    }
}
