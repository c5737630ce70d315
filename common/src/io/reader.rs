//! Standard input, read a block at a time and cut into tokens.

use std::cell::RefCell;
use std::io::{Read, stdin};

use super::fault::reject_at;
use super::output::flush;

pub const BLOCK: usize = 1 << 16;
const LONGEST_TOKEN: usize = 1 << 24;

thread_local! {
    /// There is one standard input, and so one reader.
    pub static READER: RefCell<Reader> = RefCell::default();
}

#[derive(Default)]
pub struct Reader {
    /// Whole tokens, unread from `at` on.
    text: String,
    at: usize,
    /// The start of a token that the end of the block cut short.
    partial: Vec<u8>,
    pub ended: bool,
    after_return: bool,
    line_ends: usize,
    line_ends_before_token: usize,
}

impl Reader {
    /// The line of the last token taken, which is the one that an error names.
    pub fn token_line(&self) -> usize {
        self.line_ends_before_token + 1
    }

    /// Skips blanks, and gives the text after them, unless the input ends there.
    #[inline]
    pub fn rest(&mut self) -> Option<&[u8]> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(&byte) if is_blank(byte) => self.skip(byte),
                Some(_) => return Some(&self.text.as_bytes()[self.at..]),
                None if self.ended => return None,
                None => self.refill(),
            }
        }
    }

    #[inline]
    pub fn next_token(&mut self) -> Option<&str> {
        let rest = self.rest()?;
        let length = rest.iter().position(|&byte| is_blank(byte)).unwrap_or(rest.len());
        let start = self.at;
        self.at += length;
        self.after_return = false;
        self.line_ends_before_token = self.line_ends;
        Some(&self.text[start..self.at])
    }

    /// A line ends in LF, CR or both.
    fn skip(&mut self, blank: u8) {
        self.line_ends += usize::from(blank == b'\r' || blank == b'\n' && !self.after_return);
        self.after_return = blank == b'\r';
        self.at += 1;
    }

    fn refill(&mut self) {
        // The read may wait for someone who is waiting for an answer.
        flush();
        let (mut bytes, line) = (std::mem::take(&mut self.partial), self.line_ends + 1);
        let kept = bytes.len();
        if kept > LONGEST_TOKEN {
            reject_at(line, "a blank", "16 MB without one");
        }
        bytes.resize(kept + BLOCK, 0);
        let read = stdin().read(&mut bytes[kept..]);
        bytes.truncate(kept + read.unwrap_or_else(|error| reject_at(line, "input", error)));
        self.ended = bytes.len() == kept;
        self.partial = match bytes[kept..].iter().rposition(|&byte| is_blank(byte)) {
            Some(last_blank) => bytes.split_off(kept + last_blank + 1),
            None if self.ended => Vec::new(),
            None => std::mem::take(&mut bytes),
        };
        self.text = match std::str::from_utf8(&bytes) {
            Ok(text) if text.is_ascii() => text.into(),
            _ => String::from_utf8_lossy(&bytes).replace(is_wide_blank, " "),
        };
        self.at = 0;
    }
}

/// Old Windows files end in Ctrl-Z.
#[inline]
pub fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// The spaces that come with pasted text, the zero-width one among them, and the byte order mark.
fn is_wide_blank(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace() || "\u{200b}\u{feff}".contains(character)
}
