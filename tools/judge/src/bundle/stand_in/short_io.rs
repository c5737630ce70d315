use std::{cell::RefCell, fmt::Display, io::*, ops::RangeInclusive};

pub const MAX_VALUE: u64 = 1_000_000_000_000_000_000;
thread_local!(static OUT: RefCell<BufWriter<Stdout>> = BufWriter::new(stdout()).into());
pub struct Input(std::vec::IntoIter<u8>, BufReader<Stdin>);
pub struct Field<F>(pub F);

pub fn single_case(solve: impl FnOnce(&mut Input)) {
    solve(&mut Input(vec![].into_iter(), BufReader::with_capacity(1 << 16, stdin())));
    OUT.set(BufWriter::with_capacity(0, stdout())); // Flushes, and buffers no more.
}

pub fn counted_cases(mut solve: impl FnMut(&mut Input)) {
    let input = &mut Input(vec![].into_iter(), BufReader::with_capacity(1 << 16, stdin()));
    (0..number("the number of cases", 0..=MAX_VALUE).0(input)).for_each(|_| solve(input));
    OUT.set(BufWriter::with_capacity(0, stdout())); // Flushes, and buffers no more.
}

pub fn cases_until_zero(mut solve: impl FnMut(&mut Input)) {
    let input = &mut Input(vec![].into_iter(), BufReader::with_capacity(1 << 16, stdin()));
    while skip_blanks(input).is_some_and(|t| !matches!(t.as_slice(), [b'0', ..=b' ', ..])) {
        solve(input);
    }
    OUT.set(BufWriter::with_capacity(0, stdout())); // Flushes, and buffers no more.
}

pub fn cases_until_end(mut solve: impl FnMut(&mut Input)) {
    let input = &mut Input(vec![].into_iter(), BufReader::with_capacity(1 << 16, stdin()));
    while skip_blanks(input).is_some() {
        solve(input);
    }
    OUT.set(BufWriter::with_capacity(0, stdout())); // Flushes, and buffers no more.
}

pub fn number<T: PartialOrd + TryFrom<i128>>(
    name: &'static str,
    range: RangeInclusive<T>,
) -> Field<impl Fn(&mut Input) -> T> {
    Field(#[inline(always)] move |input: &mut Input| match integer(input).map(T::try_from) {
        Some(Ok(value)) if range.contains(&value) => value,
        _ => reject(name, "something else"),
    })
}

pub use self::number as signed_number;

pub fn word(name: &'static str, length: usize) -> Field<impl Fn(&mut Input) -> Vec<u8>> {
    Field(move |input: &mut Input| {
        let text = skip_blanks(input).map_or(&[][..], |bytes| bytes.as_slice());
        let word = text.iter().take_while(|byte| byte.is_ascii_graphic());
        if word.count() != length || !matches!(text.get(length), Some(1..=b' ')) {
            reject(name, "something else");
        }
        input.0.by_ref().take(length).collect()
    })
}

impl<T, F: Fn(&mut Input) -> T> Field<F> {
    pub fn times(&self, count: usize) -> Field<impl Fn(&mut Input) -> Vec<T> + '_> {
        Field(move |input: &mut Input| (0..count).map(|_| self.0(input)).collect())
    }

    pub fn pairs(&self, count: usize) -> Field<impl Fn(&mut Input) -> Vec<(T, T)> + '_> {
        let pair = |input: &mut Input| (self.0(input), self.0(input));
        Field(move |input: &mut Input| (0..count).map(|_| pair(input)).collect())
    }
}

#[inline(always)]
fn integer(input: &mut Input) -> Option<i128> {
    let digit = |byte: u8| char::from(byte).to_digit(10).map(u64::from);
    let append = |size: u64, byte| size.checked_mul(10)?.checked_add(digit(byte)?);
    let first = input.0.next().filter(|&b| b > b' ').or_else(|| skip_blanks(input)?.next());
    let (sign, first) = if first? == b'-' { (-1, input.0.next()) } else { (1, first) };
    let mut others = input.0.by_ref().take_while(|byte| !matches!(byte, 1..=b' '));
    Some(sign * i128::from(others.try_fold(digit(first?)?, append)?))
}

fn skip_blanks(Input(bytes, stdin): &mut Input) -> Option<&mut std::vec::IntoIter<u8>> {
    while let [] | [1..=b' ', ..] = bytes.as_slice() {
        if bytes.next().is_none() {
            *bytes = next_lines(stdin)?.into_iter();
        }
    }
    Some(bytes)
}

/// Prints the answers so far, and reads what has arrived, up to the end of a line.
fn next_lines(stdin: &mut impl BufRead) -> Option<Vec<u8>> {
    OUT.with_borrow_mut(Write::flush).unwrap();
    let mut bytes = stdin.fill_buf().ok()?.split_last()?.1.to_vec();
    stdin.consume(bytes.len());
    stdin.chain(&b"\n"[..]).read_until(b'\n', &mut bytes).ok()?;
    let is_space = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
    let cleaned = |bytes| String::from_utf8_lossy(bytes).replace(is_space, " ");
    Some(if bytes.is_ascii() { bytes } else { cleaned(&bytes).into() })
}

pub fn reject(expected: impl Display, found: impl Display) -> ! {
    OUT.with_borrow_mut(Write::flush).unwrap();
    eprintln!("error: expected {expected}, found {found}");
    std::process::exit(2)
}

pub fn print(text: &str) {
    OUT.with_borrow_mut(|out| out.write_all(text.as_bytes())).unwrap();
}

pub fn print_line(text: &str) {
    OUT.with_borrow_mut(|o| o.write_all(text.as_bytes()).and(o.write_all(b"\n")).unwrap());
}

pub fn print_number(value: u64) {
    OUT.with_borrow_mut(|out| write!(out, "{value}")).unwrap();
}

pub fn print_numbers(values: impl IntoIterator<Item = u64>) {
    for (index, value) in values.into_iter().enumerate() {
        if index > 0 {
            print(" ");
        }
        print_number(value);
    }
    print("\n");
}
