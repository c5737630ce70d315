//! Standard input as a stream of tokens.

use std::io::{ErrorKind, IsTerminal, Read, StdinLock, stdin};
use std::sync::atomic::Ordering::Relaxed;

use proconio::source::Source;

use super::fault::{LINE_BREAKS, describe, reject, report};
use super::output::flush;
use super::text::{is_utf16, push_clean};

const BLOCK: usize = 1 << 16;
const LONGEST_TOKEN: usize = 1 << 24;

/// The source for `input! { from source, ... }`. It holds one block of the input at a time.
#[derive(Default)]
pub struct Input {
    /// Whole tokens, and then a blank.
    text: String,
    at: usize,
    line_breaks: usize,
    /// What was read after the last blank: the start of a token.
    pending: Vec<u8>,
    ended: bool,
}

impl Input {
    /// Takes the next token if it is `0`.
    #[inline]
    pub(super) fn skip_zero(&mut self) -> bool {
        let is_zero = matches!(self.text.as_bytes()[self.at..], [b'0', ..=b' ', ..]);
        is_zero && self.next_token().is_some()
    }

    pub(super) fn finish(mut self) {
        // Someone typing has no reason to end the input after the last case.
        self.ended |= stdin().is_terminal();
        if let Some(token) = self.next_token() {
            report("warning", "nothing after the last case", describe(Some(token)));
        }
        flush();
    }

    /// Takes the `length` bytes at `at`, and the `blank` after them if it is a common one.
    #[inline]
    fn take(&mut self, length: usize, blank: u8) -> Option<&str> {
        let token = self.text.get(self.at..)?.get(..length);
        LINE_BREAKS.store(self.line_breaks, Relaxed);
        self.at += length + 1;
        match blank {
            b' ' => {}
            b'\n' => self.line_breaks += 1,
            _ => self.at -= 1,
        }
        token
    }

    #[inline(never)]
    fn take_any(&mut self) -> Option<&str> {
        if self.is_empty() {
            return None;
        }
        let rest = &self.text.as_bytes()[self.at..];
        let length = rest.iter().position(|&byte| byte <= b' ')?;
        self.take(length, rest[length])
    }

    #[cold]
    fn refill(&mut self) {
        // The read may wait for someone who is waiting for an answer.
        flush();
        let kept = self.pending.len();
        self.pending.resize(kept + BLOCK, 0);
        let length = loop {
            match stdin().read(&mut self.pending[kept..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result.unwrap_or_else(|error| reject("input", error)),
            }
        };
        self.pending.truncate(kept + length);
        self.ended = length == 0;
        if self.text.is_empty() && is_utf16(&self.pending) {
            reject("UTF-8 text", "UTF-16 (save the file as UTF-8)");
        }
        let whole = match self.pending[kept..].iter().rposition(u8::is_ascii_whitespace) {
            // A CR stays behind, to be seen together with its LF.
            Some(blank) => kept + blank + usize::from(self.pending[kept + blank] != b'\r'),
            None if self.ended => kept,
            None if kept < LONGEST_TOKEN => 0,
            None => reject("a blank", "16 MB without one"),
        };
        self.text.clear();
        push_clean(&mut self.text, &self.pending[..whole]);
        self.text.push(' ');
        self.pending.drain(..whole);
        self.at = 0;
    }
}

impl Source<StdinLock<'static>> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        // Most tokens are short and start right here. A fixed window needs no bounds checks.
        let Some(window) = self.text.get(self.at..)?.as_bytes().first_chunk::<11>() else {
            return self.take_any();
        };
        match window.iter().position(|&byte| byte <= b' ') {
            Some(length @ 1..) => self.take(length, window[length]),
            _ => self.take_any(),
        }
    }

    /// Skips blanks, and says whether the input ends with them.
    #[inline]
    fn is_empty(&mut self) -> bool {
        loop {
            match self.text.as_bytes()[self.at..] {
                [33..=255, ..] => return false,
                [b'\r', b'\n', ..] | [b' ' | b'\t', ..] => self.at += 1,
                [_, ..] => (self.at, self.line_breaks) = (self.at + 1, self.line_breaks + 1),
                [] if self.ended => return true,
                [] => self.refill(),
            }
        }
    }
}
