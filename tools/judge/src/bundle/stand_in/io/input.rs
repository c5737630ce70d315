#[when(Input, single_case, lock_stdin, number, word, any_type)]
#[unless(next_word)]
#[derive(Default)]
pub struct Input {
    block: std::vec::IntoIter<u8>,
}

#[when(next_word)]
#[derive(Default)]
pub struct Input {
    block: std::vec::IntoIter<u8>,
    word: Vec<u8>,
}

/// What `input!` reads when it has no `from`.
#[when(lock_stdin)]
pub fn lock_stdin() -> std::sync::MutexGuard<'static, Input> {
    use std::sync::{Mutex, OnceLock};
    static STDIN: OnceLock<Mutex<Input>> = OnceLock::new();
    STDIN.get_or_init(Mutex::default).lock().unwrap()
}

#[when(next_unsigned, next_signed, next_word, unread_text)]
impl Input {
    #[when(next_unsigned)]
    pub fn next_unsigned(&mut self) -> u64 {
        let bytes = std::iter::from_fn(|| self.next_byte());
        let digits = bytes.skip_while(|&byte| byte < b'0').take_while(u8::is_ascii_digit);
        digits.fold(0, |value, digit| 10 * value + u64::from(digit - b'0'))
    }

    #[when(next_signed)]
    pub fn next_signed(&mut self) -> i128 {
        let first = std::iter::from_fn(|| self.next_byte()).find(|&byte| byte > b' ').unwrap();
        let mut size = if first.is_ascii_digit() { u64::from(first - b'0') } else { 0 };
        while let Some(digit @ b'0'..=b'9') = self.next_byte() {
            size = 10 * size + u64::from(digit - b'0');
        }
        if first == b'-' { -i128::from(size) } else { i128::from(size) }
    }

    #[when(next_word)]
    pub fn next_word(&mut self) -> &str {
        self.word.clear();
        while let Some(byte) = self.next_byte() {
            if byte > b' ' {
                self.word.push(byte);
            } else if !self.word.is_empty() {
                break;
            }
        }
        std::str::from_utf8(&self.word).unwrap()
    }

    /// Skips blanks. The result is empty only at the end of the input.
    #[when(unread_text)]
    pub fn unread_text(&mut self) -> &[u8] {
        while let [] | [..=b' ', ..] = self.block.as_slice() {
            if self.block.next().is_none() {
                self.read_block();
                if self.block.len() == 0 {
                    break;
                }
            }
        }
        self.block.as_slice()
    }

    #[when(next_byte)]
    fn next_byte(&mut self) -> Option<u8> {
        if self.block.len() == 0 {
            self.read_block();
        }
        self.block.next()
    }

    /// Reads what has arrived. It is rarely called, and `cold` keeps it out of the loops above.
    #[cold]
    fn read_block(&mut self) {
        #[when(print, print_line, reject)]
        OUTPUT.with_borrow_mut(|output| output.flush().unwrap());
        let mut block = vec![0; 1 << 16];
        let length = stdin().read(&mut block).unwrap();
        block.truncate(length);
        // Only what follows tells whether this is the final 0, or the start of a longer word.
        #[when(cases_until_zero)]
        if block.last() == Some(&b'0') {
            stdin().lock().read_until(b'\n', &mut block).unwrap();
        }
        self.block = block.into_iter();
    }
}

#[when(any_type)]
impl Source<StdinLock<'static>> for Input {
    fn next_token(&mut self) -> Option<&str> {
        Some(self.next_word()).filter(|token| !token.is_empty())
    }

    fn is_empty(&mut self) -> bool {
        self.unread_text().is_empty()
    }
}
