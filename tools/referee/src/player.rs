//! The program that an interactive referee plays against.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, Write, stdin, stdout};
use std::iter::from_fn;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::reader::Reader;
use crate::writer::Writer;

/// The program reads this process's standard output, and writes to its standard input.
#[derive(Default)]
pub struct Player {
    /// All that was taken from standard input and is not used yet. The judge can see only what is
    /// still in the pipe, so nothing may stay in another buffer.
    unread: VecDeque<u8>,
}

impl Player {
    /// Sends one line. If the program has ended, the next read from it reports that.
    pub fn tell(&mut self, words: impl IntoIterator<Item = impl Display>) {
        let mut writer = Writer::default();
        writer.line(words);
        let _ = stdout().write_all(writer.into_text().as_bytes());
    }

    /// Waits for the program's next word. `what` names it for an error message.
    pub fn word(&mut self, what: &str) -> Result<String> {
        self.next_word().with_context(|| format!("expected {what}, but the program has ended"))
    }

    /// Waits for the program's next word, which must be a number in the range.
    pub fn number<T>(&mut self, what: &str, range: RangeInclusive<T>) -> Result<T>
    where
        T: Copy + FromStr + PartialOrd + Display + TryInto<i128>,
    {
        Reader::new(&self.word(what)?).number(what, range)
    }

    /// A word that has come already, and that nobody asked for. It does not wait for one.
    pub(crate) fn spare_word(&mut self) -> Option<String> {
        let text = String::from_utf8_lossy(self.unread.make_contiguous());
        text.split_whitespace().next().map(String::from)
    }

    fn next_word(&mut self) -> Option<String> {
        let word: Vec<u8> = from_fn(|| self.next_byte())
            .skip_while(u8::is_ascii_whitespace)
            .take_while(|byte| !byte.is_ascii_whitespace())
            .collect();
        if word.is_empty() { None } else { Some(String::from_utf8_lossy(&word).into_owned()) }
    }

    fn next_byte(&mut self) -> Option<u8> {
        if self.unread.is_empty() {
            let mut input = stdin().lock();
            self.unread.extend(input.fill_buf().ok()?);
            input.consume(self.unread.len());
        }
        self.unread.pop_front()
    }
}
