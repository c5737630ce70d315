//! Standard input as a source for proconio's `input!`.

use std::io::{IsTerminal, StdinLock, stdin};
use std::marker::PhantomData;

use proconio::source::Source;

use super::fault::{describe, report, token_line};
use super::reader::{READER, is_blank};

/// The source for `input! { from source, ... }`: a handle to this thread's reader of standard input.
#[derive(Default)]
pub struct Input {
    token: String,
    not_send: PhantomData<*const ()>,
}

impl Input {
    /// Takes the next token if it is `0`.
    pub(super) fn skip_zero(&mut self) -> bool {
        READER.with_borrow_mut(|reader| match reader.rest() {
            Some(&[b'0', next, ..]) if !is_blank(next) => false,
            Some([b'0', ..]) => reader.next_token().is_some(),
            _ => false,
        })
    }

    pub(super) fn warn_of_leftovers(&mut self) {
        // Someone typing has no reason to end the input after the last case.
        READER.with_borrow_mut(|reader| reader.ended |= stdin().is_terminal());
        if !self.is_empty() {
            let found = describe(self.next_token());
            report("warning", token_line(), "nothing after the last case", found);
        }
    }
}

impl Source<StdinLock<'static>> for Input {
    #[inline]
    fn next_token(&mut self) -> Option<&str> {
        self.token.clear();
        READER.with_borrow_mut(|reader| reader.next_token().map(|token| self.token += token))?;
        Some(&self.token)
    }

    /// Skips blanks, and says whether the input ends with them.
    fn is_empty(&mut self) -> bool {
        READER.with_borrow_mut(|reader| reader.rest().is_none())
    }
}
