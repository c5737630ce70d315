//! Standard output. While cases run it is buffered, and flushed before every read and every error.

use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write, stderr, stdout};
use std::process::exit;

thread_local! {
    // It starts with no room, so what is printed outside the cases goes straight out.
    static OUTPUT: RefCell<BufWriter<Stdout>> = RefCell::new(BufWriter::with_capacity(0, stdout()));
}

/// Prints `text`. Do not mix these functions with `println!`, which would overtake them.
pub fn print(text: &str) {
    write(|output| output.write_all(text.as_bytes()));
}

/// Prints `text` and ends the line.
pub fn print_line(text: &str) {
    write(|output| output.write_all(text.as_bytes()).and_then(|()| output.write_all(b"\n")));
}

/// Prints `value` in decimal.
pub fn print_number(value: u64) {
    write(|output| write!(output, "{value}"));
}

/// Prints `values` as one line, with spaces between them.
pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            print(" ");
        }
        print_number(value);
    }
    print("\n");
}

pub fn flush() {
    write(Write::flush);
}

/// Flushes, and from then on holds back at most `capacity` bytes.
pub fn set_buffer(capacity: usize) {
    flush();
    OUTPUT.set(BufWriter::with_capacity(capacity, stdout()));
}

fn write(action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
    match OUTPUT.with_borrow_mut(action) {
        Ok(()) => {}
        // Whoever closed the pipe has read all that they want.
        Err(error) if error.kind() == ErrorKind::BrokenPipe => exit(0),
        Err(error) => {
            let _ = writeln!(stderr(), "error: cannot write the output: {error}");
            exit(2)
        }
    }
}
