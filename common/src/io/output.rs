//! Buffered standard output. It is flushed before every read and every error, and at the end.

use std::cell::RefCell;
use std::io::{ErrorKind, Write, stderr, stdout};
use std::mem::ManuallyDrop;
use std::process::exit;

use super::digits::push_decimal;

thread_local! {
    // With no destructor to register, using it takes no check.
    static BUFFER: ManuallyDrop<RefCell<Vec<u8>>> =
        const { ManuallyDrop::new(RefCell::new(Vec::new())) };
}

/// Without a destructor, `try_with` cannot fail. Unlike `with`, it is marked for inlining.
#[inline(always)]
fn with_buffer(action: impl FnOnce(&mut Vec<u8>)) {
    let _ = BUFFER.try_with(|buffer| action(&mut buffer.borrow_mut()));
}

/// Prints `text`. Do not mix these functions with `println!`, which would overtake them.
#[inline]
pub fn print(text: &str) {
    with_buffer(|buffer| buffer.extend_from_slice(text.as_bytes()));
}

/// Prints `text` and ends the line.
#[inline]
pub fn print_line(text: &str) {
    with_buffer(|buffer| {
        buffer.extend_from_slice(text.as_bytes());
        buffer.push(b'\n');
    });
}

/// Prints `value` in decimal.
#[inline]
pub fn print_number(value: u64) {
    with_buffer(|buffer| push_decimal(buffer, value));
}

/// Prints `values` as one line, with spaces between them.
pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    for (index, value) in values.into_iter().enumerate() {
        with_buffer(|buffer| {
            if index > 0 {
                buffer.push(b' ');
            }
            push_decimal(buffer, value);
            if buffer.len() > 1 << 16 {
                write_out(buffer);
            }
        });
    }
    print("\n");
}

pub fn flush() {
    with_buffer(write_out);
}

fn write_out(buffer: &mut Vec<u8>) {
    match stdout().write_all(buffer).and_then(|()| stdout().flush()) {
        Ok(()) => buffer.clear(),
        // Whoever closed the pipe has read all that they want.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => {
            let _ = writeln!(stderr(), "error: cannot write the output: {error}");
            exit(2)
        }
    }
}
