//! Reads `u64`s eight digits at a time. Library Checker ranks programs by time, and the usual
//! reader would take longer than all the products.

use std::io::{self, BufRead, BufReader, Read, Stdin};

const BLOCK_BYTES: usize = 1 << 16;
const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

pub struct Reader {
    stdin: BufReader<Stdin>,
    /// A part of the input that holds only whole words.
    block: Vec<u8>,
    cursor: Cursor,
}

impl Reader {
    pub fn new() -> Self {
        Self {
            stdin: BufReader::with_capacity(BLOCK_BYTES, io::stdin()),
            block: Vec::new(),
            cursor: Cursor { position: 0, line: 1, is_after_cr: false },
        }
    }

    /// The next number. Anything else causes an error which says that `name` was expected.
    pub fn number(&mut self, name: &str) -> u64 {
        let last_line = self.cursor.line;
        while !self.cursor.find_word(&self.block) {
            self.read_block();
            if self.block.is_empty() {
                reject(last_line, name, "the end of the input");
            }
        }
        let Some(value) = self.cursor.number(&self.block) else {
            reject(self.cursor.line, &format!("{name} (0 to {})", u64::MAX), &self.describe_word());
        };
        value
    }

    /// From 1 to `most` pairs of numbers. Only the first pair can cause a wait or an error, so the
    /// caller has printed all the earlier answers by then.
    pub fn pairs(&mut self, name: &str, most: u64) -> Vec<(u64, u64)> {
        let mut pairs = vec![(self.number(name), self.number(name))];
        let mut ahead = self.cursor;
        for _ in 1..most {
            let Some(first) = ahead.number(&self.block) else { break };
            let Some(second) = ahead.number(&self.block) else { break };
            pairs.push((first, second));
            self.cursor = ahead;
        }
        pairs
    }

    /// Warns if more input has arrived than was read.
    pub fn finish(mut self) {
        if self.cursor.find_word(&self.block) {
            let line = self.cursor.line;
            let word = self.describe_word();
            eprintln!("warning: line {line}: expected nothing after the last case, found {word}");
        }
    }

    /// The new block is empty at the end of the input.
    fn read_block(&mut self) {
        self.block.clear();
        self.cursor.position = 0;
        if let Err(error) = read_whole_words(&mut self.stdin, &mut self.block) {
            reject(self.cursor.line, "input", &error.to_string());
        }
        if !self.block.is_ascii() {
            self.block = String::from_utf8_lossy(&self.block).replace(is_wide_blank, " ").into();
        }
    }

    fn describe_word(&self) -> String {
        let word = self.block[self.cursor.position..].split(|&byte| is_blank(byte)).next();
        let word = String::from_utf8_lossy(word.unwrap_or_default());
        if word.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
            "data that is not UTF-8 text (save the file as UTF-8)".into()
        } else if word.chars().count() > 40 {
            format!("`{word:.40}...`")
        } else {
            format!("`{word}`")
        }
    }
}

/// Where the unread part of a block starts.
#[derive(Clone, Copy)]
struct Cursor {
    position: usize,
    line: usize,
    is_after_cr: bool,
}

impl Cursor {
    /// Moves to the start of the next word, and says whether the block has one.
    fn find_word(&mut self, block: &[u8]) -> bool {
        while let Some(&byte) = block.get(self.position) {
            if !is_blank(byte) {
                self.is_after_cr = false;
                return true;
            }
            // A line ends in CR, in LF, or in both.
            if byte == b'\r' || (byte == b'\n' && !self.is_after_cr) {
                self.line += 1;
            }
            self.is_after_cr = byte == b'\r';
            self.position += 1;
        }
        false
    }

    /// Reads the next word, if the block has one and it is a number.
    fn number(&mut self, block: &[u8]) -> Option<u64> {
        if !self.find_word(block) {
            return None;
        }
        let (value, length) = parse_word(&block[self.position..])?;
        self.position += length;
        Some(value)
    }
}

fn reject(line: usize, expected: &str, found: &str) -> ! {
    eprintln!("error: line {line}: expected {expected}, found {found}");
    std::process::exit(2)
}

/// Appends the input that has arrived to `block`, and then the rest of its last word.
fn read_whole_words(stdin: &mut impl BufRead, block: &mut Vec<u8>) -> io::Result<()> {
    block.extend_from_slice(stdin.fill_buf()?);
    stdin.consume(block.len());
    let mut bytes = stdin.bytes();
    while block.last().is_some_and(|&byte| !is_blank(byte)) {
        let Some(byte) = bytes.next() else { break };
        block.push(byte?);
        if block.len() > 2 * BLOCK_BYTES {
            return Err(io::Error::other("64 KB without a blank"));
        }
    }
    Ok(())
}

/// The value and the length of the first word of `text`, if that word is a `u64`.
fn parse_word(text: &[u8]) -> Option<(u64, usize)> {
    let mut value: u64 = 0;
    let mut length = 0;
    loop {
        let bytes = first_eight(&text[length..]);
        let (group, digits) = leading_digits(bytes);
        value = value.checked_mul(POWERS_OF_TEN[digits])?.checked_add(group)?;
        length += digits;
        if digits < 8 {
            return is_blank(bytes[digits]).then_some((value, length));
        }
    }
}

/// A shorter text is filled up with spaces.
fn first_eight(text: &[u8]) -> [u8; 8] {
    if let Some(&bytes) = text.first_chunk() {
        return bytes;
    }
    let mut bytes = [b' '; 8];
    bytes[..text.len()].copy_from_slice(text);
    bytes
}

/// The value and the number of the digits that `bytes` starts with. One `u64` holds the eight
/// bytes, with the first at its low end, so that each operation works on all of them.
fn leading_digits(bytes: [u8; 8]) -> (u64, usize) {
    // The digits have the codes 0x30 to 0x39, and this turns them into 0 to 9.
    let values = u64::from_le_bytes(bytes) ^ 0x3030_3030_3030_3030;
    // A byte is below 10 if its high half is 0, and is still 0 after adding 6.
    let plus_six = values.wrapping_add(0x0606_0606_0606_0606);
    let non_digits = (values | plus_six) & 0xf0f0_f0f0_f0f0_f0f0;
    if non_digits == 0 {
        return (join_digits(values), 8);
    }
    // The shift drops the bytes after the digits, and brings in leading zeros.
    let count = non_digits.trailing_zeros() / 8;
    let digits = values.checked_shl(8 * (8 - count)).unwrap_or(0);
    (join_digits(digits), count as usize)
}

/// Joins neighbours three times: 1 2 3 4 5 6 7 8 becomes 12 34 56 78, then 1234 5678, then 12345678.
fn join_digits(digits: u64) -> u64 {
    let twos = (digits * 10 + (digits >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_ffff_0000_ffff;
    (fours & 0xffff) * 10_000 + (fours >> 32)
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
