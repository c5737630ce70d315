//! Telling blanks from text, and text from what is not.

/// Turns odd blanks into spaces and control codes into U+FFFD, so that blanks are all up to `' '`.
pub fn clean(character: char) -> char {
    match character {
        '\n' | '\r' => character,
        // Ctrl-Z, the byte order mark and the zero-width space.
        '\x1a' | '\u{feff}' | '\u{200b}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ if character.is_control() => '\u{fffd}',
        _ => character,
    }
}

pub fn is_utf16(start: &[u8]) -> bool {
    matches!(
        start,
        [255, 254, ..] | [254, 255, ..] | [9..=57, 0, 9..=57, 0, ..] | [0, 9..=57, 0, 9..=57, ..]
    )
}
