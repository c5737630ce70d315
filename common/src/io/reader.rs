//! Standard input, held a block at a time and read a character at a time.

use std::cell::{RefCell, RefMut};
use std::io::{ErrorKind, Read, stdin};

use super::fault::reject_at;
use super::output::flush;
use super::text::{clean, is_utf16};

pub const BLOCK: usize = 1 << 16;
const LONGEST_TOKEN: usize = 1 << 24;

pub struct Reader {
    /// `at..end` is unread. After it come a NUL, which stops any scan, and then stale bytes.
    pub bytes: [u8; BLOCK + 32],
    pub at: usize,
    end: usize,
    pub ended: bool,
    pub line: usize,
    /// The line of the last token taken, which is the one that an error names.
    pub token_line: usize,
}

/// There is one standard input, and so one reader. Leaking it lets the borrow leave `with`.
/// `reject` borrows it too, so while it is held, use `reject_at`.
#[inline(always)]
pub fn reader() -> RefMut<'static, Reader> {
    thread_local!(static READER: &'static RefCell<Reader> = Box::leak(Box::new(RefCell::new(
        Reader { bytes: [0; BLOCK + 32], at: 0, end: 0, ended: false, line: 1, token_line: 1 }
    ))));
    READER.with(|&reader| reader).borrow_mut()
}

impl Reader {
    /// Skips blanks, and gives `None` if the input ends with them.
    #[cold]
    pub fn skip_blanks(&mut self) -> Option<()> {
        let mut previous = ' ';
        while let (blank @ ..=' ', length) = self.peek(0)? {
            self.line += usize::from(blank == '\r' || blank == '\n' && previous != '\r');
            (self.at, previous) = (self.at + length, blank);
        }
        Some(())
    }

    /// Puts the next token, if there is one, in `token`.
    pub fn read_token(&mut self, token: &mut String) -> Option<()> {
        self.skip_blanks()?;
        self.token_line = self.line;
        token.clear();
        for _ in 0..LONGEST_TOKEN {
            let Some((character @ '!'.., length)) = self.peek(0) else { return Some(()) };
            token.push(character);
            self.at += length;
        }
        reject_at(self.line, "a blank", "16 MB without one")
    }

    /// The character that starts so many bytes `ahead`, cleaned, and its length in bytes.
    pub fn peek(&mut self, ahead: usize) -> Option<(char, usize)> {
        loop {
            let at = self.at + ahead;
            if let byte @ (b'\t' | b'\n' | b' '..=b'~') = self.bytes[at] {
                return Some((byte.into(), 1));
            }
            let next = &self.bytes[at..self.end.min(at + 4)];
            let chunk = next.utf8_chunks().next();
            match chunk.as_ref().and_then(|chunk| chunk.valid().chars().next()) {
                Some(character) => return Some((clean(character), character.len_utf8())),
                // The block ends here, or perhaps in the middle of a character.
                None if !self.ended && chunk.is_none_or(|c| c.invalid() == next) => self.refill(),
                None => return next.first().map(|_| ('\u{fffd}', 1)),
            }
        }
    }

    fn refill(&mut self) {
        // The read may wait for someone who is waiting for an answer.
        flush();
        let (is_first, kept) = (self.end == 0, self.end - self.at);
        self.bytes.copy_within(self.at..self.end, 0);
        let length = loop {
            match stdin().read(&mut self.bytes[kept..BLOCK]) {
                Ok(length) => break length,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => reject_at(self.line, "input", error),
            }
        };
        (self.at, self.end, self.ended) = (0, kept + length, length == 0);
        self.bytes[self.end] = 0;
        if is_first && is_utf16(&self.bytes[..length]) {
            reject_at(1, "UTF-8 text", "UTF-16 (save the file as UTF-8)");
        }
    }
}

#[cfg(test)]
impl Reader {
    /// Makes `text` the whole of this thread's input.
    pub fn hold(&mut self, text: &str) {
        self.bytes[..text.len()].copy_from_slice(text.as_bytes());
        self.bytes[text.len()] = 0;
        (self.at, self.end, self.ended, self.line) = (0, text.len(), true, 1);
    }
}
