//! Small programs that use `common::io`. The test binary turns into one when it is asked to.

use std::fmt::{self, Display};
use std::panic;
use std::process::exit;
use std::thread;

use common::io::{
    Input, cases_until_zero, counted_cases, number, print, print_line, print_number, print_numbers,
    signed_number, single_case, word,
};
use proconio::input;
use proconio::marker::Usize1;
use proconio::source::once::OnceSource;

pub fn run(name: &str) {
    match name {
        "echo" => cases_until_zero(echo),
        "signed" => counted_cases(|source| {
            input! { from source, position: with signed_number("a position", i64::MIN..=1000) }
            print_line(position);
        }),
        "lists" => counted_cases(|source| {
            input! { from source, n: usize, piles: [u64; n] }
            print_line(format!("{piles:?}"));
        }),
        "vertex" => single_case(|source| {
            input! { from source, vertex: Usize1 }
            print_line(vertex);
        }),
        "bad index" => single_case(|source| {
            input! { from source, index: usize }
            print_line([1, 2][index]);
        }),
        "other source" => single_case(|source| {
            input! { from source, _size: u64 }
            input! { from OnceSource::from("x"), _other: u64 }
        }),
        "lazy" => single_case(|_| print_line(NextNumber)),
        "mixed" => single_case(mixed),
        "outside" => {
            print("before ");
            single_case(echo);
            print("after");
        }
        "thread" => thread::scope(|scope| {
            scope.spawn(|| print("thread"));
        }),
        "exit" => single_case(|source| {
            echo(source);
            exit(0)
        }),
        "panic" => single_case(|source| {
            echo(source);
            panic::resume_unwind(Box::new(()))
        }),
        _ => panic!("no program is named {name}"),
    }
}

/// Reads a number when it is displayed.
struct NextNumber;

impl Display for NextNumber {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        input! { from Input::default(), size: u64 }
        write!(formatter, "read {size}")
    }
}

fn echo(source: &mut Input) {
    input! { from source, size: with number("a size", 1..=u64::MAX) }
    print_number(size);
    print("\n");
}

fn mixed(source: &mut Input) {
    let digit = number("a digit", 0..=9);
    input! { from &mut *source, first: with digit, signed: i64, name: String }
    input! { from OnceSource::from("2"), other: with digit }
    input! { from Input::default(), coins: with word("coins", 2) }
    input! { from source, last: with digit }
    print_numbers([first, other, last]);
    print_line(format!("{signed} {name} {coins:?}"));
}
