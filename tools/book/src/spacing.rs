//! Chinese has no spaces, but its Markdown needs a few.

/// Whether a line break between these two texts must not become a space.
pub fn is_inside_chinese(before: &str, after: &str) -> bool {
    let is_markup = |letter: char| " *[>".contains(letter);
    let before = before.trim_end_matches(is_markup);
    let after = after.trim_start_matches(is_markup);
    before.ends_with(is_han) && after.starts_with(is_han)
        || before.ends_with(is_punctuation)
        || after.starts_with(is_punctuation)
}

/// Drops the space that GitHub needs between a formula and a Chinese punctuation mark.
pub fn trimmed(text: &str) -> &str {
    let text =
        text.strip_prefix(' ').filter(|rest| rest.starts_with(is_punctuation)).unwrap_or(text);
    text.strip_suffix(' ').filter(|rest| rest.ends_with(is_punctuation)).unwrap_or(text)
}

fn is_han(letter: char) -> bool {
    matches!(letter, '\u{4e00}'..='\u{9fff}')
}

fn is_punctuation(letter: char) -> bool {
    "，。、：；？！（）「」《》".contains(letter)
}
