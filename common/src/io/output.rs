//! Standard output. While cases run it is buffered, and flushed before every read and every error.

use std::cell::RefCell;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write, stdout};

// Outside `buffered`, the buffer has size 0, so text is written immediately.
thread_local!(static OUTPUT: RefCell<BufWriter<Stdout>> = BufWriter::with_capacity(0, stdout()).into());

/// Prints `text`. Do not mix these functions with `println!`, whose text could come out too early.
pub fn print(text: &str) {
    write(|output| output.write_all(text.as_bytes()));
}

/// Prints `text` and ends the line.
pub fn print_line(text: &str) {
    write(|output| output.write_all(text.as_bytes()).and(output.write_all(b"\n")));
}

/// Prints `value` in decimal.
pub fn print_number(value: u64) {
    write(|output| write!(output, "{value}"));
}

/// Prints `values` as one line, with spaces between them.
pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    for (index, value) in values.into_iter().enumerate() {
        print(if index > 0 { " " } else { "" });
        print_number(value);
    }
    print("\n");
}

pub fn flush() {
    write(Write::flush);
}

pub fn buffered(action: impl FnOnce()) {
    flush();
    let outer = OUTPUT.replace(BufWriter::with_capacity(1 << 16, stdout()));
    action();
    flush();
    OUTPUT.set(outer);
}

fn write(action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
    let Err(error) = OUTPUT.with_borrow_mut(action) else { return };
    // The reader closed the pipe and wants no more output, so this is not an error.
    if error.kind() == ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    eprintln!("error: cannot write the output: {error}");
    std::process::exit(2)
}
