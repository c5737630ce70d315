#[when(single_case)]
pub fn single_case(solve: impl FnOnce(&mut Input)) {
    #[when(print, print_line, reject)]
    OUTPUT.set(BufWriter::with_capacity(1 << 16, stdout()));
    solve(&mut Input::default());
    // Dropping the old buffer writes it out.
    #[when(print, print_line, reject)]
    OUTPUT.set(BufWriter::with_capacity(0, stdout()));
}

#[when(counted_cases)]
pub fn counted_cases(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        for _ in 0..source.next_unsigned() {
            solve(source);
        }
    });
}

#[when(cases_until_zero)]
pub fn cases_until_zero(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while !matches!(source.unread_text(), [] | [b'0'] | [b'0', ..=b' ', ..]) {
            solve(source);
        }
    });
}

#[when(cases_until_end)]
pub fn cases_until_end(mut solve: impl FnMut(&mut Input)) {
    single_case(|source| {
        while !source.unread_text().is_empty() {
            solve(source);
        }
    });
}
