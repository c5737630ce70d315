//! The program that an interactive referee plays against.

use std::collections::VecDeque;
use std::fmt::Display;
use std::io::{BufRead, Write, stdin, stdout};
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, Result};

use crate::reader::Reader;
use crate::writer::Writer;

/// The program reads this process's standard output, and writes to its standard input.
#[derive(Default)]
pub struct Player {
    unread: VecDeque<String>,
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
        T: FromStr + PartialOrd + Display,
    {
        Reader::new(&self.word(what)?).number(what, range)
    }

    fn next_word(&mut self) -> Option<String> {
        while self.unread.is_empty() {
            let line = stdin().lock().split(b'\n').next()?.ok()?;
            self.unread.extend(String::from_utf8_lossy(&line).split_whitespace().map(String::from));
        }
        self.unread.pop_front()
    }
}
