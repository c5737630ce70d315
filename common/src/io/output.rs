//! Standard output. While cases run it is buffered, and flushed before every read and every error.

use std::cell::RefCell;
use std::fmt::{self, Display, Write as _};
use std::io::{self, BufWriter, ErrorKind, Stdout, Write, stdout};

thread_local! {
    // Outside `buffered`, the buffer has size 0, so text is written immediately.
    static OUTPUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::with_capacity(0, stdout()));
}

/// Prints `value`. Do not mix these functions with `println!`, whose text could come out too early.
pub fn print(value: impl Display) {
    write!(Output, "{value}").expect("the value can be displayed");
}

/// Prints `value` and ends the line.
pub fn print_line(value: impl Display) {
    print(format_args!("{value}\n"));
}

/// Prints `value` in decimal.
pub fn print_number(value: u64) {
    print(value);
}

/// Prints `values` as one line, with spaces between them.
pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    let mut separator = "";
    for value in values {
        print(format_args!("{separator}{value}"));
        separator = " ";
    }
    print("\n");
}

pub fn flush() {
    with_buffer(Write::flush);
}

pub fn buffered(action: impl FnOnce()) {
    flush();
    let outer = OUTPUT.replace(BufWriter::with_capacity(1 << 16, stdout()));
    action();
    flush();
    OUTPUT.set(outer);
}

/// Borrows the buffer for one piece of text at a time, so a value may read input while it is printed.
struct Output;

impl fmt::Write for Output {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        with_buffer(|buffer| buffer.write_all(text.as_bytes()));
        Ok(())
    }
}

fn with_buffer(action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
    let Err(error) = OUTPUT.with_borrow_mut(action) else { return };
    // The reader closed the pipe and wants no more output, so this is not an error.
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    std::process::exit(2)
}
