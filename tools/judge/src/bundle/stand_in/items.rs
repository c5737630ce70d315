use std::io::{BufReader, Stdin, stdin};
use std::sync::{Mutex, MutexGuard, OnceLock};

use source::line::LineSource;

pub fn lock_stdin() -> MutexGuard<'static, LineSource<BufReader<Stdin>>> {
    static STDIN: OnceLock<Mutex<LineSource<BufReader<Stdin>>>> = OnceLock::new();
    let source = STDIN.get_or_init(|| Mutex::new(LineSource::new(BufReader::new(stdin()))));
    source.lock().expect("an earlier read failed")
}

pub fn is_stdin_empty() -> bool {
    source::Source::is_empty(&mut *lock_stdin())
}

pub mod source {
    use std::io::BufRead;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;

        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().expect("the input ends too soon")
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> { S::next_token(self) }
        fn is_empty(&mut self) -> bool { S::is_empty(self) }
    }

    pub trait RuntimeReadable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
    }

    pub trait Readable {
        type Output;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
    }

    impl<T: std::str::FromStr> Readable for T {
        type Output = T;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
            let token = source.next_token_unwrap();
            token.parse().unwrap_or_else(|_| panic!("cannot parse `{token}`"))
        }
    }

    pub mod line {
        use std::io::{BufRead, BufReader};

        /// Reads a line only when it needs a token.
        pub struct LineSource<R> { reader: R, line: String, at: usize }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self { Self { reader, line: String::new(), at: 0 } }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self { Self::new(BufReader::new(text.as_bytes())) }
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                if self.is_empty() {
                    return None;
                }
                let token = self.line[self.at..].split(char::is_whitespace).next()?;
                self.at += token.len();
                Some(token)
            }

            fn is_empty(&mut self) -> bool {
                loop {
                    self.at = self.line.len() - self.line[self.at..].trim_start().len();
                    if self.at < self.line.len() {
                        return false;
                    }
                    self.line.clear();
                    self.at = 0;
                    if self.reader.read_line(&mut self.line).expect("cannot read the input") == 0 {
                        return true;
                    }
                }
            }
        }
    }

    pub mod once { pub use super::line::LineSource as OnceSource; }
    pub mod auto { pub use super::line::LineSource as AutoSource; }
}

pub mod marker {
    use super::source::{Readable, Source};
    use std::io::BufRead;

    pub enum Chars {}
    impl Readable for Chars {
        type Output = Vec<char>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<char> {
            source.next_token_unwrap().chars().collect()
        }
    }

    pub enum Bytes {}
    impl Readable for Bytes {
        type Output = Vec<u8>;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Vec<u8> {
            source.next_token_unwrap().into()
        }
    }

    pub enum Usize1 {}
    impl Readable for Usize1 {
        type Output = usize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> usize {
            usize::read(source).checked_sub(1).expect("a Usize1 is at least 1")
        }
    }

    pub enum Isize1 {}
    impl Readable for Isize1 {
        type Output = isize;
        fn read<R: BufRead, S: Source<R>>(source: &mut S) -> isize {
            isize::read(source).checked_sub(1).expect("an Isize1 is above isize::MIN")
        }
    }
}
