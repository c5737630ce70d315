//! Standard input, read a block at a time and cut into tokens.

use std::cell::RefCell;
use std::io::{Read, StdinLock, stdin};

use super::fault::reject_at;

const BLOCK_BYTES: usize = 1 << 16;
const MAX_TOKEN_BYTES: usize = 16 << 20;

/// The source for `input! { from source, ... }`: a handle to this thread's reader of standard input.
#[derive(Default)]
pub struct Input {
    token: String,
}

impl proconio::source::Source<StdinLock<'static>> for Input {
    fn next_token(&mut self) -> Option<&str> {
        READER.with_borrow_mut(|reader| {
            reader.take_token()?.clone_into(&mut self.token);
            Some(self.token.as_str())
        })
    }

    fn is_empty(&mut self) -> bool {
        READER.with_borrow_mut(|reader| reader.wait_for_token().is_none())
    }
}

/// Whether the next token is `0`.
pub fn next_is_zero() -> bool {
    let is_zero = |token: &str| token.bytes().all(|byte| byte == b'0');
    READER.with_borrow_mut(|reader| reader.wait_for_token().is_some_and(is_zero))
}

/// The line number of the last token that was read.
pub fn token_line() -> usize {
    READER.with_borrow(|reader| reader.line_ends_before_token + 1)
}

/// The token that was just read. `None` if the input had ended.
pub fn last_token() -> Option<String> {
    READER.with_borrow(|reader| {
        let start = reader.token_start?;
        Some(reader.text[start..reader.position].to_owned())
    })
}

/// An unread token and its line, if one has arrived. This never waits, because an interactive judge
/// may keep the input open after the game.
pub fn leftover() -> Option<(usize, String)> {
    READER.with_borrow_mut(|reader| {
        if reader.skip_to_token().is_none() {
            reader.decode(reader.undecoded.len());
        }
        let token = reader.skip_to_token()?.to_owned();
        Some((reader.line_ends + 1, token))
    })
}

thread_local!(static READER: RefCell<Reader> = RefCell::default());

#[derive(Default)]
struct Reader {
    /// Whole tokens, which are unread from `position` on.
    text: String,
    position: usize,
    /// Where the last token starts in `text`, until the reader moves on.
    token_start: Option<usize>,
    /// The bytes after `text`: a token whose end has not arrived yet.
    undecoded: Vec<u8>,
    has_ended: bool,
    previous_byte: u8,
    line_ends: usize,
    line_ends_before_token: usize,
}

impl Reader {
    fn take_token(&mut self) -> Option<&str> {
        let length = self.wait_for_token()?.len();
        let start = self.position;
        self.token_start = Some(start);
        self.position += length;
        self.previous_byte = self.text.as_bytes()[self.position - 1];
        self.line_ends_before_token = self.line_ends;
        Some(&self.text[start..self.position])
    }

    /// The next token, which stays unread. `None` at the end of the input.
    fn wait_for_token(&mut self) -> Option<&str> {
        self.skip_blanks();
        while self.position == self.text.len() && !self.has_ended {
            self.read_block();
            self.skip_blanks();
        }
        self.skip_to_token()
    }

    /// The same, but `None` also if the token has not arrived yet.
    fn skip_to_token(&mut self) -> Option<&str> {
        self.skip_blanks();
        let rest = &self.text[self.position..];
        let length = rest.bytes().position(is_blank).unwrap_or(rest.len());
        if length == 0 { None } else { Some(&rest[..length]) }
    }

    fn skip_blanks(&mut self) {
        self.token_start = None;
        while let Some(&byte) = self.text.as_bytes().get(self.position) {
            if !is_blank(byte) {
                break;
            }
            // A line ends in CR, in LF, or in both.
            if byte == b'\r' || (byte == b'\n' && self.previous_byte != b'\r') {
                self.line_ends += 1;
            }
            self.previous_byte = byte;
            self.position += 1;
        }
    }

    fn read_block(&mut self) {
        // Flush first, because the user may wait for an answer before sending more input.
        super::output::flush();
        let line = self.line_ends + 1;
        let mut block = [0; BLOCK_BYTES];
        let length = stdin().read(&mut block).unwrap_or_else(|why| reject_at(line, "input", why));
        let block = &block[..length];
        let waiting = self.undecoded.len();
        if waiting > MAX_TOKEN_BYTES {
            reject_at(line, "a blank", "16 MB without one");
        }
        self.undecoded.extend(block);
        self.has_ended = block.is_empty();
        if self.has_ended {
            self.decode(waiting);
        } else if let Some(last_blank) = block.iter().copied().rposition(is_blank) {
            self.decode(waiting + last_blank + 1);
        }
    }

    /// Replaces `text` with the first `length` of the undecoded bytes.
    fn decode(&mut self, length: usize) {
        self.text = String::from_utf8_lossy(&self.undecoded[..length]).into_owned();
        if !self.text.is_ascii() {
            self.text = self.text.replace(is_wide_blank, " ");
        }
        self.position = 0;
        self.undecoded.drain(..length);
    }
}

/// Old Windows files end in Ctrl-Z.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

/// Non-ASCII spaces, which pasted text may contain, the zero-width space, and the byte order mark.
fn is_wide_blank(character: char) -> bool {
    let is_wide_space = !character.is_ascii() && character.is_whitespace();
    is_wide_space || matches!(character, '\u{200b}' | '\u{feff}')
}
