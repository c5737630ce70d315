#[when(any_type)]
pub mod source {
    use std::io::BufRead;

    pub trait Source<R: BufRead> {
        fn next_token(&mut self) -> Option<&str>;
        fn is_empty(&mut self) -> bool;

        fn next_token_unwrap(&mut self) -> &str {
            self.next_token().unwrap()
        }
    }

    impl<R: BufRead, S: Source<R>> Source<R> for &mut S {
        fn next_token(&mut self) -> Option<&str> {
            S::next_token(self)
        }

        fn is_empty(&mut self) -> bool {
            S::is_empty(self)
        }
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
            source.next_token_unwrap().parse().ok().unwrap()
        }
    }

    #[when(line, LineSource)]
    pub mod line {
        use std::io::{BufRead, BufReader};

        /// Reads a line only when it needs a token.
        pub struct LineSource<R> {
            reader: R,
            line: String,
            position: usize,
        }

        impl<R: BufRead> LineSource<R> {
            pub fn new(reader: R) -> Self {
                Self { reader, line: String::new(), position: 0 }
            }
        }

        impl<'a> From<&'a str> for LineSource<BufReader<&'a [u8]>> {
            fn from(text: &'a str) -> Self {
                Self::new(BufReader::new(text.as_bytes()))
            }
        }

        impl<R: BufRead> super::Source<R> for LineSource<R> {
            fn next_token(&mut self) -> Option<&str> {
                if self.is_empty() {
                    return None;
                }
                let rest = self.line[self.position..].trim_start();
                let token = rest.split_whitespace().next()?;
                self.position = self.line.len() - rest.len() + token.len();
                Some(token)
            }

            fn is_empty(&mut self) -> bool {
                while self.line[self.position..].trim_start().is_empty() {
                    self.line.clear();
                    self.position = 0;
                    if self.reader.read_line(&mut self.line).unwrap() == 0 {
                        return true;
                    }
                }
                false
            }
        }
    }

    #[when(once)]
    pub mod once {
        pub use super::line::LineSource as OnceSource;
    }

    #[when(auto)]
    pub mod auto {
        pub use super::line::LineSource as AutoSource;
    }
}
