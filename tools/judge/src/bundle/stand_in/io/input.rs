#[when(Input, single_case, STDIN, number, Number, word, Word, any_type)]
#[derive(Default)]
pub struct Input {
    text: Vec<u8>,
    position: usize,
}

/// What `input!` reads when it has no `from`.
#[when(STDIN)]
pub static STDIN: std::sync::Mutex<Input> =
    std::sync::Mutex::new(Input { text: Vec::new(), position: 0 });

#[when(next_unsigned, next_signed, next_word, unread_text)]
impl Input {
    #[when(next_unsigned)]
    pub fn next_unsigned(&mut self) -> u64 {
        let mut value = 0;
        let mut length = 0;
        for digit in self.unread_text().iter().take_while(|byte| byte.is_ascii_digit()) {
            value = 10 * value + u64::from(digit - b'0');
            length += 1;
        }
        self.position += length + 1;
        value
    }

    #[when(next_signed)]
    pub fn next_signed(&mut self) -> i128 {
        let first = self.unread_text()[0];
        if !first.is_ascii_digit() {
            self.position += 1;
        }
        let size = i128::from(self.next_unsigned());
        if first == b'-' { -size } else { size }
    }

    #[when(next_word)]
    pub fn next_word(&mut self) -> &str {
        let length = self.unread_text().iter().take_while(|&&byte| byte > b' ').count();
        self.position += length;
        std::str::from_utf8(&self.text[self.position - length..self.position]).unwrap()
    }

    /// Skips blanks. The result is empty only at the end of the input.
    pub fn unread_text(&mut self) -> &[u8] {
        while self.position < self.text.len() || self.read_block() {
            if self.text[self.position] > b' ' {
                break;
            }
            self.position += 1;
        }
        &self.text[self.position..]
    }

    /// Reads what has arrived, and never half a word. False at the end of the input.
    fn read_block(&mut self) -> bool {
        #[when(print, print_line, reject)]
        OUTPUT.with_borrow_mut(|output| output.flush().unwrap());
        self.text.resize(1 << 16, 0);
        let length = stdin().read(&mut self.text).unwrap();
        self.text.truncate(length);
        if self.text.last().is_some_and(|&byte| byte > b' ') {
            stdin().lock().read_until(b'\n', &mut self.text).unwrap();
        }
        self.position = 0;
        length > 0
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
