//! Turning bytes into text in which exactly the bytes up to `b' '` are blanks.

/// Appends `bytes`, with odd blanks as spaces and whatever is not text as U+FFFD.
pub(super) fn push_clean(text: &mut String, bytes: &[u8]) {
    let is_plain = |byte| matches!(byte, b' '..=b'~' | b'\t' | b'\n' | b'\r');
    // Unlike `all`, `fold` never stops early, so it can test many bytes at once.
    let all_plain = bytes.iter().fold(true, |all, &byte| all & is_plain(byte));
    match str::from_utf8(bytes) {
        Ok(plain) if all_plain => text.push_str(plain),
        _ => text.extend(String::from_utf8_lossy(bytes).chars().map(clean)),
    }
}

fn clean(character: char) -> char {
    match character {
        '\n' | '\r' => character,
        // Ctrl-Z, the byte order mark and the zero-width space.
        '\x1a' | '\u{feff}' | '\u{200b}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}

pub(super) fn is_utf16(start: &[u8]) -> bool {
    matches!(
        start,
        [255, 254, ..] | [254, 255, ..] | [9..=57, 0, 9..=57, 0, ..] | [0, 9..=57, 0, 9..=57, ..]
    )
}
