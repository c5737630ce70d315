//! Standard input, read a block at a time and cut into tokens.

use std::cell::RefCell;
use std::io::{Read, StdinLock, stdin};
use std::ops::Range;
use std::rc::Rc;

use super::fault::reject_at;

/// The source for `input! { from source, ... }`: a handle to this thread's reader of standard input.
#[derive(Default)]
pub struct Input(Rc<String>);

impl proconio::source::Source<StdinLock<'static>> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        let token = READER.with_borrow_mut(|reader| reader.token(&mut self.0))?;
        Some(&self.0[token])
    }

    fn is_empty(&mut self) -> bool {
        READER.with_borrow_mut(|reader| reader.rest().is_none())
    }
}

/// Whether the next token is `0`, if there is one.
pub fn next_is_zero() -> Option<bool> {
    READER.with_borrow_mut(|reader| Some(reader.rest()?.split(is_blank).next()? == b"0"))
}

/// The line number of the last token that was read. Error messages use it.
pub fn token_line() -> usize {
    READER.with_borrow(|reader| reader.line_ends_before_token + 1)
}

thread_local!(static READER: RefCell<Reader> = RefCell::default());

#[derive(Default)]
struct Reader {
    /// Complete tokens, unread from `at` on. An incomplete last token is kept in `partial`.
    text: Rc<String>,
    at: usize,
    partial: Vec<u8>,
    ended: bool,
    after_return: bool,
    line_ends: usize,
    line_ends_before_token: usize,
}

impl Reader {
    /// Skips white space, and returns the text after it. `None` if the input ends there.
    #[inline(always)]
    fn rest(&mut self) -> Option<&[u8]> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(byte) if is_blank(byte) => {
                    let ends_line = *byte == b'\r' || *byte == b'\n' && !self.after_return;
                    self.line_ends += usize::from(ends_line);
                    (self.at, self.after_return) = (self.at + 1, *byte == b'\r');
                }
                Some(_) => return Some(&self.text.as_bytes()[self.at..]),
                None if self.ended => return None,
                None => self.refill(),
            }
        }
    }

    /// Points `text` at the block with the next token, and returns the token's range in it.
    #[inline]
    fn token(&mut self, text: &mut Rc<String>) -> Option<Range<usize>> {
        let length = self.rest()?.iter().take_while(|byte| !is_blank(byte)).count();
        (self.at, self.after_return) = (self.at + length, false);
        self.line_ends_before_token = self.line_ends;
        *text = Rc::clone(&self.text);
        Some(self.at - length..self.at)
    }

    #[cold]
    fn refill(&mut self) {
        // Flush first, because the user may wait for an answer before sending more input.
        super::output::flush();
        let (mut block, line) = ([0; 1 << 16], self.line_ends + 1);
        let length = stdin().read(&mut block).unwrap_or_else(|why| reject_at(line, "input", why));
        self.partial.extend(&block[..length]);
        if self.partial.len() > 1 << 24 {
            reject_at(line, "a blank", "16 MB without one");
        }
        (self.at, self.ended) = (0, length == 0);
        let whole = match block[..length].iter().rev().position(is_blank) {
            None if !self.ended => 0,
            cut_short => self.partial.len() - cut_short.unwrap_or(0),
        };
        self.text = Rc::new(match std::str::from_utf8(&self.partial[..whole]) {
            Ok(text) if text.is_ascii() => text.into(),
            _ => String::from_utf8_lossy(&self.partial[..whole]).replace(is_wide_blank, " "),
        });
        self.partial.drain(..whole);
    }
}

/// Old Windows files end in Ctrl-Z.
fn is_blank(byte: &u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// Non-ASCII spaces, which pasted text may contain, the zero-width space, and the byte order mark.
fn is_wide_blank(character: char) -> bool {
    !character.is_ascii() && character.is_whitespace() || "\u{200b}\u{feff}".contains(character)
}
