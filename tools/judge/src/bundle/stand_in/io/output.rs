#[when(print, print_line, reject)]
thread_local! {
    static OUTPUT: RefCell<BufWriter<Stdout>> = BufWriter::with_capacity(0, stdout()).into();
}

#[when(print)]
pub fn print(value: impl Display) {
    OUTPUT.with_borrow_mut(|output| write!(output, "{value}").unwrap());
}

#[when(print_line)]
pub fn print_line(value: impl Display) {
    OUTPUT.with_borrow_mut(|output| {
        write!(output, "{value}").unwrap();
        output.write_all(b"\n").unwrap();
    });
}

#[when(print_number)]
pub fn print_number(value: u64) {
    print(value);
}

#[when(print_numbers)]
pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            OUTPUT.with_borrow_mut(|output| output.write_all(b" ").unwrap());
        }
        print(value);
    }
    print("\n");
}

#[when(reject)]
pub fn reject(expected: impl Display, found: impl Display) -> ! {
    OUTPUT.with_borrow_mut(|output| output.flush().unwrap());
    eprintln!("error: expected {expected}, found {found}");
    std::process::exit(2)
}
