//! Nearly every token is plain ASCII, stands between spaces or line breaks, and lies whole within
//! the block. These take such a token in one pass. For any other they skip only blanks and give
//! `None`, and the caller falls back on `read_token`.

use super::reader::{BLOCK, Reader};

impl Reader {
    /// Takes a number, if `accept` does. Only the last `pass` moves beyond it.
    #[inline(always)]
    pub fn plain_number<T>(&mut self, accept: impl Fn(u64) -> Option<T>) -> Option<T> {
        let mut value = loop {
            // Below `BLOCK`, no later index needs a bounds check.
            match digit(*self.bytes[..BLOCK].get(self.at)?) {
                Some(first) => break first,
                None => rarely(),
            }
            // A spare blank.
            self.pass(0)?;
        };
        self.token_line = self.line;
        let (bytes, mut length) = (&self.bytes[self.at..], 1);
        // A lone digit need not go through the loop.
        if bytes[1] == b' ' {
            return accept(value).filter(|_| self.pass(1).is_some());
        }
        // Nineteen digits cannot overflow.
        while length < 19 {
            let Some(next) = digit(bytes[length]) else { break };
            (value, length) = (value * 10 + next, length + 1);
        }
        accept(value).filter(|_| self.pass(length).is_some())
    }

    /// Takes a word of `length` characters.
    pub fn plain_word(&mut self, length: usize) -> Option<Vec<u8>> {
        self.skip_blanks()?;
        self.token_line = self.line;
        let word = self.bytes[self.at..].get(..length)?.to_vec();
        // Unlike `all`, `fold` never stops early, so it can test many bytes at once.
        let is_plain = word.iter().fold(true, |all, byte| all & byte.is_ascii_graphic());
        (is_plain && self.pass(length).is_some()).then_some(word)
    }

    /// Moves past `length` bytes and the blank after them, if that is a space or a line break.
    #[inline(always)]
    fn pass(&mut self, length: usize) -> Option<()> {
        let end = self.at + length;
        match self.bytes[end..] {
            [b' ', ..] => self.at = end + 1,
            [b'\n', ..] => (self.at, self.line) = (end + 1, self.line + 1),
            [b'\r', b'\n', ..] => (self.at, self.line) = (end + 2, self.line + 1),
            _ => return None,
        }
        Some(())
    }
}

/// The xor takes `0` to `9`, and no other byte, below 10.
#[inline(always)]
fn digit(byte: u8) -> Option<u64> {
    Some(u64::from(byte ^ b'0')).filter(|&digit| digit < 10)
}

/// Tells the compiler to lay the code out for the other branch.
#[cold]
#[inline]
fn rarely() {}

#[cfg(test)]
mod tests {
    use crate::io::reader::reader;

    fn plain_number(text: &str) -> Option<u64> {
        reader().hold(text);
        reader().plain_number(Some)
    }

    fn plain_word(text: &str, length: usize) -> Option<Vec<u8>> {
        reader().hold(text);
        reader().plain_word(length)
    }

    #[test]
    fn numbers_of_up_to_19_digits_are_taken_between_common_blanks() {
        for digits in ["1234567890123456789", "9999999999999999999", "0000000000000000070"] {
            for token in (1..=19).map(|length| &digits[..length]) {
                for blank in [" ", "\n", "\r\n", "  ", " \r\n\n"] {
                    let text = format!("{blank}{token}{blank}");
                    assert_eq!(plain_number(&text), token.parse().ok(), "{text:?}");
                }
            }
        }
    }

    #[test]
    fn a_number_beyond_64_bits_does_not_wrap() {
        assert_eq!(plain_number("18446744073709551616 "), None);
    }

    #[test]
    fn a_stray_character_anywhere_spoils_a_number() {
        for stray in ('\0'..='ÿ').filter(|stray| !matches!(stray, '0'..='9' | ' ' | '\n')) {
            for (before, after) in
                (0..20).flat_map(|before| (0..9).map(move |after| (before, after)))
            {
                let text = format!("{}{stray}{} ", "9".repeat(before), "0".repeat(after));
                assert_eq!(plain_number(&text), None, "{text:?}");
            }
        }
    }

    #[test]
    fn a_token_that_may_go_on_in_the_next_block_is_left() {
        // The longer text leaves its blank behind, just where the shorter one ends.
        assert_eq!([plain_number("12 "), plain_number("12")], [Some(12), None]);
        assert_eq!([plain_word("HT ", 2), plain_word("HT", 2)], [Some(b"HT".to_vec()), None]);
    }

    #[test]
    fn a_word_of_another_length_is_left() {
        for text in ["H T\n", "HT\n\n", "HTHT\n", "H\u{a0}\n"] {
            assert_eq!(plain_word(text, 3), None, "{text:?}");
        }
    }
}
