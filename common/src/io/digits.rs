//! Decimal numbers, read and written eight digits at a time.

/// The value of a token of digits, if it fits.
#[inline(always)]
pub(super) fn parse(token: &str) -> Option<u64> {
    match token.as_bytes().split_last_chunk() {
        None => one_by_one(token.as_bytes()),
        // Nineteen digits cannot overflow.
        Some((head, &tail)) if head.len() < 12 => {
            Some(one_by_one(head)? * 100_000_000 + eight_at_once(tail)?)
        }
        Some(_) => token.parse().ok(),
    }
}

#[inline(always)]
fn one_by_one(digits: &[u8]) -> Option<u64> {
    let mut value = 0;
    for &byte in digits {
        let digit = u64::from(byte ^ b'0');
        if digit > 9 {
            return None;
        }
        value = value * 10 + digit;
    }
    Some(value)
}

#[inline(always)]
fn eight_at_once(digits: [u8; 8]) -> Option<u64> {
    let ones = u64::from_le_bytes(digits) ^ 0x3030_3030_3030_3030;
    // Adding 0x76 turns on the top bit of a byte above 9.
    if (ones | ones.wrapping_add(0x7676_7676_7676_7676)) & 0x8080_8080_8080_8080 != 0 {
        return None;
    }
    // Each step joins neighbours: digits into pairs, pairs into fours, fours into one number.
    let pairs = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    Some((fours & 0xffff) * 10_000 + (fours >> 32))
}

#[inline]
pub(super) fn push_decimal(text: &mut Vec<u8>, value: u64) {
    let (head, tail) = (value / 100_000_000, value % 100_000_000);
    match head {
        0 => {}
        1..10 => text.push(b'0' + head as u8),
        _ => push_decimal(text, head),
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
    fn numbers_are_written_and_read_as_the_standard_library_does() {
        for number in numbers() {
            let mut text = b"before ".to_vec();
            push_decimal(&mut text, number);
            assert_eq!(text, format!("before {number}").as_bytes());
            assert_eq!(parse(&number.to_string()), Some(number));
        }
    }

    #[test]
    fn a_number_beyond_64_bits_does_not_wrap() {
        assert_eq!(parse("18446744073709551616"), None);
    }

    #[test]
    fn a_stray_character_anywhere_spoils_a_number() {
        for stray in ('!'..='ÿ').filter(|stray| !stray.is_ascii_digit()) {
            for (before, after) in
                (0..12).flat_map(|before| (0..9).map(move |after| (before, after)))
            {
                let token = format!("{}{stray}{}", "9".repeat(before), "0".repeat(after));
                assert_eq!(parse(&token), None, "{token}");
            }
        }
    }
}
