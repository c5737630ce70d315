//! Standard input as a source for proconio's `input!`.

use std::any::type_name;
use std::io::{IsTerminal, StdinLock, stdin};
use std::marker::PhantomData;

use proconio::source::Source;

use super::fault::{describe, report};
use super::output::flush;
use super::reader::reader;

/// The source for `input! { from source, ... }`: a handle to this thread's reader of standard input.
#[derive(Default)]
pub struct Input {
    token: String,
    not_send: PhantomData<*const ()>,
}

/// Whether `S` is [`Input`], or a reference to it. If so, a field may take a shortcut to the reader:
/// a source gives only tokens, and to find a token and then parse it is much slower than to do both
/// at once. `TypeId` takes no borrowed type, so this compares names, which is free once optimised.
#[inline(always)]
pub fn is_input<S>() -> bool {
    type_name::<S>().ends_with(type_name::<Input>())
}

impl Input {
    /// Takes the next token if it is `0`. Call `is_empty` first, to skip the blanks.
    #[inline]
    pub(super) fn skip_zero(&mut self) -> bool {
        let mut reader = reader();
        let is_zero =
            reader.bytes[reader.at] == b'0' && !matches!(reader.peek(1), Some(('!'.., _)));
        is_zero && reader.read_token(&mut self.token).is_some()
    }

    pub(super) fn finish(mut self) {
        // Someone typing has no reason to end the input after the last case.
        reader().ended |= stdin().is_terminal();
        if !self.is_empty() {
            let found = describe(self.next_token());
            report("warning", reader().token_line, "nothing after the last case", found);
        }
        flush();
    }
}

impl Source<StdinLock<'static>> for Input {
    #[cold]
    fn next_token(&mut self) -> Option<&str> {
        reader().read_token(&mut self.token)?;
        Some(&self.token)
    }

    /// Skips blanks, and says whether the input ends with them.
    #[inline]
    fn is_empty(&mut self) -> bool {
        let mut reader = reader();
        !reader.bytes[reader.at].is_ascii_digit() && reader.skip_blanks().is_none()
    }
}

#[cfg(test)]
mod tests {
    use proconio::input;
    use proconio::source::once::OnceSource;

    use super::*;
    use crate::io::{number, word};

    #[test]
    fn fields_and_proconios_own_types_read_one_stream() {
        reader().hold("7 -3\n18446744073709551615\t石子 HT 8");
        let any = number("a number", 0..=u64::MAX);
        input! {
            from Input::default(),
            first: with any,
            signed: i64,
            largest: with any,
            name: String,
            coins: with word("coins", 2),
            last: with any,
        }
        assert_eq!((first, signed, largest, last), (7, -3, u64::MAX, 8));
        assert_eq!((name.as_str(), coins.as_slice()), ("石子", b"HT".as_slice()));
    }

    #[test]
    fn an_input_is_known_through_references_but_not_through_wrappers() {
        assert!(is_input::<Input>() && is_input::<&mut &mut Input>());
        assert!(!is_input::<Box<Input>>() && !is_input::<OnceSource<StdinLock>>());
    }

    #[test]
    fn fields_from_another_source_leave_standard_input_alone() {
        reader().hold("1 HH\n");
        let (size, coins) = (number("a size", 0..=9), || word("coins", 2));
        input! { from OnceSource::from("2 TT\n"), other: with size, other_coins: with coins() }
        input! { from Input::default(), own: with size, own_coins: with coins() }
        assert_eq!(
            [(other, other_coins), (own, own_coins)],
            [(2, b"TT".into()), (1, b"HH".into())]
        );
    }

    #[test]
    fn each_token_knows_its_line_whichever_way_it_is_read() {
        reader().hold("1 1\n2\r\n\r\n4 \n5\r6\u{a0}6\t\n\n8 8\n\n");
        let mut source = Input::default();
        for _ in 0..9 {
            input! { from &mut source, line: with number("a line", 1..=8) }
            assert_eq!(reader().token_line, line);
        }
        assert_eq!((source.next_token(), reader().token_line), (None, 8));
    }

    #[test]
    fn only_a_lone_zero_ends_the_cases() {
        let ends = |text| {
            reader().hold(text);
            Input::default().skip_zero()
        };
        assert_eq!(["0", "0\n", "0\u{3000}1", "0\x1a"].map(ends), [true; 4]);
        assert_eq!(["05\n", "0x\n", "0\0", "10\n", "5\n"].map(ends), [false; 5]);
    }
}
