//! Decimal numbers, written eight digits at a time.

#[inline(always)]
pub fn push_decimal(text: &mut Vec<u8>, value: u64) {
    let (head, tail) = (value / 100_000_000, value % 100_000_000);
    match head {
        0 => {}
        1..10 => text.push(b'0' + head as u8),
        _ => text.extend_from_slice(head.to_string().as_bytes()),
    }
    // Each step splits every part in two; the products and shifts divide by 100 and by 10.
    let fours = (tail / 10_000) | (tail % 10_000) << 32;
    let hundreds = (fours * 10_486) >> 20 & 0x0000_007f_0000_007f;
    let pairs = hundreds | (fours - hundreds * 100) << 16;
    let tens = (pairs * 103) >> 10 & 0x000f_000f_000f_000f;
    let ones = tens | (pairs - tens * 10) << 8;
    let zeros = if head == 0 { (ones.trailing_zeros() as usize / 8).min(7) } else { 0 };
    text.extend_from_slice(&(ones >> (8 * zeros) | 0x3030_3030_3030_3030).to_le_bytes());
    text.truncate(text.len() - zeros);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Numbers of every length, with every value in each group of four digits.
    fn numbers() -> impl Iterator<Item = u64> {
        let round = (0..20)
            .flat_map(|power| [1, 2, 9, 10].map(|first| 10_u64.pow(power).saturating_mul(first)));
        let repeating =
            (0..10_000).flat_map(|four| [four, four * 10_001, four * 1_000_100_010_001]);
        round.flat_map(|number| [number - 1, number]).chain(repeating)
    }

    #[test]
    fn numbers_are_written_as_the_standard_library_does() {
        for number in numbers() {
            let mut text = b"before ".to_vec();
            push_decimal(&mut text, number);
            assert_eq!(text, format!("before {number}").as_bytes());
        }
    }
}
